"""A round of rami: draw, meld and discard, until a hand is empty or the stock is spent."""

from collections.abc import Sequence
from dataclasses import replace

from chevalet.core.arrange import arrange
from chevalet.core.deal import deal_racks, shuffled
from chevalet.core.game import Extras, Game
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, ActionType, Move, Result, SeatView, Source, places, put
from chevalet.core.tally import Counting, Tally, is_blocked, penalties_of
from chevalet.rami import memory, real_table, referee, sampling
from chevalet.rami.memory import RESHUFFLES
from chevalet.rami.rules import READER, Position, Rules
from chevalet.rami.state import State
from chevalet.support.errors import illegal
from chevalet.support.text import Text


class Rami(Game[Position, Rules, State]):
    """The game of rami."""

    name = "rami"
    position_type = Position
    state_type = State
    seats = range(2, 7)
    usual_seats = 3
    has_discard = True
    sources = ("stock", "discard")

    def _deal(self, rules: Rules, seats: int, seed: str, round_number: int) -> State:
        hands, stock = deal_racks(rules.box, seats, rules.hand_size, seed)
        first = (round_number - 1) % seats
        pool, discards, dealer = Pieces(stock[1:]), Pieces(stock[:1]), (first - 1) % seats
        return State(rules, seed, hands, pool, first, (False,) * seats, (0,) * seats, dealer=dealer, discards=discards)

    def action_types(self, state: State) -> tuple[ActionType, ...]:
        if state.over:
            return ()
        if state.phase == "draw":
            return ("draw",)
        return ("play", "draw") if referee.must_lay_taken(state) else ("play",)

    def position(self, state: State, seat: int) -> Position:
        self._require_own_state(state)
        taken = state.taken if seat == state.turn else None
        return Position(state.table, state.racks[seat], state.opened[seat], state.rules, taken)

    def view(self, state: State, seat: int) -> SeatView[Position]:
        return super().view(state, seat)._replace(phase=state.phase, discards=state.discards)

    def _turn_in(self, view: SeatView[Position]) -> int | None:
        return memory.turn_in(view)

    def _sample(self, view: SeatView[Position], seed: str) -> State:
        return sampling.sample(view, seed)

    def extras(self, state: State) -> Extras:
        # While the card taken may go back, the one under it stays covered, or taking would be a free look at it.
        top = state.discards[-1] if state.discards and not referee.must_lay_taken(state) else None
        return Extras(state.phase, top, state.dealer, state.owners, state.doubled)

    def parse_discard(self, discard: object) -> Piece | None:
        return None if discard in (None, "") else Position.NOTATION.piece(discard, Text("where.discard"))

    def check(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return referee.check(position, after, discard)

    def check_seen(self, position: Position, after: Table, discard: Piece | None = None) -> Play:
        return real_table.check_seen(position, after, discard)

    def _draw(self, state: State, source: Source) -> State:
        if source == "stock" and referee.must_lay_taken(state):
            return self._put_back(state)
        if state.phase != "draw":
            raise illegal("already_drawn")
        seat, pool, discards = state.turn, state.pool, state.discards
        if source == "discard":
            card, discards, move = discards[-1], Pieces(discards[:-1]), Move(seat, "take", piece=discards[-1])
        else:
            card, pool, move = pool[0], Pieces(pool[1:]), Move(seat, "draw")
        hands, history = put(state.racks, seat, Pieces([*state.racks[seat], card])), (*state.history, move)
        return replace(
            state, racks=hands, pool=pool, discards=discards, taken=move.piece, phase="meld", history=history
        )

    def _put_back(self, state: State) -> State:
        """Return the card taken to the discard pile, and draw from the stock in its place."""
        assert state.taken is not None
        seat = state.turn
        return replace(
            state,
            racks=put(state.racks, seat, Pieces([*minus(state.racks[seat][::-1], [state.taken])[::-1], state.pool[0]])),
            pool=Pieces(state.pool[1:]),
            discards=Pieces([*state.discards, state.taken]),
            taken=None,
            history=(*state.history, Move(seat, "draw", piece=state.taken)),
        )

    def _play(self, state: State, play: Play) -> State:
        assert play.discard is not None
        seat = state.turn
        hand = minus(state.racks[seat], [*play.laid, play.discard])
        state = replace(
            state,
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
            doubled=state.rules.rami_sec and not hand and not state.opened[seat],
        )
        return state if state.pool or state.over else self._restock(state)

    def _restock(self, state: State) -> State:
        if state.reshuffles == RESHUFFLES or len(state.discards) == 1:
            return replace(state, over=True)
        stock = shuffled(state.discards[:-1], state.seed, f"restock{state.reshuffles}")
        return replace(state, pool=Pieces(stock), discards=Pieces(state.discards[-1:]), reshuffles=state.reshuffles + 1)

    def counting(self, rules: Rules) -> Counting:
        return Counting(opened=rules.unopened_penalty > 0, doubled=rules.rami_sec)

    def _most_left(self, rules: Rules) -> int:
        return rules.hand_size

    def _score(self, rules: Rules, tallies: Sequence[Tally], doubled: bool) -> Result:
        factor = 2 if doubled else 1
        scores = tuple(-factor * penalty for penalty in penalties_of(tallies, rules, rules.unopened_penalty))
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


GAME = Rami()
