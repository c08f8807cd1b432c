"""The turn that tiles and letters share."""

from chevalet.core.game import Game, P, R
from chevalet.core.pieces import Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import ActionType, Move, Source, State, put


class PoolGame(Game[P, R]):
    """A game whose turn is to lay or else to draw, and where drawing from an empty pool is a pass."""

    def action_types(self, state: State[R]) -> tuple[ActionType, ...]:
        return () if state.over else ("play", "draw")

    def _draw(self, state: State[R], source: Source) -> State[R]:
        return self._drawn(state, 1)

    def _drawn(self, state: State[R], count: int) -> State[R]:
        seat, seats = state.turn, len(state.racks)
        history = (*state.history, Move(seat, "draw" if state.pool else "pass"))
        return state._replace(
            racks=put(state.racks, seat, Pieces(state.racks[seat] + state.pool[:count])),
            pool=Pieces(state.pool[count:]),
            turn=(seat + 1) % seats,
            history=history,
            over=not state.pool and len(history) >= seats and all(move.kind == "pass" for move in history[-seats:]),
        )

    def _play(self, state: State[R], play: Play) -> State[R]:
        seat = state.turn
        rack = minus(state.racks[seat], play.laid)
        return state._replace(
            table=play.after,
            racks=put(state.racks, seat, rack),
            opened=put(state.opened, seat, True),
            turn=(seat + 1) % len(state.racks),
            history=(*state.history, Move(seat, "play", play.laid, score=play.score)),
            over=not rack,
        )
