"""A round of rami: draw, meld and discard, until a hand is empty or the stock is spent."""

from chevalet.core.arrange import arrange
from chevalet.core.deal import deal_racks, shuffled
from chevalet.core.game import Extras, Game
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, ActionType, Move, Result, SeatView, Source, State, places, put
from chevalet.rami import referee
from chevalet.rami.rules import READER, Position, Rules
from chevalet.support.errors import illegal
from chevalet.support.text import Text

HAND_SIZE = 13
RESHUFFLES = 2


class Rami(Game[Position, Rules]):
    """The game of rami."""

    name = "rami"
    position_type = Position
    seats = range(2, 7)
    usual_seats = 3
    has_discard = True
    sources = ("stock", "discard")

    def _deal(self, rules: Rules, seats: int, seed: str, round_number: int) -> State[Rules]:
        hands, stock = deal_racks(rules.box, seats, HAND_SIZE, seed)
        first = (round_number - 1) % seats
        state = State(rules, seed, hands, Pieces(stock[1:]), first, (False,) * seats, (0,) * seats)
        return state._replace(dealer=(first - 1) % seats, phase="draw", discards=Pieces(stock[:1]))

    def action_types(self, state: State[Rules]) -> tuple[ActionType, ...]:
        if state.over:
            return ()
        return ("draw",) if state.phase == "draw" else ("play",)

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

    def extras(self, state: State[Rules]) -> Extras:
        return Extras(state.phase, state.discards[-1] if state.discards else None, state.dealer, state.owners)

    def parse_discard(self, discard: object) -> Piece | None:
        return None if discard in (None, "") else Position.NOTATION.piece(discard, Text("where.discard"))

    def check(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return referee.check(position, after, discard)

    def _draw(self, state: State[Rules], source: Source) -> State[Rules]:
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

    def _play(self, state: State[Rules], play: Play) -> State[Rules]:
        assert play.discard is not None
        seat = state.turn
        hand = minus(state.racks[seat], [*play.laid, play.discard])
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
        scores = tuple(-hand.penalty for hand in state.racks)
        return Result(scores, places(scores), blocked=all(state.racks))

    def idle_action(self, view: SeatView[Position]) -> Action:
        if view.phase == "draw":
            return Action.draw()
        cards = referee.discardable(view.position, view.position.rack)
        # The card just drawn goes back, so that an absent player's hand stays as they left it.
        return Action.play(view.position.table, max(reversed(cards), key=lambda card: not card.is_joker))

    def arrange(self, meld: Meld, added: Pieces) -> list[Meld]:
        return arrange(READER, meld, added, may_split=False)

    def faces(self, meld: Meld) -> list[list[Piece]]:
        return READER.faces(meld)

    def opening_total(self, position: Position, after: Table) -> int:
        return referee.opening_total(position, after)


GAME = Rami()
