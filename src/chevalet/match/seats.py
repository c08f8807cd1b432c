"""A seat, and who has it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from chevalet.support.errors import malformed
from chevalet.support.text import quote

HUMAN = "human"
Loss = Literal["removed", "left", "moved"]  # How a token came to hold a seat no longer.


class StoredSeat(TypedDict):
    kind: str
    name: str | None
    token: str | None
    stand_in: str | None
    hints: int


class FormerHolder(TypedDict):
    """Who held a seat until `rounds` rounds had ended. Of several, a round is the first's whose `rounds` reaches it."""

    seat: int
    name: str
    kind: str
    rounds: int


class Seat(NamedTuple):
    """`token` is a hash. `stand_in` names the bot that plays for an absent person."""

    kind: str
    name: str | None = None
    token: str | None = None
    stand_in: str | None = None
    hints: int = 0

    @property
    def is_open(self) -> bool:
        return self.kind == HUMAN and self.token is None

    @property
    def bot(self) -> str | None:
        """The bot that plays this seat now, if one does."""
        return self.stand_in or self.kind.partition(":")[2] or None

    @property
    def is_played_by_person(self) -> bool:
        return self.token is not None and self.stand_in is None

    def to_json(self) -> StoredSeat:
        return {
            "kind": self.kind,
            "name": self.name,
            "token": self.token,
            "stand_in": self.stand_in,
            "hints": self.hints,
        }


def empty_seat(kind: str, bots: Iterable[str]) -> Seat:
    """Return an open seat, or the seat of one of `bots`."""
    kinds = [HUMAN, *(f"bot:{bot}" for bot in bots)]
    if kind.strip().lower() not in kinds:
        raise malformed("unknown_bot", name=quote(kind), allowed=", ".join(kinds))
    return Seat(kind.strip().lower())
