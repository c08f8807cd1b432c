"""The protocol that the server, the arena, records and the page know a game by."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from chevalet.core.errors import illegal, malformed
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.position import BasePosition, Play
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Move, Result, SeatView, State, put
from chevalet.core.text import Text, quote

P = TypeVar("P", bound=BasePosition[Any])


class Game(ABC, Generic[P]):
    """A pure state machine, with the referee's answers about a turn in the making."""

    name: ClassVar[str]
    position_type: type[P]
    seats: ClassVar[range]
    usual_seats: ClassVar[int]
    has_discard: ClassVar[bool] = False

    def rules(self, preset: str | None = None, rules: Mapping[str, object] | None = None, seats: int = 2) -> BaseRules:
        """Return the rules for a table of `seats`, or refuse them."""
        if seats not in self.seats:
            raise malformed("bad_seats", game=self.name, low=self.seats[0], high=self.seats[-1])
        return self.position_type.RULES.build(preset, rules)

    def with_words(self, rules: BaseRules, words: Any) -> BaseRules:
        """Return `rules` on a host's own word list, if the game has a use for one."""
        return rules

    def word_list(self, rules: BaseRules) -> str | None:
        """Name the word list that judges turns under `rules`, if there is one."""
        return None

    @abstractmethod
    def deal(self, rules: Any, seats: int, seed: str, round_number: int = 1) -> State: ...

    @abstractmethod
    def check(self, position: P, after: Table, discard: Piece | None = None) -> Play:
        """Return the play that leads to `after`, or raise the first rule that it breaks."""

    @abstractmethod
    def _draw(self, state: State, action: Action) -> State: ...

    @abstractmethod
    def _play(self, state: State, play: Play) -> State: ...

    @abstractmethod
    def _score(self, state: State) -> Result: ...

    def apply(self, state: State, seat: int, action: Action) -> State:
        """Return the state after `action`, or raise `IllegalTurn`."""
        if state.over:
            raise illegal("round_over")
        if seat != state.turn:
            raise illegal("not_your_turn")
        if action.table is None:
            return self._draw(state, action)
        if state.phase == "draw":
            raise illegal("draw_first")
        return self._play(state, self.check(self.position(state, seat), action.table, action.discard))

    def replay(self, state: State, seat: int, action: Action) -> State:
        """Apply an action that was accepted earlier, by the checks that cannot have changed since."""
        return self.apply(state, seat, action)

    def result(self, state: State) -> Result | None:
        return self._score(state) if state.over else None

    def position(self, state: State, seat: int) -> P:
        taken = state.taken if seat == state.turn else None
        return self.position_type(state.table, state.racks[seat], state.opened[seat], state.rules, taken)

    def view(self, state: State, seat: int) -> SeatView:
        return SeatView(
            seat,
            self.position(state, seat),
            tuple(map(len, state.racks)),
            state.opened,
            state.points,
            len(state.pool),
            state.phase,
            state.discards,
            state.history,
        )

    def idle_action(self, view: SeatView) -> Action:
        """Return the action that is made for a player whose time ran out."""
        return Action.draw()

    def parse_action(self, data: Mapping[str, Any]) -> Action:
        """Read an action in its JSON form."""
        kind, source = (str(it).strip().lower() for it in (data.get("type"), data.get("from") or "stock"))
        if kind == "draw" and (source == "stock" or (source == "discard" and self.has_discard)):
            return Action.draw("stock" if source == "stock" else "discard")
        if kind != "play":
            raise malformed("bad_action", action=quote(source if kind == "draw" else kind))
        return Action.play(
            self.position_type.NOTATION.table(data.get("table"), "after"), self.parse_discard(data.get("discard"))
        )

    def parse_discard(self, discard: object) -> Piece | None:
        if discard in (None, ""):
            return None
        if not self.has_discard:
            raise malformed("no_discard", game=self.name)
        return self.position_type.NOTATION.piece(discard, Text("where.discard"))

    def arrange(self, meld: Meld, added: Pieces) -> list[Meld]:
        """Return the rows that a row falls into once `added` was dropped in it (or, with none, a piece left it)."""
        return [meld]

    def faces(self, meld: Meld) -> list[list[Piece]]:
        """Return, for each joker of a meld, what it may stand for, where its notation does not say."""
        return []

    @abstractmethod
    def opening_total(self, position: P, after: Table) -> int:
        """Return what the valid melds of a draft count towards the opening."""


class PoolGame(Game[P]):
    """A game whose turn is to lay or else to draw, and where drawing from an empty pool is a pass."""

    def _draw(self, state: State, action: Action) -> State:
        seat, seats = state.turn, len(state.racks)
        history = (*state.history, Move(seat, "draw" if state.pool else "pass"))
        return state._replace(
            racks=put(state.racks, seat, Pieces(state.racks[seat] + state.pool[:1])),
            pool=Pieces(state.pool[1:]),
            turn=(seat + 1) % seats,
            history=history,
            over=not state.pool and len(history) >= seats and all(move.kind == "pass" for move in history[-seats:]),
        )

    def _play(self, state: State, play: Play) -> State:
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
