"""A notice, as a device shows it and as its push service keeps it. It names people and a game, and never a piece."""

import hashlib
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import orjson

from chevalet.match.match import Match
from chevalet.server.live.notices import night
from chevalet.server.live.notices.news import HOUR, Kind, deadline_of, is_live
from chevalet.support.text import Text, catalogue, quote

LIVE_SECONDS, SLOW_SECONDS = HOUR, 7 * 24 * HOUR  # How long a notice with no deadline waits for a device that is off.


class Reader(NamedTuple):
    """`waiting` is the number for the badge. On a device that `is_shared`, a notice says whom it is for."""

    seat: int
    language: str
    zone: ZoneInfo
    waiting: int
    is_shared: bool


class Message(NamedTuple):
    """`content` is for `notices-worker.js`. It is kept for `ttl` seconds, or until another has its `topic`."""

    content: bytes
    topic: str
    ttl: int
    is_urgent: bool


def compose(kind: Kind, match: Match, reader: Reader, now: float) -> Message:
    """Names are cut short, so the content is always far below the 3,993 bytes that every service must take."""
    deadline = deadline_of(match, reader.seat)
    title = Text(f"push.{kind}", name=quote(match.name_of(match.host)))
    if reader.is_shared:
        title = Text("push.for_player", name=quote(match.name_of(reader.seat)), title=title)
    lines = [_about(match, reader)]
    if deadline and not is_live(match):
        lines.append(_play_before(deadline, reader))
    content = {
        "table": match.id,
        "title": title.render(reader.language),
        "body": "\n".join(lines),
        "language": reader.language,
        "waiting": reader.waiting,
        "night": [night.BEGINS, night.ENDS],
    }
    stale_at = match.lapses_at if kind == "challenge" else deadline
    lifetime = stale_at - now if stale_at else LIVE_SECONDS if is_live(match) else SLOW_SECONDS
    is_urgent = kind == "hurry" or is_live(match) or lifetime <= HOUR
    # The service can read the topic, and a match's id would let it in. Apple's must be valid base 64, as this is.
    topic = hashlib.sha256(f"topic {match.id}".encode()).hexdigest()[:32]
    return Message(orjson.dumps(content), topic, max(0, int(lifetime)), is_urgent)


def _about(match: Match, reader: Reader) -> str:
    from babel.lists import format_list  # A server that sends no notice starts sooner without it.

    others = [quote(it.name) for at, it in enumerate(match.seats) if it.token and at != reader.seat]
    names = format_list(others, locale=reader.language)
    game = catalogue("common", reader.language)[f"game.{match.setup['game']}"]
    return Text("push.about", table=quote(match.hosting.name or game), names=names).render(reader.language)


def _play_before(deadline: float, reader: Reader) -> str:
    from babel.dates import format_date, format_time

    local = datetime.fromtimestamp(deadline, reader.zone)
    day, hour = format_date(local, "EEEE", reader.language), format_time(local, "short", locale=reader.language)
    return Text("push.before", day=day, hour=hour).render(reader.language)
