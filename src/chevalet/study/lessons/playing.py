"""A guided round's deal, its opponent, and the way through it that the learner is told."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from chevalet.core.game import Game
from chevalet.core.layout import keep_places
from chevalet.core.pieces import Table
from chevalet.core.state import Action, State
from chevalet.kit import Cue, GuidedRound, Kit, Reply
from chevalet.study.lessons.course import rules_in
from chevalet.support.errors import IllegalTurn, illegal

LEARNER, OPPONENT = 0, 1


class Playing:
    """One guided round in one language. It keeps no state: each method is given one."""

    def __init__(self, kit: Kit, guided: GuidedRound, language: str) -> None:
        self.game: Game[Any, Any, State] = kit.game
        self.guided = guided
        self._notation = kit.game.position_type.NOTATION
        self.start = self._deal(kit.game.deal(rules_in(kit, language), 2, guided.name))
        self._told = self._follow_cues()

    def is_over(self, state: State) -> bool:
        """Say whether the learner has nothing more to do, in a state that `after` ends with."""
        return state.over or state.turn != LEARNER

    def after(self, state: State, action: Action) -> list[State]:
        """Return the state after the learner's action, then after each of the opponent's, or raise `IllegalTurn`."""
        if self.is_over(state):
            raise illegal("round_over")
        states = [state := self.game.apply(state, LEARNER, action)]
        while self.guided.opponent and state.turn == OPPONENT and not state.over:
            states.append(state := self._reply(state))
        return states

    def is_as_told(self, state: State) -> bool:
        """Say whether the cues lead to this state, however the learner came to it."""
        return _likeness(state) in self._told

    def cue(self, state: State) -> Cue | None:
        return self._told.get(_likeness(state))

    def action(self, state: State, cue: Cue) -> Action:
        """Return what a cue asks for, with the melds where the learner has put them."""
        if cue.table is None:
            return Action.draw(cue.source)
        table = keep_places(state.table, self._notation.table(cue.table))
        return Action.play(table, self.game.parse_discard(cue.discard))

    def _deal(self, state: State) -> State:
        guided, row = self.guided, self._notation.rack
        pile = {"discards": row(guided.discards)} if self.game.has_discard else {}
        racks = (row(guided.rack), row(guided.opponent))
        return replace(state, racks=racks, pool=row(guided.pool), turn=LEARNER, **pile)

    def _reply(self, state: State) -> State:
        turn = [seat for seat, _ in groupby(move.seat for move in state.history)].count(LEARNER)
        reply = self.guided.replies[turn - 1] if turn <= len(self.guided.replies) else Reply()
        table = Table([*state.table, *self._notation.table(reply.melds)])
        try:
            return self.game.apply(state, OPPONENT, Action.play(table, self.game.parse_discard(reply.discard)))
        except IllegalTurn:  # It has nothing to lay, or at rami has yet to draw.
            return self.game.apply(state, OPPONENT, self.game.idle_action(self.game.view(state, OPPONENT)))

    def _follow_cues(self) -> dict[object, Cue | None]:
        told: dict[object, Cue | None] = {}
        state = self.start
        with suppress(IllegalTurn):  # A host's own word list may refuse a cue's word, and the cues then stop there.
            for cue in self.guided.cues:
                before, state = state, self.after(state, self.action(state, cue))[-1]
                told[_likeness(before)] = cue
        return {**told, _likeness(state): None}


def _likeness(state: State) -> object:
    """Return what two states share if the same advice holds in both. The order of the melds does not count."""
    return tuple(sorted(state.table)), tuple(tuple(sorted(rack)) for rack in state.racks), state.pool, state.turn
