"""The strongest level. docs/programmers/bots.md says why it plays as it does.

The others draw when they cannot lay, so they hold tiles that fit nowhere. `Level5` keeps a few of its playable tiles,
and lays those that make room for the fewest such tiles. A *step* is a small set of tiles that can be laid, and its
*gifts* are the unseen tiles that it makes room for.
"""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from chevalet.core.bots.bot import fewest_of_others, play_or_draw
from chevalet.core.deal import unseen
from chevalet.core.pieces import Pieces, minus
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.tiles.bots.hard import thinnest
from chevalet.tiles.rules import JOKER, Position, without_jokers
from chevalet.tiles.solver import best_play
from chevalet.tiles.solver.problem import BY_COUNT, Budget, Problem, relax

# States that one question about the table may visit, and all those of a turn together.
QUESTION_VISITS = 3000
TURN_VISITS = 400_000
# The most tiles in one step, and how many steps are compared.
LARGEST_STEP = 3
FEWEST_STEPS, MOST_STEPS = 4, 8


class Level5:
    # The most playable tiles that it keeps, besides its jokers.
    RESERVE = 5
    # It keeps none until the table has this many tiles.
    EARLY = 30
    # With an opponent down to this many tiles, it draws rather than make a gift.
    CLOSE = 5

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        most = best_play(position)
        if not most or len(most.laid) == len(position.rack):
            return play_or_draw(most)
        if view.pool < len(view.counts):
            return play_or_draw(best_play(position, "points"))
        careful = best_play(replace(position, rack=without_jokers(position.rack))) if JOKER in most.laid else most
        if not careful or not position.opened or len(position.table.pieces) < self.EARLY:
            return play_or_draw(careful)
        return self.hold_back(view, careful)

    def hold_back(self, view: SeatView[Position], play: Play) -> Action:
        """Lay the step of a play that helps the others least, and more until only the reserve is left."""
        position, left = view.position, play.laid
        outlook = Outlook(position)
        may_draw = len(left) <= self.RESERVE and fewest_of_others(view) <= self.CLOSE
        while steps := outlook.steps(left):
            # Of the steps that make the fewest gifts, the shortest and costliest.
            weighed = [(outlook.gifts(step), step) for step in steps]
            gifts, step = min(weighed, key=lambda it: (it[0], len(it[1]), -it[1].penalty))
            if gifts and may_draw:
                return Action.draw()
            left = minus(left, step)
            if len(left) <= self.RESERVE:
                break
            outlook.lay(step)
        part = best_play(replace(position, rack=minus(play.laid, left)))
        return play_or_draw(part or thinnest(position, play))


class Outlook:
    """What the table can take, with each of its jokers read as the tile that it stands for."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self._high_one, self._budget = rules.high_one, Budget(TURN_VISITS)
        self._table = b"".join([bytes(rules.reader.readings(meld)[0].shown) for meld in position.table])
        hidden = Counter(without_jokers(Pieces(unseen(rules.box, position.rack, position.table.pieces))))
        self._stuck = {tile: count for tile, count in hidden.items() if not self._takes(tile)}

    def steps(self, tiles: Pieces) -> list[Pieces]:
        """Return some of the smallest sets of these tiles that can be laid."""
        found: list[Pieces] = []
        for size in range(1, LARGEST_STEP + 1):
            for step in dict.fromkeys(combinations(sorted(tiles, reverse=True), size)):
                if not any(set(smaller) <= set(step) for smaller in found) and self._takes(*step):
                    found.append(Pieces(step))
            if len(found) >= FEWEST_STEPS:
                break
        return found[:MOST_STEPS]

    def gifts(self, step: Pieces) -> int:
        """Count the unseen tiles that fit nowhere now, and would after this step."""
        return sum([count for tile, count in self._stuck.items() if self._takes(*step, tile)])

    def lay(self, step: Pieces) -> None:
        self._table += bytes(step)
        self._stuck = {tile: count for tile, count in self._stuck.items() if not self._takes(tile)}

    def _takes(self, *tiles: int) -> bool:
        if self._budget.is_spent:
            return False
        share = Budget(QUESTION_VISITS)
        found = relax(Problem(self._table + bytes(tiles), b"", BY_COUNT, self._high_one, any_will_do=True), 0, 0, share)
        self._budget.pays(QUESTION_VISITS - share.visits)
        return found is not None
