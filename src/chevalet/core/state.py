"""The frozen values that a round is made of."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from chevalet.core.pieces import Piece, Pieces, Table

T = TypeVar("T")
Source = Literal["stock", "discard"]
Phase = Literal["draw", "meld"]
NO_PIECES = Pieces()
EMPTY_TABLE = Table()


class Action(NamedTuple):
    """What a player does: leave `table` (and a discard), or with no table, draw from `source`."""

    table: Table | None = None
    discard: Piece | None = None
    source: Source = "stock"

    @classmethod
    def draw(cls, source: Source = "stock") -> "Action":
        return cls(source=source)

    @classmethod
    def play(cls, table: Table, discard: Piece | None = None) -> "Action":
        return cls(table, discard)

    def to_json(self) -> dict[str, Any]:
        if self.table is None:
            return {"type": "draw"} | ({} if self.source == "stock" else {"from": self.source})
        return {"type": "play", "table": str(self.table)} | ({"discard": str(self.discard)} if self.discard else {})


class Move(NamedTuple):
    """An action as everybody at the table saw it. `piece` is the discard that was taken or thrown."""

    seat: int
    kind: Literal["play", "draw", "take", "pass"]
    laid: Pieces = NO_PIECES
    piece: Piece | None = None
    score: int = 0

    def to_json(self) -> dict[str, Any]:
        piece = self.piece and str(self.piece)
        return {"seat": self.seat, "kind": self.kind, "laid": self.laid.to_json(), "piece": piece, "score": self.score}


class Result(NamedTuple):
    """How a round ended. A higher score is better in every game; `places` count from 1, and ties share one."""

    scores: tuple[int, ...]
    places: tuple[int, ...]
    blocked: bool

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


class State(NamedTuple):
    """A round, hidden pieces included. Only `Game.view` of it may reach a player."""

    rules: Any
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
    dealer: int | None = None
    phase: Phase | None = None
    discards: Pieces = NO_PIECES
    taken: Piece | None = None
    owners: tuple[int, ...] = ()
    reshuffles: int = 0


class SeatView(NamedTuple):
    """All that one seat may know. `position` is the game's own `Position`; `pool` and `counts` are sizes."""

    seat: int
    position: Any
    counts: tuple[int, ...]
    opened: tuple[bool, ...]
    points: tuple[int, ...]
    pool: int
    phase: Phase | None
    discards: Pieces
    history: tuple[Move, ...]


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def places(scores: Sequence[float]) -> tuple[int, ...]:
    """Rank scores from the highest. Ties share a place."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
