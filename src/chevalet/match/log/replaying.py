"""A match from its stored events, in a time that grows only with their number."""

from collections.abc import Sequence
from dataclasses import replace

from chevalet.core.state import Move
from chevalet.games import Kits
from chevalet.match.events import read_event
from chevalet.match.match import Match
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text

# No rule looks further back than one move of each seat.
MOVES_NEEDED = 8


def replay(match_id: str, kits: Kits, match: Match | None, stored: Sequence[object], last: int) -> list[Match]:
    """Return the `last` few states that the events lead through."""
    # Each action copies its round's history, so the older moves wait here until the round or the replay ends.
    older: list[Move] = []
    for event in stored[:-last]:
        match = after(match_id, kits, match, event)
        if match.state and not match.state.over and len(history := match.state.history) > 8 * MOVES_NEEDED:
            older += history[:-MOVES_NEEDED]
            match = _with_history(match, history[-MOVES_NEEDED:])
        elif match.state and match.state.over:
            match, older = _with_moves(match, older), []
    matches = [_with_moves(match, older)] if match else []
    for event in stored[-last:]:
        matches.append(after(match_id, kits, matches[-1] if matches else None, event))
    return matches[-last:]


def after(match_id: str, kits: Kits, match: Match | None, stored: object) -> Match:
    """Apply a stored event, or refuse the match as damaged if it is not an event or cannot have happened."""
    version = match.version + 1 if match else 1
    try:
        event = read_event(stored, version)
        return match.after(event) if match else Match.created(match_id, event, kits)
    except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError) as error:
        if isinstance(error, ChevaletError) and error.code == "damaged_match":
            raise
        cause = error.text if isinstance(error, ChevaletError) else Text("refusal.impossible_event")
        raise refusal("damaged_match", version=version, cause=cause) from None


def _with_moves(match: Match, older: Sequence[Move]) -> Match:
    return _with_history(match, (*older, *match.state.history)) if older and match.state else match


def _with_history(match: Match, history: tuple[Move, ...]) -> Match:
    assert match.state is not None
    state = replace(match.state, history=history)
    return match._replace(rounds=match.rounds._replace(state=state, ended=state if state.over else match.rounds.ended))
