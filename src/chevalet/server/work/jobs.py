"""What the workers do. An answer that may be large goes back as JSON, which the server only has to pass on."""

import time
from collections.abc import Sequence
from typing import Any

import orjson

from chevalet import records
from chevalet.core.state import Action
from chevalet.games import Kits
from chevalet.kit import Kit
from chevalet.match import due
from chevalet.match.events import Event, read_event
from chevalet.match.log import erasure, replaying
from chevalet.match.log.record import record
from chevalet.match.match import Match
from chevalet.server.db.stored import parsed
from chevalet.study.review import rounds
from chevalet.study.solve.solutions import hint_json

# After a long gap, watchers are told of this many of the changes that they missed.
CATCH_UP = 8


def choice(match: Match) -> tuple[Action, float]:
    """Return the action of a bot or of the timer, and the seconds that choosing it took."""
    began = time.perf_counter()
    return due.choose(match), time.perf_counter() - began


def hint(kit: Kit, position: Any, stage: int, language: str) -> object:
    return hint_json(kit.solver.hint(position), stage, language)


def review(text: bytes, number: int, kits: Kits) -> bytes:
    return orjson.dumps(rounds.review(records.loads(text, kits), number, kits))


def _events(log: Sequence[str]) -> list[Event]:
    return [read_event(parsed(text), version) for version, text in enumerate(log, 1)]


def replay(log: Sequence[str], match_id: str, kits: Kits, known: Match | None) -> list[Match] | None:
    """Return the latest few states that the events lead through, or None if one of them rewrote those before."""
    stored = [parsed(text) for text in log]
    if known and any(event.get("type") == "forget" for event in stored):
        return None
    return replaying.replay(match_id, kits, known, stored, CATCH_UP)


def record_of(log: Sequence[str], match: Match) -> bytes:
    return orjson.dumps(record(match, _events(log)))


def erase(
    log: Sequence[str], match_id: str, kits: Kits, player_id: str
) -> tuple[Match, dict[int, Event], set[str], int | None] | None:
    """Return the match without a player, the events that this changes, their names and their seat, if it has them."""
    events = _events(log)
    erased, names, seat = erasure.erase(events, player_id)
    changed = _changed(events, erased)
    return (replaying.replay(match_id, kits, None, erased, 1)[-1], changed, names, seat) if changed else None


def replace_player(
    log: Sequence[str], match_id: str, kits: Kits, old_id: str, new_id: str
) -> tuple[Match, dict[int, Event], bool] | None:
    """Return the match with one player for another, the events that this changes, and whether it had named both."""
    events = _events(log)
    replaced = erasure.replace(events, old_id, new_id)
    changed, had_both = _changed(events, replaced), erasure.replace(events, new_id, old_id) != events
    return (replaying.replay(match_id, kits, None, replaced, 1)[-1], changed, had_both) if changed else None


def _changed(events: Sequence[Event], rewritten: Sequence[Event]) -> dict[int, Event]:
    return {at: new for at, (old, new) in enumerate(zip(events, rewritten, strict=True), 1) if old != new}
