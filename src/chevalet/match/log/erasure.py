"""Taking a player out of a log, or putting another in their place, so that it still replays to the same game."""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from chevalet.core.bots.cast import NO_NAME
from chevalet.match.events import Event
from chevalet.match.seating.seats import Seat, StoredSeat, renumbering, vacated

NOBODY = "deleted"  # In place of the id, since a match that was dealt to a player goes on counting for the others.


class Erasure(NamedTuple):
    """The whole log without the player, the names that they went by, and the seat that they still hold."""

    events: list[Event]
    names: set[str]
    seat: int | None


def erase(events: Sequence[Event], player_id: str) -> Erasure:
    erased, names = deepcopy(list(events)), set()
    current, past = _tenures(erased)
    seat = next((at for at, tenure in enumerate(current) if tenure[-1].get("player") == player_id), None)
    for tenure in current + past:
        if not any(stored.get("player") == player_id for stored in tenure):
            continue
        # This includes the seat as it was before they claimed it, and leaves it as another player took it over.
        for stored in tenure:
            if stored.get("player") in (player_id, None):
                names.add(stored["name"] or NO_NAME)
                stored["name"] = NO_NAME
                if "player" in stored:
                    stored["player"] = NOBODY
                stored.pop("face", None)
    return Erasure(erased, names, seat)


def replace(events: Sequence[Event], old_id: str, new_id: str) -> list[Event]:
    """Return the log with one player in place of another."""
    replaced = deepcopy(list(events))
    current, past = _tenures(replaced)
    for tenure in current + past:
        for stored in tenure:
            if stored.get("player") == old_id:
                stored["player"] = new_id
    return replaced


def _tenures(events: Sequence[Event]) -> tuple[list[list[StoredSeat]], list[list[StoredSeat]]]:
    """Group the stored seats by who sat in them: first those that last to this day, by seat, then the others."""
    current: list[list[StoredSeat]] = []
    past: list[list[StoredSeat]] = []
    for event in events:
        if event["type"] == "create":
            current = [[seat] for seat in event["seats"]]
        elif event["type"] == "start":
            current = [current[at] for at in renumbering([Seat(**tenure[-1]) for tenure in current])]
        elif event["type"] == "seat" and event["as"]["token"] and current[event["seat"]][-1]["token"]:
            current[event["seat"]].append(event["as"])
        elif event["type"] == "seat":
            past.append(current[event["seat"]])
            current[event["seat"]] = [event["as"]]
        elif event["type"] == "forget" and "seat" in event:
            past.append(current[event["seat"]])
            current[event["seat"]] = [vacated(is_dealt=False).to_json()]
    return current, past
