"""What the workers do. An answer that may be large goes back as JSON, which the server only has to pass on."""

import time
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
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
from chevalet.study import puzzles
from chevalet.study.review import coach, rounds
from chevalet.study.review.turns import Replay
from chevalet.study.solve.solutions import hint_json
from chevalet.support.errors import MalformedInput
from chevalet.support.jsondata import parse_object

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


def _replay(text: bytes, number: int, kits: Kits) -> Replay:
    game, played = records.one_round(text, number)
    return Replay(kits[game], played)


def seat_report(text: bytes, number: int, seat: int, language: str, kits: Kits) -> coach.SeatReport:
    return coach.Coach(_replay(text, number, kits), seat, language).report()


def verdict(text: bytes, number: int, action: int, language: str, kits: Kits) -> coach.TurnVerdict:
    replay = _replay(text, number, kits)
    return coach.Coach(replay, replay.decision(action).view.seat, language).verdict(action)


def trial(text: bytes, number: int, action: int, tried: str, kits: Kits) -> coach.Trial:
    replay = _replay(text, number, kits)
    return coach.Coach(replay, replay.decision(action).view.seat).trial(action, parse_object(tried))


@lru_cache(maxsize=32)
def daily_puzzle(kit: Kit, day: date, language: str) -> puzzles.PuzzleJson:
    return puzzles.daily(kit, day, language)


@lru_cache(maxsize=256)
def series_puzzle(kit: Kit, key: str, language: str) -> puzzles.PuzzleJson:
    grade, _, seed = key.partition("-")
    return puzzles.of_series(kit, int(grade), seed, language)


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


def missed_chances(kit: Kit, text: bytes, number: int, seat: int) -> list[puzzles.MissedChance]:
    try:
        _, played = records.one_round(text, number)
    except MalformedInput:  # This round is too long to be read.
        return []
    return list(puzzles.missed_chances(kit, played, seat))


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
