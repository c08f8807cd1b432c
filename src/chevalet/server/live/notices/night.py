"""A player's night, during which nothing is sent."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

BEGINS, ENDS = 22, 8  # Hours of their clock.


def around(moment: float, zone: ZoneInfo) -> tuple[float, float] | None:
    """Return the start and the end of the night in which a moment falls, if it falls in one."""
    local = datetime.fromtimestamp(moment, zone)
    if ENDS <= local.hour < BEGINS:
        return None
    eve = local.date() - timedelta(days=local.hour < ENDS)
    start, end = datetime.combine(eve, time(BEGINS), zone), datetime.combine(eve + timedelta(days=1), time(ENDS), zone)
    return start.timestamp(), end.timestamp()


def by_day(moment: float, zone: ZoneInfo) -> float:
    """Put off until morning a moment that falls in the night."""
    night = around(moment, zone)
    return night[1] if night else moment
