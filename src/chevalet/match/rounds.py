"""The play of a match: the round under way, and the results of those that have ended."""

from dataclasses import replace
from typing import NamedTuple

from chevalet.core.game import Game
from chevalet.core.pieces import Table
from chevalet.core.state import Result, State
from chevalet.match.agreeing import Question
from chevalet.match.standings import ranks


class Rounds(NamedTuple):
    state: State | None = None
    version: int = 0  # Of the latest event that changed the round. An action made since then is not stale.
    results: tuple[Result, ...] = ()
    whole: int = 0  # Of `results`, those that were played to their end.
    ended: State | None = None  # The last state of the latest round that ended.
    plays: tuple[tuple[int, Table], ...] = ()  # Who made the latest plays that laid something, and on what table.
    hinted: bool = False  # In this turn.
    question: Question | None = None  # In this turn.
    agreed: tuple[str, ...] = ()  # The words that the table has accepted.
    were_ended: bool = False  # From outside, before the last round was over.

    def dealt(self, state: State, version: int) -> "Rounds":
        return self._replace(state=state, version=version, plays=(), hinted=False)

    def played(self, game: Game, state: State, version: int) -> "Rounds":
        """Go on to the state that an action has led to."""
        before, plays = self.state, self.plays
        assert before is not None
        if state.history[-1].laid:
            plays = (*plays, (before.turn, before.table))[-len(state.racks) :]
        hinted = self.hinted and state.turn == before.turn
        changed = self._replace(state=state, version=version, plays=plays, hinted=hinted, question=None)
        return changed._scored(game, state)._replace(whole=len(self.results) + 1) if state.over else changed

    def cut_short(self, game: Game, version: int) -> "Rounds":
        """End them all, and score a round under way on the racks as they stand."""
        assert self.state is not None
        changed = self._replace(were_ended=True, version=version, question=None)
        return changed if self.state.over else changed._scored(game, replace(self.state, over=True))

    def is_ahead(self, game: Game, at: int, other: int) -> bool:
        """Say whether a seat that has opened would finish ahead of another, on the racks as they stand."""
        if not (self.results or (self.state and self.state.opened[at])):
            return False
        assert self.state is not None
        places = ranks(self.cut_short(game, self.version).results, len(self.state.racks), self.state.rules)
        return places[at] < places[other]

    def _scored(self, game: Game, last: State) -> "Rounds":
        result = game.result(last)
        assert result is not None
        return self._replace(state=last, ended=last, results=(*self.results, result))
