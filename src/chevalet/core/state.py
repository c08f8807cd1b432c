"""The frozen values that a round is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Self

from typing_extensions import TypedDict, TypeVar

from chevalet.core.pieces import Piece, Pieces, Table

T = TypeVar("T")
# With defaults, so that `State` and `SeatView` are whole types without their argument too.
R = TypeVar("R", default=Any, covariant=True)
P = TypeVar("P", default=Any, covariant=True)
Source = Literal["stock", "discard"]
Phase = Literal["draw", "meld"]
ActionType = Literal["play", "draw"]
MoveKind = Literal["play", "draw", "take", "pass"]
NO_PIECES = Pieces()
EMPTY_TABLE = Table()


class MoveJson(TypedDict):
    seat: int
    kind: MoveKind
    laid: list[str]
    piece: str | None
    score: int


class Action(NamedTuple):
    """What a player does: leave `table` (and a discard), or with no table, draw from `source`."""

    table: Table | None = None
    discard: Piece | None = None
    source: Source = "stock"

    @classmethod
    def draw(cls, source: Source = "stock") -> "Action":
        """Draw a piece, or pass if the pool is empty. At rami, `source` may be the discard pile."""
        return cls(source=source)

    @classmethod
    def play(cls, table: Table, discard: Piece | None = None) -> "Action":
        """Leave this table. At rami, also throw the card `discard`."""
        return cls(table, discard)

    def to_json(self) -> dict[str, Any]:
        """Return the action as the server takes it and a record holds it."""
        if self.table is None:
            return {"type": "draw"} | ({} if self.source == "stock" else {"from": self.source})
        return {"type": "play", "table": str(self.table)} | ({"discard": str(self.discard)} if self.discard else {})


class Move(NamedTuple):
    """An action as everybody at the table saw it. `piece` is the discard that was taken or thrown."""

    seat: int
    kind: MoveKind
    laid: Pieces = NO_PIECES
    piece: Piece | None = None
    score: int = 0

    def to_json(self) -> MoveJson:
        """Return the fields, with pieces in notation."""
        piece = notation_of(self.piece)
        return {"seat": self.seat, "kind": self.kind, "laid": self.laid.to_json(), "piece": piece, "score": self.score}


class Result(NamedTuple):
    """How a round ended. A higher score is better in every game; `places` count from 1, and ties share one."""

    scores: tuple[int, ...]
    places: tuple[int, ...]
    blocked: bool

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats in first place."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


class _ReleasedFields:
    """Rami's fields, which the first release gave to every state. In another game they read as they did then."""

    dealer: int | None = None
    phase: Phase | None = None
    discards: Pieces = NO_PIECES
    taken: Piece | None = None
    owners: tuple[int, ...] = ()
    reshuffles: int = 0


@dataclass(frozen=True)
class State(_ReleasedFields, Generic[R]):
    """A round, hidden pieces included. Only `Game.view` of it may reach a player.

    A game that has more to remember has a subclass, which its rules name as `STATE`. As `Path(…)` gives the system's
    own kind of path, `State(rules, …)` gives the game's own kind of state.
    """

    rules: R
    seed: str
    racks: tuple[Pieces, ...]
    pool: Pieces
    turn: int
    opened: tuple[bool, ...]
    points: tuple[int, ...]
    table: Table = EMPTY_TABLE
    history: tuple[Move, ...] = ()
    over: bool = False
    start_draw: tuple[Piece, ...] = ()

    def __new__(cls, rules: object = None, *_: object, **__: object) -> Self:
        return super().__new__(getattr(rules, "STATE", cls) if cls is State else cls)

    def _replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed. Each turn does this, and `dataclasses.replace` is much slower."""
        copy = object.__new__(type(self))
        fields = vars(copy)
        fields.update(vars(self), **changes)
        if len(fields) > len(vars(self)):
            raise ValueError(f"This state has no field {', '.join(fields.keys() - vars(self).keys())}")
        return copy

    def _asdict(self) -> dict[str, Any]:
        return dict(vars(self))


class SeatView(NamedTuple, Generic[P]):
    """All that one seat may know. `position` is the game's own `Position`; `pool` and `counts` are sizes.

    `phase` and `discards` are for rami, and are `None` and empty in the other games.
    """

    seat: int
    position: P
    counts: tuple[int, ...]
    opened: tuple[bool, ...]
    points: tuple[int, ...]
    pool: int
    phase: Phase | None
    discards: Pieces
    history: tuple[Move, ...]


def notation_of(piece: Piece | None) -> str | None:
    return None if piece is None else str(piece)


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def places(scores: Sequence[float]) -> tuple[int, ...]:
    """Rank scores from the highest. Ties share a place."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
