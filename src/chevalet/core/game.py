"""The protocol that the server, the arena, records and the page know a game by."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, cast

from typing_extensions import TypeVar

from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.play import Play
from chevalet.core.position import BasePosition
from chevalet.core.rules import BaseRules
from chevalet.core.state import NO_PIECES, Action, ActionType, Phase, Result, SeatView, Source, State
from chevalet.core.tally import Counting, Tally, require_possible, tallies_of
from chevalet.support.errors import illegal, malformed, wrong_game
from chevalet.support.text import Text, quote

P = TypeVar("P", bound=BasePosition[Any], default=Any)
R = TypeVar("R", bound=BaseRules, default=Any)
S = TypeVar("S", bound=State[Any], default=Any)


class Extras(NamedTuple):
    """What everybody sees of a round besides its melds and its counts. A game fills in the fields that it has."""

    phase: Phase | None = None
    discard_top: Piece | None = None
    dealer: int | None = None
    owners: tuple[int, ...] = ()
    doubled: bool = False


class LookUp(NamedTuple):
    """A `word` as tiles spell it, and why it is not allowed, if it is not. A list that is `own` is the host's."""

    word: str
    reason: Literal["too_short", "not_letters", "unknown_word"] | None
    list_name: str
    list_size: int
    is_own: bool


