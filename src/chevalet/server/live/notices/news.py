"""What a player has to be told about a match, and when. Nothing here reads a clock or does I/O."""

from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from chevalet.match.match import Match
from chevalet.server.live.notices import night

Kind = Literal["turn", "hurry", "stage", "challenge"]
HOUR = 3600
GRACE_SECONDS = 15.0  # A player who is on their way to the table gets there first.
SLOW_SECONDS = HOUR  # From this timer on, nobody is expected to stay at the table.
SHORTEST_WARNED_SECONDS = 120
LONGEST_WARNING_SECONDS = 3 * HOUR


class Told(NamedTuple):
    """What a device last heard of a match: a name for the turn or the event, and any deadline that it was warned of.

    A turn of a live game `is_unheeded` until the player comes back. Those that follow are then no news.
    """

    moment: str | None = None
    deadline: float | None = None
    is_unheeded: bool = False


class Listener(NamedTuple):
    """A player, on a device that has had notices `since` some time. They count as looking until `looks_until`."""

    seat: int
    is_challenged: bool
    zone: ZoneInfo
    since: float
    looks_until: float


class Plan(NamedTuple):
    """Send a notice of this `kind`, if there is one. Then the device has been `told`, until it is time `again_at`."""

    told: Told
    kind: Kind | None = None
    again_at: float | None = None


class _News(NamedTuple):
    kind: Kind
    moment: str
    at: float


def is_live(match: Match) -> bool:
    return 0 < (match.setup["turn_seconds"] or 0) < SLOW_SECONDS


def deadline_of(match: Match, seat: int) -> float | None:
    return match.runs_out_at if match.turn == seat else None


def plan(match: Match, listener: Listener, told: Told, now: float) -> Plan:
    is_looking = listener.looks_until > now
    told = told._replace(is_unheeded=told.is_unheeded and not is_looking)
    if (news := _news(match, listener, told)) is None:
        return Plan(told)
    # A turn stays news until it is played. The rest is known to whoever has come to the table.
    is_known = news.at < listener.since or (news.kind != "turn" and is_looking)
    if is_known and news.moment != told.moment:
        told = Told(news.moment)
    is_new, deadline = news.moment != told.moment, deadline_of(match, listener.seat)
    was_warned = not is_new and told.deadline is not None and (told.deadline == deadline or told.is_unheeded)
    warn_at = None if was_warned or deadline is None else _warning_time(match, deadline, listener.zone)
    first_at = news.at if is_new else warn_at
    if first_at is None or (deadline and deadline <= now):
        return Plan(told)
    at = night.by_day(max(first_at, news.at + GRACE_SECONDS, listener.looks_until, now), listener.zone)
    if at > now:
        return Plan(told, again_at=at)
    told = Told(news.moment, is_unheeded=news.kind == "turn" and is_live(match))
    if warn_at and warn_at <= now:
        return Plan(told._replace(deadline=deadline), "hurry")
    return Plan(told, news.kind, warn_at)


def _news(match: Match, listener: Listener, told: Told) -> _News | None:
    seat = listener.seat
    if match.has_ended or match.is_together or sum(bool(it.token) for it in match.seats) < 2:
        return None
    if listener.is_challenged:
        return _News("challenge", "challenge", match.created_at)
    turn = None
    if match.turn == seat and not match.seats[seat].bot and not match.is_paused:
        moment = told.moment if told.moment and told.is_unheeded else f"turn {match.rounds.version}"
        turn = _News("turn", moment, match.clock.acted_at)
    if match.hosting.tournament and told.moment is None and not match.results and not match.stakes[seat].has_moved:
        return _News("stage", turn.moment if turn else "stage", match.created_at)
    return turn


def _warning_time(match: Match, deadline: float, zone: ZoneInfo) -> float | None:
    """Warn when a quarter of the time is left. If the morning would be too late, do it the evening before."""
    seconds = match.turn_seconds or 0
    if seconds < SHORTEST_WARNED_SECONDS:
        return None
    at = deadline - min(seconds / 4, LONGEST_WARNING_SECONDS)
    if is_live(match) or not (dark := night.around(at, zone)):
        return at
    dusk, dawn = dark
    return dawn if dawn + HOUR <= deadline else dusk - HOUR
