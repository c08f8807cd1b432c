"""How long a match's log may grow. No seat can use up what another needs, and a full match can still be ended."""

from chevalet.match.chores import asker_of_chore
from chevalet.match.commands import Change
from chevalet.match.events import Event
from chevalet.match.match import Match
from chevalet.records import MAX_ACTIONS
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

MAX_EVENTS = 50_000
MAX_CHORES = 1000  # Of one seat.


def bounded(match: Match, change: Change) -> Change:
    """Return a change, or refuse it. Play past a limit ends the match instead, on the racks as they are."""
    event, is_full = change.event, match.version >= MAX_EVENTS
    if event["type"] == "action" and match.state and len(match.state.history) >= MAX_ACTIONS:
        return Change({"type": "end"})
    if is_full and event["type"] in ("action", "deal"):
        return Change({"type": "end"})
    if _only_winds_down(match, event):
        return change
    if is_full:
        raise refusal("log_full", limit=MAX_EVENTS)
    asker = asker_of_chore(event, match.host)
    if asker is not None and match.chores.of(asker) >= MAX_CHORES:
        raise ChevaletError("log_full", Text("refusal.too_many_chores", limit=MAX_CHORES))
    return change


def _only_winds_down(match: Match, event: Event) -> bool:
    """These cannot be repeated without an event that is counted."""
    if event["type"] == "seat":
        old, new = match.seats[event["seat"]], event["as"]
        return bool(old.token) and not new["token"]
    return event["type"] in ("end", "rematch", "accept") or (event["type"] == "pause" and not event["paused"])