class Game(ABC, Generic[P, R, S]):
    """The rules of one game, as functions from one frozen state to the next.

    Its type arguments are the game's classes of position, rules and state.
    """

    name: ClassVar[str]
    position_type: type[P]
    state_type: ClassVar[type[State[Any]]] = State
    seats: ClassVar[range]
    usual_seats: ClassVar[int]
    has_discard: ClassVar[bool] = False
    sources: ClassVar[tuple[Source, ...]] = ("stock",)

    def rules(self, preset: str | None = None, rules: Mapping[str, object] | None = None, seats: int = 2) -> R:
        """Return a preset with some options changed, for `seats` players, or raise `MalformedInput`."""
        if seats not in self.seats:
            raise malformed("bad_seats", game=self.name, low=self.seats[0], high=self.seats[-1])
        return cast(R, self.position_type.RULES.build(preset, rules))

    def word_list(self, rules: R) -> str | None:
        """Name the word list that judges turns under `rules`, if there is one."""
        return None

    def look_up(self, rules: R, typed: str) -> LookUp:
        """Say how the game's word list takes a word, or raise `MalformedInput` if it has no list."""
        raise malformed("no_words", game=self.name)

    def accepting(self, rules: R, words: Sequence[str]) -> R:
        """Return rules that also accept some words, or raise `MalformedInput` for what cannot be a word here."""
        if words:
            raise malformed("no_words", game=self.name)
        return rules

    def deal(self, rules: R, seats: int, seed: str, round_number: int = 1) -> S:
        """Return the start of a round. The same seed always gives the same deal."""
        self._require_own(rules)
        return self._deal(rules, seats, seed, round_number)

    @abstractmethod
    def check(self, position: P, after: Table, discard: Piece | None = None) -> Play:
        """Return the play that leads to `after`, or raise `IllegalTurn` for the first rule that it breaks."""

    def check_seen(self, position: P, after: Table, discard: Piece | None = None) -> Play:
        """Judge a turn as the other players see it. The position's rack has only the pieces that were shown."""
        return self.check(position, after, discard)

    @abstractmethod
    def action_types(self, state: S) -> tuple[ActionType, ...]:
        """Return the types of action that the player whose turn it is may make: none, once the round is over."""

    def apply(self, state: S, seat: int, action: Action) -> S:
        """Return the state after `action`.

        Raises `IllegalTurn` if it breaks a rule, and `MalformedInput` if the game has no such action.
        """
        self._require_own_state(state)
        if state.over:
            raise illegal("round_over")
        if seat != state.turn:
            raise illegal("not_your_turn")
        if action.source not in self.sources:
            raise malformed("bad_action-source", game=self.name, source=quote(action.source))
        if action.table is None:
            return self._draw(state, action.source)
        if "play" not in self.action_types(state):
            raise illegal("draw_first")
        return self._play(state, self.check(self.position(state, seat), action.table, action.discard))

    def replay(self, state: S, seat: int, action: Action) -> S:
        """Apply an action that was accepted earlier. Words are not looked up again, since a word list may change."""
        return self.apply(state, seat, action)

    def result(self, state: S) -> Result | None:
        """Return how the round ended, or `None` while it goes on."""
        if not state.over:
            return None
        self._require_own_state(state)
        return self._score(state.rules, tallies_of(state), self.extras(state).doubled)

    def counting(self, rules: R) -> Counting:
        """Say what has to be counted at the end of a round under `rules`."""
        return Counting()

    def check_round(
        self, rules: R, tallies: Sequence[Tally], doubled: bool = False, names: Sequence[object] = ()
    ) -> None:
        """Raise `MalformedInput` if no round can end with these tallies. The error calls the players by `names`."""
        self._require_own(rules)
        self.rules(None, rules.to_json(), len(tallies))
        called = names or [Text("where.player", number=at + 1) for at in range(len(tallies))]
        require_possible(tallies, called, doubled, self.counting(rules), rules, self._most_left(rules))

    def score_round(
        self, rules: R, tallies: Sequence[Tally], doubled: bool = False, names: Sequence[object] = ()
    ) -> Result:
        """Score a round from a `Tally` for each seat, as `result` does. `doubled` is for a *rami sec*.

        Raises `MalformedInput` as `check_round` does.
        """
        self.check_round(rules, tallies, doubled, names)
        return self._score(rules, tallies, doubled)

    def position(self, state: S, seat: int) -> P:
        """Return the table and the rack that a seat has before it."""
        self._require_own_state(state)
        return self.position_type(state.table, state.racks[seat], state.opened[seat], state.rules)

    def view(self, state: S, seat: int) -> SeatView[P]:
        """Return all that a seat may know."""
        position, counts = self.position(state, seat), tuple(map(len, state.racks))
        return SeatView(
            seat, position, counts, state.opened, state.points, len(state.pool), None, NO_PIECES, state.history
        )

    def turn_in(self, view: SeatView[P]) -> int | None:
        """Return the seat that has to act, or `None` once the round is over.

        A view does not say who starts, so before the first move this is the view's own seat.
        """
        self._require_own_view(view)
        return self._turn_in(view)

    def sample(self, view: SeatView[P], seed: str = "0") -> S:
        """Return a state that the view's seat cannot tell from the true one, with unseen pieces dealt by `seed`."""
        self._require_own_view(view)
        return self._sample(view, str(seed))

    def extras(self, state: S) -> Extras:
        """Return the public facts that only some games have, such as rami's top discard."""
        return Extras()

    def goes_out(self, state: S, play: Play) -> bool:
        """Say whether a play leaves the player whose turn it is with nothing."""
        return bool(play.laid) and len(state.racks[state.turn]) == len(play.laid) + (play.discard is not None)

    def idle_action(self, view: SeatView[P]) -> Action:
        """Return the action that is made for a player whose time ran out."""
        return Action.draw()

    def parse_action(self, data: Mapping[str, Any]) -> Action:
        """Read an action in its JSON form, or raise `MalformedInput`."""
        kind = str(data.get("type")).strip().lower()
        if kind == "play":
            table = self.position_type.NOTATION.table(data.get("table"), "after")
            return Action.play(table, self.parse_discard(data.get("discard")))
        if kind != "draw":
            raise malformed("bad_action", action=quote(kind))
        source = str(data.get("from") or "stock").strip().lower()
        if source not in self.sources:
            raise malformed("bad_action-source", game=self.name, source=quote(source))
        return Action.draw(source)

    def parse_discard(self, discard: object) -> Piece | None:
        """Read the card that a turn throws, if it names one, or raise `MalformedInput`."""
        if discard not in (None, ""):
            raise malformed("no_discard", game=self.name)
        return None

    def arrange(self, meld: Meld, added: Pieces, rules: R | None = None) -> list[Meld]:
        """Put a row in order after `added` was dropped in it. A split run or a freed joker makes two rows.

        Here and in `faces`, `rules` are the game's defaults if none are given.
        """
        return [meld]

    def faces(self, meld: Meld, rules: R | None = None) -> list[list[Piece]]:
        """Return, for each joker of a meld, what it may stand for, where its notation does not say."""
        return []

    @abstractmethod
    def opening_total(self, position: P, after: Table) -> int:
        """Return what the valid melds of a turn in the making count towards the opening."""

    def _require_own(self, rules: object) -> None:
        if not isinstance(rules, self.position_type.RULES):
            raise wrong_game(rules, self.position_type.RULES)

    def _require_own_state(self, state: State[Any]) -> None:
        self._require_own(state.rules)
        if not isinstance(state, self.state_type):
            raise wrong_game(state, self.state_type)

    def _require_own_view(self, view: object) -> None:
        if not isinstance(view, SeatView):
            raise wrong_game(view, SeatView)
        self._require_own(view.position.rules)

    def _most_left(self, rules: R) -> int | None:
        """Return how many pieces a player can be left with, if anything but the box limits that."""
        return None

    def _turn_in(self, view: SeatView[P]) -> int | None:
        raise NotImplementedError

    def _sample(self, view: SeatView[P], seed: str) -> S:
        raise NotImplementedError

    @abstractmethod
    def _deal(self, rules: R, seats: int, seed: str, round_number: int) -> S: ...

    @abstractmethod
    def _draw(self, state: S, source: Source) -> S: ...

    @abstractmethod
    def _play(self, state: S, play: Play) -> S: ...

    @abstractmethod
    def _score(self, rules: R, tallies: Sequence[Tally], doubled: bool) -> Result: ...
