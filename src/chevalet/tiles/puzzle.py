"""The daily puzzle: a table, and a rack that can be laid whole but not by plain additions."""

from itertools import count

from chevalet.core.deal import shuffled, unbox
from chevalet.core.kit import Lesson
from chevalet.core.pieces import Pieces
from chevalet.core.state import EMPTY_TABLE
from chevalet.tiles.bots import plain_play
from chevalet.tiles.rules import Position, Rules
from chevalet.tiles.solver import best_play

TABLE_FROM, RACK_FROM = 36, 9
RACK_SIZES = range(4, 8)
# The grade is named by the fewest table melds that a solution has to change.
GRADES = {2: "easy", 3: "easy", 4: "medium", 5: "hard", 6: "hard"}


def puzzle(day: str) -> Lesson:
    """Return the puzzle of a day, whose name is its grade. The same day always gives the same one."""
    rules = Rules()
    for attempt in count():
        tiles = shuffled(unbox(rules.box), day, f"puzzle{attempt}")
        start = best_play(Position(EMPTY_TABLE, Pieces(tiles[:TABLE_FROM]), True, rules))
        play = start and best_play(Position(start.after, Pieces(tiles[-RACK_FROM:]), True, rules), tidy=True)
        if play and len(play.laid) in RACK_SIZES and (grade := GRADES.get(len(play.before) - play.untouched)):
            plain = plain_play(Position(play.before, play.laid, True, rules))
            if plain is None or len(plain.laid) < len(play.laid) - 1:
                break
    assert play and grade
    return Lesson(grade, str(play.before), str(play.laid), lay=len(play.laid))
