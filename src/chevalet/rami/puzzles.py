"""Puzzles of rami: a hand that can go out, with the right additions, exchanges of jokers and discard."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice

from chevalet.core.melds import SHORTEST
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.puzzles.making import GRADES, Dice, PuzzleMaker, WayOut
from chevalet.core.puzzles.melds import random_meld, random_rungs, with_added
from chevalet.core.state import put
from chevalet.rami.rules import JOKER, Position, Rules
from chevalet.rami.solver.best import best_turn, plain_play

# For each grade: the table melds that take cards, the jokers to free among them, and the hand's own melds.
RECIPES = {
    1: ((1, 2), (0,), (1,)),
    2: ((3,), (0,), (1, 2)),
    3: ((1,), (1,), (1, 2)),
    4: ((2,), (1,), (1, 2)),
    5: ((3,), (1, 2), (1, 2)),
    6: ((4,), (1, 2), (1, 2)),
    7: ((5,), (1, 2), (1, 2)),
}
LARGEST_HAND = 14
# The parts of a table that are tried, in search of the smallest that is enough. Eight melds have only 256.
MOST_PARTS = 300


class RamiPuzzles(PuzzleMaker):
    """Grades 1 and 2 free no joker. Any other grade is two more than the melds that must change."""

    ATTEMPTS = 400

    def way_out(self, position: Position) -> WayOut | None:
        play = best_turn(position)
        if not _goes_out(position, play):
            return None
        play, is_least = _least(position, play)
        changed = len(play.before) - play.untouched
        if _goes_out(position, plain_play(position)):
            return WayOut(position, play, 1 if changed <= 2 else 2, is_least)
        return WayOut(position, play, min(changed + 2, GRADES[-1]), is_least)

    def attempt(self, rules: Rules, grade: int, dice: Dice) -> WayOut | None:
        position = _unplayed(rules, grade, dice)
        cards = position.table.pieces + position.rack
        if len(position.rack) > LARGEST_HAND or Counter(cards) - Counter(rules.box):
            return None
        if len(set(position.table)) < len(position.table) or any(map(position.fault, position.table)):
            return None
        found = self.way_out(position)
        return found if found and found.changed and (grade == 1 or found.grade != grade or has_trap(position)) else None


def has_trap(position: Position) -> bool:
    """Say whether a meld or an addition that stares the player in the face would spoil the hand."""
    return any(not _goes_out(it, best_turn(it)) for it in _after_obvious_moves(position))


def _after_obvious_moves(position: Position) -> Iterator[Position]:
    table, hand, reader = position.table, position.rack, position.rules.reader
    naturals = sorted(set(hand) - {JOKER})
    for card in naturals:
        for at, meld in enumerate(table):
            for longer in with_added(reader, meld, card):
                yield replace(position, table=Table(put(table, at, longer)), rack=minus(hand, [card]))
    for cards in combinations(naturals, SHORTEST):
        if readings := reader.readings(Meld(cards)):
            yield replace(position, table=Table([*table, reader.write(readings[0])]), rack=minus(hand, cards))


def _goes_out(position: Position, play: Play | None) -> bool:
    return play is not None and play.discard is not None and 0 < len(play.laid) == len(position.rack) - 1


def _least(position: Position, play: Play) -> tuple[Play, bool]:
    """Return the way out that touches the fewest melds, and whether that is proven.

    No card leaves its meld, so a play that leaves some melds alone is a play on a table without them.
    """
    table = position.table
    everything = set(range(len(table)))
    touched = [at for at, meld in enumerate(table) if sorted(meld) != sorted(play.after[at])]
    needed = [at for at in touched if _is_hopeless(position, _on_part(position, everything - {at}))]
    others = sorted(everything.difference(needed))
    parts = ({*needed, *more} for size in range(len(touched) - len(needed)) for more in combinations(others, size))
    is_exact = True
    for part in islice(parts, MOST_PARTS):
        found = _on_part(position, part)
        if _goes_out(position, found):
            return found, is_exact
        is_exact = is_exact and _is_hopeless(position, found)
    return play, is_exact and next(parts, None) is None


def _is_hopeless(position: Position, best: Play) -> bool:
    return best.proof == "exact" and not _goes_out(position, best)


def _on_part(position: Position, part: set[int]) -> Play:
    """Return the best turn that touches only some of the table's melds."""
    table, places = position.table, sorted(part)
    play = best_turn(replace(position, table=Table([table[at] for at in places])))
    grown = dict(zip(places, play.after, strict=False))
    melds = [grown.get(at, meld) for at, meld in enumerate(table)]
    return Play(play.laid, Table([*melds, *play.after[len(places) :]]), table, play.discard, proof=play.proof)


def _unplayed(rules: Rules, grade: int, dice: Dice) -> Position:
    """Make up the melds that a turn ends with, and take that turn back. The cards may not all be in the box."""
    changed, freed, own = (dice.pick(choices) for choices in RECIPES[grade])
    reader = rules.reader
    # The more melds there are, the wider they spread, or the hand would always find a shorter way.
    rungs = random_rungs(reader, min(dice.pick((6, 7, 8)) + 2 * changed, len(reader.ladders[0])), dice)
    hand: list[Piece] = [card for _ in range(own) for card in random_meld(reader, rungs, dice.pick((3, 3, 4)), dice)]
    exchanged: list[Piece] = []
    table = []
    for at in range(changed):
        added = dice.pick((0, 0, 1) if at < freed else (1, 1, 2))
        whole = random_meld(reader, rungs, dice.pick((3, 3, 4)) + added, dice)
        start = dice.pick(range(added + 1))
        meld = Meld(whole[start : start + len(whole) - added])
        hand += minus(whole, meld)
        table.append(_with_joker(meld, dice) if at < freed else meld)
        exchanged += minus(meld, table[-1])
    for _ in range(freed):  # Each joker that is freed will stand for one of these.
        hand.remove(dice.pick(hand))
    if grade > 1 and dice.pick(range(5)) == 0:
        hand[dice.pick(range(len(hand)))] = JOKER
    hand += exchanged
    # Melds that are no part of the answer, though a joker may tempt.
    for _ in range(dice.pick((1, 2)) if changed < 4 else 1):
        meld = random_meld(reader, rungs, dice.pick((3, 4)), dice)
        table.append(_with_joker(meld, dice) if grade > 2 and dice.pick((True, False, False)) else meld)
    hand.append(dice.pick(dice.pick(reader.ladders)[rungs.start : rungs.stop]))
    table = [reader.in_order(meld, meld) for meld in table]
    return Position(Table(dice.mixed(table)), Pieces(sorted(hand)), True, rules)


def _with_joker(meld: Meld, dice: Dice) -> Meld:
    return Meld(put(meld, dice.pick(range(len(meld))), JOKER))
