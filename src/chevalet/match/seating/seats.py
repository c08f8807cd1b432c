"""A seat, and who has it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, NotRequired, cast

from typing_extensions import TypedDict

from chevalet.club.shapes import Player
from chevalet.support.errors import malformed
from chevalet.support.text import quote

HUMAN = "human"
STAND_IN = "level3"  # Plays for a person who is away, and takes the seat of one who leaves.
# The event of a deletion does not name its bot, so this cannot change without changing what stored logs mean.
DELETED_PLAYERS_BOT = "medium"
Loss = Literal["removed", "left", "moved", "relinked"]  # How a token or a player came to hold a seat no longer.


class StoredSeat(TypedDict):
    kind: str
    name: str | None
    token: str | None
    stand_in: str | None
    hints: int
    player: NotRequired[str]
    face: NotRequired[int]


class Seat(NamedTuple):
    """`token` is a hash, and every person's seat has one. `stand_in` names the bot that plays for an absent person.

    A seat that is tied to a `player` also answers to that player's credentials.
    """

    kind: str
    name: str | None = None
    token: str | None = None
    stand_in: str | None = None
    hints: int = 0
    player: str | None = None
    face: int | None = None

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
        always = StoredSeat.__required_keys__
        return cast(StoredSeat, {key: it for key, it in self._asdict().items() if it is not None or key in always})

    def tied_to(self, player: Player | None) -> "Seat":
        return self._replace(player=player.id if player else None, face=player.face if player else None)


def empty_seat(kind: str, bots: Iterable[str]) -> Seat:
    """Return an open seat, or the seat of one of `bots`."""
    kinds = [HUMAN, *(f"bot:{bot}" for bot in bots)]
    if kind.strip().lower() not in kinds:
        raise malformed("unknown_bot", name=quote(kind), allowed=", ".join(kinds))
    return Seat(kind.strip().lower())


def vacated(is_dealt: bool, bot: str = STAND_IN) -> Seat:
    """Return what a seat becomes when its person gives it up."""
    return Seat(f"bot:{bot}" if is_dealt else HUMAN)


def renumbering(seats: Sequence[Seat]) -> dict[int, int]:
    """Return the new number of each seat that stays when the open ones are dropped."""
    return {old: new for new, old in enumerate(at for at, seat in enumerate(seats) if not seat.is_open)}
