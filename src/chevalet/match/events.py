"""The events of a match, in the JSON form that the database holds. Their log is the truth."""

from typing import Annotated, Any, Literal, NotRequired, TypeGuard

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from chevalet.match.seating.seats import StoredSeat
from chevalet.match.setup import Setup, StoredHosting
from chevalet.support.errors import refusal
from chevalet.support.text import Text, quote


class _Timed(TypedDict):
    # Seconds since 1970. The server adds it as it stores the event.
    at: NotRequired[float]


class _Dealing(_Timed):
    # With a seed, in a match with a timer: the seats whose timers wait until the deal has reached them.
    unready: NotRequired[list[int]]


class Created(_Dealing):
    """The first event. It deals, and so has a seed, if no seat is open and the host does not start by hand."""

    type: Literal["create"]
    setup: Setup
    seats: list[StoredSeat]
    host: int
    seed: NotRequired[str]
    hosting: NotRequired[StoredHosting]
    code: NotRequired[str]
    is_rematch: NotRequired[bool]  # Its people were seated without being asked.
    by: NotRequired[int]  # The seat that asked for that rematch.
    is_challenge: NotRequired[bool]  # The second seat's player accepts by `start`, or declines by leaving.


class Configured(_Timed):
    type: Literal["setup"]
    setup: Setup
    hosting: NotRequired[StoredHosting]


# Since `as` is a keyword, this one cannot be written as a class.
_NewHolder = TypedDict("_NewHolder", {"as": StoredSeat})


class Seated(_Dealing, _NewHolder):
    """A seat becomes what `as` says. It deals, and so has a seed, if that seat was the last open one."""

    type: Literal["seat"]
    seat: int
    seed: NotRequired[str]
    by: NotRequired[int]  # The seat that asked. A person who loses their seat at their own request has left.
    relinked: NotRequired[bool]  # The new token went to the host, or without `by` to the server's owner.
    present: NotRequired[bool]  # Its person was connected as another gave them a stand-in.


class Started(_Dealing):
    """The open seats are dropped, the others are numbered again, and the first round is dealt."""

    type: Literal["start"]
    seed: str
    invited: NotRequired[int]  # A challenger who was away, for whom the match counts only once they open it.


class Dealt(_Dealing):
    type: Literal["deal"]
    seed: str
    by: NotRequired[int]


class Acted(_Timed):
    type: Literal["action"]
    seat: int
    action: dict[str, Any]
    timeout: NotRequired[bool]  # The server made it for a person whose time had run out.


class Hinted(_Timed):
    type: Literal["hint"]
    seat: int


class Voted(_Timed):
    """The player whose turn it is asks for a word that the list lacks, or another person answers."""

    type: Literal["word"]
    seat: int
    word: str
    agrees: bool


class Rematched(_Timed):
    type: Literal["rematch"]
    id: str
    by: NotRequired[int]


class Readied(_Timed):
    """The deal has reached a seat."""

    type: Literal["ready"]
    seat: int


class Accepted(_Timed):
    """A player has opened a rematch or a challenge that was dealt in their absence, which therefore counts for them."""

    type: Literal["accept"]
    seat: int


class Resumed(_Timed):
    """The turn has its whole time again, since it could not be played for a while, or the clock was set back."""

    type: Literal["resume"]


class Paused(_Timed):
    type: Literal["pause"]
    paused: bool
    by: int


class Ended(_Timed):
    """The match is over now. A round in progress is scored on the racks as they stand, and a challenge lapses."""

    type: Literal["end"]
    sheet: NotRequired[str]  # The score sheet on which its table is played instead.
    by: NotRequired[int]  # The seat of the organiser who ended it, if they were playing in it.


class Forgot(_Timed):
    """A player was erased or replaced in the earlier events, which have to be read again. They give up `seat`."""

    type: Literal["forget"]
    seat: NotRequired[int]


Dealing = Created | Seated | Started | Dealt
Event = (
    Dealing | Configured | Acted | Hinted | Voted | Rematched | Readied | Accepted | Resumed | Paused | Ended | Forgot
)
_READER: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def read_event(stored: object, version: int) -> Event:
    """Return what the database holds as an event, or refuse it if it is not one."""
    if stored == {}:  # What the log gives for a text that is not a JSON object.
        raise refusal("damaged_match", version=version, cause=Text("refusal.unreadable_event"))
    try:
        event = _READER.validate_python(stored, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        cause = quote(".".join(map(str, first["loc"])) or f"type {first.get('ctx', {}).get('tag')}")
        raise refusal("damaged_match", version=version, cause=cause) from None
    if "at" not in event:
        raise refusal("damaged_match", version=version, cause="at")
    return event


def deals(event: Event) -> TypeGuard[Dealing]:
    return "seed" in event
