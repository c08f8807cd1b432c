"""A round of rami: draw, meld and discard, until a hand is empty or the stock is spent."""

from collections.abc import Sequence
from typing import cast

from chevalet.core.arrange import arrange
from chevalet.core.deal import deal_racks, shuffled
from chevalet.core.game import Extras, Game
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, ActionType, Move, Result, SeatView, Source, State, places, put
from chevalet.core.tally import Counting, Tally, is_blocked, penalties_of, tallies_of
from chevalet.rami import memory, referee, sampling
from chevalet.rami.memory import RESHUFFLES
from chevalet.rami.rules import READER, Position, Rules
from chevalet.rami.state import RamiState
from chevalet.support.errors import illegal
from chevalet.support.text import Text


class Rami(Game[Position, Rules]):
    """The game of rami."""

    name = "rami"
    position_type = Position
    seats = range(2, 7)
    usual_seats = 3
    has_discard = True
    sources = ("stock", "discard")

    def _deal(self, rules: Rules, seats: int, seed: str, round_number: int) -> State[Rules]:
        hands, stock = deal_racks(rules.box, seats, rules.hand_size, seed)
        first = (round_number - 1) % seats
        state = State(rules, seed, hands, Pieces(stock[1:]), first, (False,) * seats, (0,) * seats)
        return state._replace(dealer=(first - 1) % seats, phase="draw", discards=Pieces(stock[:1]))

    def action_types(self, state: State[Rules]) -> tuple[ActionType, ...]:
        if state.over:
            return ()
        if state.phase == "draw":
            return ("draw",)
        return ("play", "draw") if _may_put_back(state) else ("play",)

    def position(self, state: State[Rules], seat: int) -> Position:
        self._require_own(state.rules)
        taken = state.taken if seat == state.turn else None
        return Position(state.table, state.racks[seat], state.opened[seat], state.rules, taken)

    def view(self, state: State[Rules], seat: int) -> SeatView[Position]:
        position, counts = self.position(state, seat), tuple(map(len, state.racks))
        return SeatView(
            seat,
            position,
            counts,
            state.opened,
            state.points,
            len(state.pool),
            state.phase,
            state.discards,
            state.history,
        )

    def _turn_in(self, view: SeatView[Position]) -> int | None:
        return memory.turn_in(view)

    def _sample(self, view: SeatView[Position], seed: str) -> State[Rules]:
        return sampling.sample(view, seed)

    def extras(self, state: State[Rules]) -> Extras:
        # While the card taken may go back, the one under it stays covered, or taking would be a free look at it.
        top = state.discards[-1] if state.discards and not _may_put_back(state) else None
        return Extras(state.phase, top, state.dealer, state.owners, cast(RamiState, state).doubled)

    def parse_discard(self, discard: object) -> Piece | None:
        return None if discard in (None, "") else Position.NOTATION.piece(discard, Text("where.discard"))

    def check(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return referee.check(position, after, discard)

    def _draw(self, state: State[Rules], source: Source) -> State[Rules]:
        if source == "stock" and _may_put_back(state):
            return self._put_back(state)
        if state.phase != "draw":
            raise illegal("already_drawn")
        seat = state.turn
        if source == "discard":
            card = state.discards[-1]
            state, move = state._replace(discards=Pieces(state.discards[:-1])), Move(seat, "take", piece=card)
        else:
            card = state.pool[0]
            state, move = state._replace(pool=Pieces(state.pool[1:])), Move(seat, "draw")
        hands = put(state.racks, seat, Pieces([*state.racks[seat], card]))
        return state._replace(racks=hands, taken=move.piece, phase="meld", history=(*state.history, move))

    def _put_back(self, state: State[Rules]) -> State[Rules]:
        """Return the card taken to the discard pile, and draw from the stock in its place."""
        assert state.taken is not None
        seat = state.turn
        return state._replace(
            racks=put(state.racks, seat, Pieces([*minus(state.racks[seat][::-1], [state.taken])[::-1], state.pool[0]])),
            pool=Pieces(state.pool[1:]),
            discards=Pieces([*state.discards, state.taken]),
            taken=None,
            history=(*state.history, Move(seat, "draw", piece=state.taken)),
        )

    def _play(self, state: State[Rules], play: Play) -> State[Rules]:
        assert play.discard is not None
        seat = state.turn
        hand = minus(state.racks[seat], [*play.laid, play.discard])
        if not hand and not state.opened[seat] and state.rules.rami_sec:
            state = state._replace(doubled=True)
        state = state._replace(
            table=play.after,
            owners=state.owners + (seat,) * (len(play.after) - len(state.table)),
            racks=put(state.racks, seat, hand),
            opened=put(state.opened, seat, state.opened[seat] or bool(play.laid)),
            discards=Pieces([*state.discards, play.discard]),
            turn=(seat + 1) % len(state.racks),
            phase="draw",
            taken=None,
            history=(*state.history, Move(seat, "play", play.laid, play.discard)),
            over=not hand,
        )
        return state if state.pool or state.over else self._restock(state)

    def _restock(self, state: State[Rules]) -> State[Rules]:
        if state.reshuffles == RESHUFFLES or len(state.discards) == 1:
            return state._replace(over=True)
        stock = shuffled(state.discards[:-1], state.seed, f"restock{state.reshuffles}")
        return state._replace(pool=Pieces(stock), discards=Pieces(state.discards[-1:]), reshuffles=state.reshuffles + 1)

    def _score(self, state: State[Rules]) -> Result:
        return self.score_round(state.rules, tallies_of(state), cast(RamiState, state).doubled)

    def counting(self, rules: Rules) -> Counting:
        return Counting(opened=rules.unopened_penalty > 0, doubled=rules.rami_sec)

    def _most_left(self, rules: Rules) -> int:
        return rules.hand_size

    def score_round(self, rules: Rules, tallies: Sequence[Tally], doubled: bool = False) -> Result:
        self._require_own(rules)
        factor = 2 if doubled else 1
        scores = tuple(-factor * penalty for penalty in penalties_of(tallies, rules.unopened_penalty))
        return Result(scores, places(scores), is_blocked(tallies))

    def idle_action(self, view: SeatView[Position]) -> Action:
        if view.phase == "draw" or referee.must_lay_taken(view.position):
            return Action.draw()
        cards = referee.discardable(view.position, view.position.rack)
        # The card just drawn goes back, so that an absent player's hand stays as they left it.
        return Action.play(view.position.table, max(reversed(cards), key=lambda card: not card.is_joker))

    def arrange(self, meld: Meld, added: Pieces, rules: Rules | None = None) -> list[Meld]:
        return arrange(rules.reader if rules else READER, meld, added, may_split=False)

    def faces(self, meld: Meld, rules: Rules | None = None) -> list[list[Piece]]:
        return (rules.reader if rules else READER).faces(meld)

    def opening_total(self, position: Position, after: Table) -> int:
        return referee.opening_total(position, after)


def _may_put_back(state: State[Rules]) -> bool:
    return state.taken is not None and state.rules.take_discard == "to_lay"


GAME = Rami()
