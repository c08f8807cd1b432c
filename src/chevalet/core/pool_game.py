"""The turn that tiles and letters share."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from chevalet.core.deal import shuffled, unseen
from chevalet.core.game import Game, P, R
from chevalet.core.pieces import Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import ActionType, Move, SeatView, Source, State, put


class PoolGame(Game[P, R, State[R]]):
    """A game whose turn is to lay or else to draw, and where drawing from an empty pool is a pass."""

    def action_types(self, state: State[R]) -> tuple[ActionType, ...]:
        return () if state.over else ("play", "draw")

    def _turn_in(self, view: SeatView[P]) -> int | None:
        if 0 in view.counts or passes_in(view.history) >= len(view.counts):
            return None
        return (view.history[-1].seat + 1) % len(view.counts) if view.history else view.seat

    def _sample(self, view: SeatView[P], seed: str) -> State[R]:
        position, turn = view.position, self._turn_in(view)
        hidden = iter(shuffled(unseen(position.rules.box, position.rack, position.table.pieces), seed, "sample"))
        racks = [
            position.rack if at == view.seat else Pieces(islice(hidden, size)) for at, size in enumerate(view.counts)
        ]
        return State(
            position.rules,
            seed,
            tuple(racks),
            Pieces(islice(hidden, view.pool)),
            view.seat if turn is None else turn,
            view.opened,
            view.points,
            position.table,
            view.history,
            over=turn is None,
        )

    def _draw(self, state: State[R], source: Source) -> State[R]:
        return self._drawn(state, 1)

    def _drawn(self, state: State[R], count: int) -> State[R]:
        seat, seats = state.turn, len(state.racks)
        history = (*state.history, Move(seat, "draw" if state.pool else "pass"))
        return replace(
            state,
            racks=put(state.racks, seat, Pieces(state.racks[seat] + state.pool[:count])),
            pool=Pieces(state.pool[count:]),
            turn=(seat + 1) % seats,
            history=history,
            over=not state.pool and passes_in(history) >= seats,
        )

    def _play(self, state: State[R], play: Play) -> State[R]:
        seat = state.turn
        rack = minus(state.racks[seat], play.laid)
        return replace(
            state,
            table=play.after,
            racks=put(state.racks, seat, rack),
            opened=put(state.opened, seat, True),
            turn=(seat + 1) % len(state.racks),
            history=(*state.history, Move(seat, "play", play.laid, score=play.score)),
            over=not rack,
        )


def passes_in(history: Sequence[Move]) -> int:
    """Count the passes in a row that a history ends with."""
    return len(list(takewhile(lambda move: move.kind == "pass", reversed(history))))
