"""How often each seat has asked for what is not play, and could be asked for without end."""

from collections.abc import Mapping
from typing import NamedTuple

from chevalet.match.events import Event


class Chores(NamedTuple):
    """For each seat, the changes of seats and of setup, the pauses and the votes on words, that it has asked for."""

    counts: Mapping[int, int] = {}

    def of(self, seat: int) -> int:
        return self.counts.get(seat, 0)

    def counting(self, asker: int) -> "Chores":
        return Chores({**self.counts, asker: self.of(asker) + 1})

    def cleared(self, seat: int) -> "Chores":
        return Chores({**self.counts, seat: 0})

    def renumbered(self, moved: Mapping[int, int]) -> "Chores":
        return Chores({moved[at]: count for at, count in self.counts.items() if at in moved})


def asker_of_chore(event: Event, host: int) -> int | None:
    """Return the seat that asked for an event, if it is a chore."""
    if event["type"] == "seat" or event["type"] == "pause":
        return event.get("by")
    if event["type"] == "word":
        return event["seat"]
    return host if event["type"] == "setup" else None
