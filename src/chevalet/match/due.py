"""What is due next without a player's asking: a bot's action, the timer's, or the end of a match that was put aside.

A host waits until `due_at`, calls `choose` (which may take long), waits until `shown_at`, and appends what `change`
returns. Both times follow from the log, so a host that takes a match over keeps to them.
"""

import logging

from chevalet.core.state import Action, MatchScore
from chevalet.match import commands, manners
from chevalet.match.commands import Change
from chevalet.match.match import Match

CLOCKS_DIFFER_SECONDS = 5  # By how much another host's clock may be ahead, without this one's having been set back.
log = logging.getLogger(__name__)


def bot_to_act(match: Match) -> str | None:
    return None if match.turn is None else match.seats[match.turn].bot


def due_at(match: Match) -> float | None:
    """Return when the host has to act: for a bot, for a player whose time runs out, or to let it lapse."""
    if bot_to_act(match) and not match.is_paused:
        return match.clock.acted_at + match.setup["bot_seconds"]
    return match.runs_out_at or match.lapses_at


def lapse(match: Match, playable_since: float, now: float) -> Change | None:
    """End a match that has been put aside for too long. If its time came while it could not be played, wait again."""
    if match.lapses_at is None or match.lapses_at > now or due_at(match) != match.lapses_at:
        return None
    return Change({"type": "resume"} if match.state and match.lapses_at < playable_since else {"type": "end"})


def choose(match: Match) -> Action:
    """Return the action of the bot whose turn it is, or the one that the timer makes for a person."""
    assert match.state is not None
    kit, seat = match.kit, match.state.turn
    scores, setup = [result.scores for result in match.results], match.setup
    so_far = MatchScore.after(scores, len(match.seats), setup["rounds"], setup.get("target"))
    view = kit.game.view(match.state, seat)._replace(match=so_far)
    if bot := bot_to_act(match):
        try:
            action = kit.solver.tidied(view.position, kit.bots[bot]().choose(view))
            kit.game.apply(match.state, seat, action)
            return action
        except Exception:  # A faulty bot must not hold up the people at its match.
            log.exception("bot failed", extra={"bot": bot, "game": kit.game.name})
    idle = kit.game.idle_action(view)
    # The penalty is for a person who let their time run out, and not for the seat of a bot that failed.
    return Action.draw() if bot and idle.source == "penalty" else idle


def shown_at(match: Match, action: Action) -> float:
    """Return when to make an action that is due. An animal thinks for longer over a big move."""
    due = due_at(match)
    assert due is not None
    return due + manners.extra_seconds(match, action)


def change(match: Match, seen: Match, action: Action, playable_since: float, now: float) -> Change | None:
    """Make the action that was chosen for the match as `seen`, unless it has been overtaken since."""
    is_same = match.rounds.version == seen.rounds.version and bot_to_act(match) == bot_to_act(seen)
    if match.turn is None or not is_same or due_at(match) != due_at(seen):
        return None
    if bot_to_act(match):
        return commands.acting(match.turn, action)
    return resume(match, playable_since, now) or commands.time_out(match.turn, action)


def resume(match: Match, playable_since: float, now: float) -> Change | None:
    """Start a turn's time again, if its timer ran while it could not be played, or if the clock was set back."""
    clock = match.clock
    was_interrupted = match.runs_out_at is not None and clock.turn_began_at < playable_since
    is_ahead = due_at(match) is not None and max(clock.acted_at, clock.turn_began_at) > now + CLOCKS_DIFFER_SECONDS
    return Change({"type": "resume"}) if was_interrupted or is_ahead else None
