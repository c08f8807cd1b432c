"""The frozen values that a round is made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, cast

from typing_extensions import TypedDict, TypeVar

from chevalet.core.notation import drawing
from chevalet.core.pieces import Piece, Pieces, Table
from chevalet.core.position import BasePosition, drawn

T = TypeVar("T")
# With defaults, so that `State` and `SeatView` are whole types without their argument too.
R = TypeVar("R", default=Any, covariant=True)
P = TypeVar("P", default=Any, covariant=True)
Source = Literal["stock", "discard", "penalty"]
Phase = Literal["draw", "meld"]
ActionType = Literal["play", "draw"]
MoveKind = Literal["play", "draw", "take", "pass"]
NO_PIECES = Pieces()
EMPTY_TABLE = Table()
POINTS_A_ROUND = 20  # About how fast the total that is furthest from 0 nears a match's target.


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
        """Draw a piece, or pass if the pool is empty.

        At rami, `source` may be the discard pile. At tiles, `penalty` is the timer's draw of `timeout_draw` tiles.
        """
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
    """An action as everybody at the table saw it. `piece` is the discard that was taken, put back or thrown."""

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

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's share of the win. A tie splits it evenly."""
        return tuple((place == 1) / len(self.winners) for place in self.places)


@dataclass(frozen=True)
class State(Generic[R]):
    """A round, hidden pieces included. Only `Game.view` of it may reach a player.

    `pool` has the pieces left to draw, the next one first, and `turn` is the seat that has to act. For each seat,
    `racks` has its pieces, `opened` says whether it has made its opening, and `points` is its score so far at letters.
    `history` has the moves made, and `start_draw` the piece that each seat drew to see who starts.

    A game that has more to remember has a subclass, such as `rami.State`. `dataclasses.replace` makes a changed copy.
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


class MatchScore(NamedTuple):
    """Each seat's total in the rounds before this one, and about how many rounds will follow it."""

    totals: tuple[int, ...]
    rounds_left: int

    @classmethod
    def after(cls, scores: Sequence[Sequence[int]], seats: int, rounds: int, target: int | None) -> "MatchScore":
        """Sum the scores so far of a match of so many `rounds` at most."""
        totals, left = tuple(sum([it[seat] for it in scores]) for seat in range(seats)), rounds - len(scores) - 1
        if target:
            left = min(left, (target - max(map(abs, totals))) // POINTS_A_ROUND)
        return cls(totals, max(0, left))


class SeatView(NamedTuple, Generic[P]):
    """All that one seat may know. `position` has the table, this seat's rack and the rules.

    For each seat, `counts` has the size of its rack, `opened` says whether it has made its opening, and `points` is its
    score so far at letters. `pool` is the number of pieces left to draw, and `history` has the moves made. At rami,
    `phase` is `draw` or `meld`, and `discards` is the pile with its top card last. A bot that
    plays in a match is also told how that stands, in `match`.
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
    match: MatchScore | None = None

    def to_json(self) -> dict[str, Any]:
        """Return the fields as plain JSON, with pieces in notation."""
        position = cast(BasePosition[Any], self.position)
        return {
            "seat": self.seat,
            "position": position.to_json(),
            "counts": list(self.counts),
            "opened": list(self.opened),
            "points": list(self.points),
            "pool": self.pool,
            "phase": self.phase,
            "discards": self.discards.to_json(),
            "history": [move.to_json() for move in self.history],
            "match": self.match and {"totals": list(self.match.totals), "rounds_left": self.match.rounds_left},
        }

    def _repr_html_(self) -> str:
        others = [f"seat {seat} holds {count}" for seat, count in enumerate(self.counts) if seat != self.seat]
        sections = [drawing.caption(f"Seat {self.seat}'s view: {', '.join(others)}, and the pool has {self.pool}")]
        if self.discards:
            sections += [drawing.caption("Top of the discard pile"), drawing.table([self.discards[-1:]])]
        return drawing.picture(*sections, drawn(cast(BasePosition[Any], self.position)))


def notation_of(piece: Piece | None) -> str | None:
    return None if piece is None else str(piece)


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def places(scores: Sequence[float] | Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Rank scores from the highest. Ties share a place."""
    ranked = sorted(scores, reverse=True)
    return tuple(1 + ranked.index(score) for score in scores)
