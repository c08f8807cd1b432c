"""What happened to the people at a match, kept so that one who was not looking can still be told."""

from typing import Literal

from typing_extensions import TypedDict

NoticeKind = Literal["timeout", "stand_in", "seat_back", "removed", "left", "dealt", "rematch"]
MOST_SHOWN = 12
_OWED = ("timeout", "stand_in")


class Notice(TypedDict):
    """`seat` is whom it happened to, or who asked for a deal or a rematch, and `name` their name at the time.

    `by` is the seat that did it, if another did.
    """

    version: int
    kind: NoticeKind
    seat: int
    by: int | None
    name: str | None


def with_notice(notices: tuple[Notice, ...], new: Notice) -> tuple[Notice, ...]:
    """Add a notice, in place of any earlier one of its kind about its seat."""
    return (*[it for it in notices if (it["kind"], it["seat"]) != (new["kind"], new["seat"])], new)


def notices_for(notices: tuple[Notice, ...], seat: int | None) -> list[Notice]:
    """Return the latest few, oldest first. What was played in a seat's place is always among those that it gets."""
    if len(notices) <= MOST_SHOWN:
        return list(notices)
    by_importance = sorted(notices, key=lambda it: (it["seat"] == seat and it["kind"] in _OWED, it["version"]))
    return sorted(by_importance[-MOST_SHOWN:], key=lambda it: it["version"])
