"""A round of letters, from the deal to the score."""

from dataclasses import replace
from typing import Any

from chevalet.core.deal import deal_racks, draw_for_start
from chevalet.core.game import PoolGame
from chevalet.core.pieces import Piece, Pieces, Table, difference, holds
from chevalet.core.position import Play
from chevalet.core.state import Action, Result, State, places, put
from chevalet.letters import referee
from chevalet.letters.rules import Position, Rules

RACK_SIZE = 14


class Letters(PoolGame[Position]):
    name = "letters"
    position_type = Position
    seats = range(2, 5)
    usual_seats = 3

    def with_words(self, rules: Any, words: Any) -> Rules:
        chosen: Rules = rules
        return chosen if words is None else replace(chosen, words=words)

    def word_list(self, rules: Any) -> str:
        return str(rules.word_list.id)

    def deal(self, rules: Rules, seats: int, seed: str, round_number: int = 1) -> State:
        first, drawn = draw_for_start(rules.box, seats, seed, rank=lambda tile: -tile.number)
        racks, pool = deal_racks(rules.box, seats, RACK_SIZE, seed)
        return State(rules, seed, racks, pool, first, (False,) * seats, (0,) * seats, start_draw=drawn)

    def check(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return referee.check(position, after)

    def replay(self, state: State, seat: int, action: Action) -> State:
        """Skip the word list, which may have changed since the action was accepted."""
        return self.apply(state._replace(rules=replace(state.rules, words=_ANY_WORD)), seat, action)._replace(
            rules=state.rules
        )

    def _play(self, state: State, play: Play) -> State:
        seat = state.turn
        state = super()._play(state, play)
        drawn = max(0, state.rules.refill - len(state.racks[seat]))
        rack = Pieces(state.racks[seat] + state.pool[:drawn])
        return state._replace(
            racks=put(state.racks, seat, rack),
            pool=Pieces(state.pool[drawn:]),
            points=put(state.points, seat, state.points[seat] + play.score),
            over=not rack,
        )

    def _score(self, state: State) -> Result:
        if not state.rules.is_race:
            return Result(state.points, places(state.points), blocked=all(state.racks))
        penalties = [-rack.penalty for rack in state.racks]
        scores = tuple(0 if penalty == max(penalties) else penalty for penalty in penalties)
        return Result(scores, places(penalties), blocked=all(state.racks))

    def opening_total(self, position: Position, after: Table) -> int:
        words = [word for word in difference(position.table, after)[1] if not position.fault(word)]
        return max([len(word) for word in words if holds(position.rack, [it.loose for it in word])], default=0)


class _AnyWord:
    def __contains__(self, word: object) -> bool:
        return True


_ANY_WORD = _AnyWord()
GAME = Letters()
