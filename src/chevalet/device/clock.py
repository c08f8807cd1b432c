"""Bots and timers. They move only while a page shows their match, and asks what is next."""

from pydantic import BaseModel

from chevalet.core.state import Action
from chevalet.device import logs
from chevalet.device.asking import Request
from chevalet.match import due
from chevalet.match.match import Match

_chosen: dict[tuple[str, int], Action] = {}  # For the one match and version that was last due.


class Watching(BaseModel):
    """The page has shown a match without a break `since` a time, and has seen that `version` of it."""

    since: float
    version: int


async def advance(request: Request, match_id: str, watching: Watching) -> tuple[Match, float | None]:
    """Do what is due, and say in how many seconds to ask again. The page is told its news before a bot thinks."""
    since = min(watching.since, request.clock())
    match = await logs.change(request, match_id, lambda it: due.resume(it, since, request.clock()))
    if match.is_paused or not (due.bot_to_act(match) or match.runs_out_at):
        return match, None
    if match.version != watching.version:
        return match, 0
    action = _choice(match)
    if (seconds := due.shown_at(match, action) - request.clock()) > 0:
        return match, seconds
    return await logs.change(request, match_id, lambda it: due.change(it, match, action, since, request.clock())), 0


def _choice(match: Match) -> Action:
    """A bot thinks during its pause, and not after it."""
    if (key := (match.id, match.version)) not in _chosen:
        match.game.word_list(match.rules)  # A bot that lacked its list would only draw.
        _chosen.clear()
        _chosen[key] = due.choose(match)
    return _chosen[key]
