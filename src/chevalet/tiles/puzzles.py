"""Puzzles of tiles: a table, and a rack that can be laid whole."""

from dataclasses import replace
from functools import lru_cache

from chevalet.core.deal import shuffled, unbox, unseen
from chevalet.core.melds import MeldReader
from chevalet.core.pieces import Meld, Pieces, Table, holds, minus
from chevalet.core.puzzles.making import Dice, PuzzleMaker, WayOut
from chevalet.core.puzzles.melds import random_meld, random_rungs, with_added
from chevalet.core.state import EMPTY_TABLE
from chevalet.support.errors import malformed
from chevalet.tiles.bots.baselines import plain_play
from chevalet.tiles.rules import JOKER, Position, Rules
from chevalet.tiles.solver import best_play

DAILY_CHANGES = range(2, 7)  # The fewest table melds that a solution of a daily puzzle has to change.
TABLE_FROM, RACK_FROM = 36, 9
RACK_SIZES = range(4, 8)
DAILY_ATTEMPTS = 1000

# For each grade of the series: the melds on the table, the fewest tiles on the rack, and the most pairs among them.
# A pair that borrows its third tile is the easiest trick to come by, and would be the only one if it were not rationed.
SIZES = {1: (3, 3, 2), 2: (4, 1, 1), 3: (4, 3, 1), 4: (5, 3, 1), 5: (6, 3, 1), 6: (7, 4, 2), 7: (8, 4, 2)}
LARGEST_RACK = 7
HANDFULS = 40  # Those that are tried on one table.
# The search for plain additions follows at most this many racks. A rack of seven tiles has only 128 parts.
MOST_RACKS = 500


@lru_cache(maxsize=8)
def _of_the_day(day: str) -> tuple[Table, Pieces]:
    """Return a day's table and rack. The same day always gives the same ones."""
    rules = Rules()
    for attempt in range(DAILY_ATTEMPTS):
        tiles = shuffled(unbox(rules.box), day, f"puzzle{attempt}")
        start = best_play(Position(EMPTY_TABLE, Pieces(tiles[:TABLE_FROM]), True, rules))
        play = start and best_play(Position(start.after, Pieces(tiles[-RACK_FROM:]), True, rules), tidy=True)
        if play and len(play.laid) in RACK_SIZES and len(play.before) - play.untouched in DAILY_CHANGES:
            plain = plain_play(Position(play.before, play.laid, True, rules))
            if plain is None or len(plain.laid) < len(play.laid) - 1:
                return play.before, play.laid
    raise malformed("no_puzzle")


class TilePuzzles(PuzzleMaker):
    """Grade 1 needs only new melds and additions. Any other grade is one more than the melds that must change."""

    ATTEMPTS = 80

    def way_out(self, position: Position) -> WayOut | None:
        play = best_play(position, tidy=True) if _lays_all(position) else None
        if play is None or len(play.laid) < len(position.rack):
            return None
        changed = len(play.before) - play.untouched
        grade = 1 if not changed or is_plain(position) else min(changed + 1, max(SIZES))
        return WayOut(position, play, grade, play.proof == "exact")

    def daily(self, rules: Rules, day: str) -> WayOut:
        found = self.way_out(Position(*_of_the_day(day), True, rules))
        assert found is not None
        return found

    def attempt(self, rules: Rules, grade: int, dice: Dice) -> WayOut | None:
        """Lay out a table, then fill the rack with a tile or two at a time for as long as it can all be laid."""
        melds, fewest_tiles, pairs = SIZES[grade]
        rungs = random_rungs(rules.reader, dice.pick((6, 7)), dice)
        position = Position(_random_table(rules, rungs, melds, grade > 1, dice), Pieces(), True, rules)
        spare, found = Pieces(unseen(rules.box, *position.table)), None
        for _ in range(HANDFULS):
            size = dice.pick((1, 1, 2)) if pairs else 1
            handful = Pieces(dice.mixed(random_meld(rules.reader, rungs, 3, dice))[:size])
            larger = replace(position, rack=Pieces(sorted(position.rack + handful)))
            if len(larger.rack) > LARGEST_RACK or not holds(spare, larger.rack) or not _lays_all(larger):
                continue
            # Above the first grade, tiles that can simply be added would only pad the rack.
            if grade > 1 and is_plain(replace(position, rack=handful)):
                continue
            way = self.way_out(larger)
            if way and way.changed and way.grade <= grade:
                position, found, pairs = larger, way, pairs - (size == 2)
                if way.grade == grade and len(larger.rack) >= fewest_tiles:
                    break
        return found if len(position.rack) >= fewest_tiles else None


def is_plain(position: Position) -> bool:
    """Say whether the rack can be laid by additions to the table's melds, and new melds of its own."""
    racks = {Pieces(sorted(position.rack))}
    for meld in position.table:
        additions = _additions(position.rules.reader, meld, position.rack)
        racks |= {minus(rack, added) for rack in racks for added in additions if holds(rack, added)}
        racks = set(sorted(racks, key=lambda rack: (len(rack), rack))[:MOST_RACKS])
    return any(not rack or _lays_all(replace(position, table=EMPTY_TABLE, rack=rack)) for rack in racks)


def _additions(reader: MeldReader, meld: Meld, rack: Pieces) -> set[Pieces]:
    """Return each part of the rack that can be added to a meld."""
    seen, waiting = {meld}, [meld]
    while waiting:
        shorter = waiting.pop()
        tiles = set(minus(rack, minus(shorter, meld)))
        longer = {it for tile in tiles for it in with_added(reader, shorter, tile)} - seen
        seen |= longer
        waiting += longer
    return {Pieces(sorted(minus(it, meld))) for it in seen - {meld}}


def _lays_all(position: Position) -> bool:
    play = best_play(position)
    return play is not None and len(play.laid) == len(position.rack)


def _random_table(rules: Rules, rungs: range, size: int, may_have_joker: bool, dice: Dice) -> Table:
    melds: list[Meld] = []
    for _ in range(4 * size):
        meld = random_meld(rules.reader, rungs, dice.pick((3, 3, 3, 4, 4, 5)), dice)
        if len(melds) < size and meld not in melds and holds(unseen(rules.box, *melds), meld):
            melds.append(meld)
    if may_have_joker and dice.pick((True, False)):
        hidden = dice.pick(melds[0])
        melds[0] = Meld([JOKER if tile == hidden else tile for tile in melds[0]])
    return Table(dice.mixed(melds))
