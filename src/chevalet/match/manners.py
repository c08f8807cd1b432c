"""How the animals behave at a table: how long they think, and when they react.

A reaction follows from the match's id and the moves that everybody saw. So it tells nothing about a rack, and every
server works out the same one.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core.bots.cast import FIRST_NAMES
from chevalet.core.state import Action, Move
from chevalet.match.match import Match
from chevalet.match.views.shapes import ReactionName

PLAIN_EFFORT = 3  # One new meld of three pieces takes no longer than a draw.
LONGEST_EXTRA = 1.5  # Times the table's `bot_seconds`.
BIG_PLAY = 6  # Pieces.
LONG_WAIT = 4  # Draws in a row.
QUIET_TURNS = 4  # Of each seat, after a reaction.


class Reaction(NamedTuple):
    seat: int
    name: ReactionName


def extra_seconds(match: Match, action: Action) -> float:
    """Return how much longer than `bot_seconds` the seat whose turn it is thinks before an action."""
    assert match.state is not None
    if action.table is None or match.seats[match.state.turn].kind not in FIRST_NAMES:
        return 0
    before = match.state.table
    laid = len(action.table.pieces) - len(before.pieces)
    changed = sum(meld not in action.table for meld in before)
    return match.setup["bot_seconds"] * min(LONGEST_EXTRA, max(0, laid + changed - PLAIN_EFFORT) / 4)


def reaction(match: Match) -> Reaction | None:
    """Return what an animal says to the match's latest event, which is seldom anything."""
    state = match.state
    if state is None or not state.history or match.rounds.version != match.version or match.rounds.were_ended:
        return None
    animals = [at for at, seat in enumerate(match.seats) if seat.kind in FIRST_NAMES]
    if not animals:
        return None
    moves = state.history
    if state.over:
        return _to_the_result(match, animals, moves)
    if not (said := _to_a_move(match, animals, moves)):
        return None
    quiet = QUIET_TURNS * len(match.seats) * (2 if match.game.has_discard else 1)
    earlier = range(max(1, len(moves) - quiet), len(moves))
    return None if any(_to_a_move(match, animals, moves[:count]) for count in earlier) else said


def _to_the_result(match: Match, animals: Sequence[int], moves: Sequence[Move]) -> Reaction | None:
    has_a_person_won = any(match.seats[at].is_played_by_person for at in match.results[-1].winners)
    luck, speaker = _dice(match, animals, moves)
    return Reaction(speaker, "bravo") if has_a_person_won and luck < 1 / 2 else None


def _to_a_move(match: Match, animals: Sequence[int], moves: Sequence[Move]) -> Reaction | None:
    move, (luck, speaker) = moves[-1], _dice(match, animals, moves)
    is_a_persons = match.seats[move.seat].is_played_by_person
    if len(move.laid) >= BIG_PLAY:
        if is_a_persons and luck < 1 / 2:
            return Reaction(speaker, "wow" if luck < 1 / 4 else "bravo")
        return Reaction(move.seat, "laugh") if move.seat in animals and luck < 1 / 6 else None
    if move.kind == "take" and len(moves) > 1 and luck < 1 / 5:
        thrower = moves[-2].seat
        if is_a_persons and thrower in animals:
            return Reaction(thrower, "oops")
        if move.seat in animals and match.seats[thrower].is_played_by_person:
            return Reaction(move.seat, "thanks")
    if move.seat in animals and luck < 1 / 10:
        own = [it.kind for it in moves if it.seat == move.seat]
        return Reaction(move.seat, "think") if own[-LONG_WAIT:] == ["draw"] * LONG_WAIT else None
    return None


def _dice(match: Match, animals: Sequence[int], moves: Sequence[Move]) -> tuple[float, int]:
    """Return a number in [0, 1) and one of the animals, which look random and are the same on every server."""
    rest, chosen = divmod(zlib.crc32(f"{match.id} {match.round} {len(moves)}".encode()), len(animals))
    return rest % 1000 / 1000, animals[chosen]
