"""What happened to the people at a match, kept so that one who was not looking can still be told."""

from collections.abc import Mapping
from typing import Literal, NotRequired

from typing_extensions import TypedDict

NoticeKind = Literal[
    "timeout", "stand_in", "seat_back", "removed", "left", "dealt", "rematch", "relinked", "paused", "resumed", "rules"
]
MOST_SHOWN = 12
_OWED = ("timeout", "stand_in", "rules")


class Notice(TypedDict):
    """`seat` is whom it happened to, or who asked for a deal, a rematch or a pause, and `name` their name at the time.

    `by` is the seat that did it, if another did. If a timeout left the player with more tiles, `drawn` counts them.
    """

    version: int
    kind: NoticeKind
    seat: int
    by: int | None
    name: str | None
    drawn: NotRequired[int]


def with_notice(notices: tuple[Notice, ...], new: Notice) -> tuple[Notice, ...]:
    """Add a notice, in place of any earlier one of its kind about its seat."""
    return (*[it for it in notices if (it["kind"], it["seat"]) != (new["kind"], new["seat"])], new)


def renumbered(notices: tuple[Notice, ...], moved: Mapping[int, int]) -> tuple[Notice, ...]:
    return tuple(
        {**it, "seat": moved[it["seat"]], "by": None if it["by"] is None else moved.get(it["by"])}
        for it in notices
        if it["seat"] in moved
    )


def notices_for(notices: tuple[Notice, ...], seat: int | None) -> list[Notice]:
    """Return the latest few, oldest first. New links, and what was played in a seat's place, are always among them."""

    def is_owed(notice: Notice) -> bool:
        return notice["kind"] == "relinked" or (notice["seat"] == seat and notice["kind"] in _OWED)

    by_importance = sorted(notices, key=lambda it: (is_owed(it), it["version"]))
    return sorted(by_importance[-MOST_SHOWN:], key=lambda it: it["version"])
