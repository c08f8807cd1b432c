"""Tiles' `level5` with one idea changed, against `greedy`: python -m benchmarks.bots.tiles_trials [ROUNDS] [NAME ...]

All play the same deals, which are those that the levels were tuned on.
"""

import sys

from benchmarks.bots.contests import measure
from chevalet import Action, Pieces, SeatView, tiles
from chevalet.core.bots.bot import fewest_of_others
from chevalet.core.play import Play
from chevalet.tiles.bots.level5 import Level5, Outlook


class KeepsOnlyJokers(Level5):
    """Lays every natural tile that it can."""

    def hold_back(self, view: SeatView, play: Play) -> Action:
        return Action.play(play.after)


class CountsNoGifts(Level5):
    """Takes every step for a small gift, and so lays its costliest tiles first."""

    def best_step(self, outlook: Outlook, steps: list[Pieces]) -> tuple[int, Pieces]:
        return 1, min(steps, key=lambda step: (len(step), -step.penalty))


class Wary(Level5):
    """Gives up its reserve when an opponent has one tile left."""

    def hold_back(self, view: SeatView, play: Play) -> Action:
        return Action.play(play.after) if fewest_of_others(view) == 1 else super().hold_back(view, play)


class WithPlayouts(Level5):
    """When an opponent is close to going out, draws or lays its reserve if playouts clearly prefer that."""

    VERY_CLOSE = 3
    PLAYOUTS = 48
    STANDARD_ERRORS = 1.5

    def hold_back(self, view: SeatView, play: Play) -> Action:
        usual = super().hold_back(view, play)
        if fewest_of_others(view) > self.VERY_CLOSE:
            return usual
        actions = list(dict.fromkeys([usual, Action.draw(), Action.play(play.after)]))
        values = tiles.values(view, actions, self.PLAYOUTS)
        best = max(values, key=lambda value: value.chance)
        lead, error = best.lead_over(values[0])
        return best.action if lead > self.STANDARD_ERRORS * error else usual


TRIALS = (Level5, KeepsOnlyJokers, CountsNoGifts, Wary, WithPlayouts)

if __name__ == "__main__":
    rounds, names = int(sys.argv[1]) if sys.argv[1:] else 600, sys.argv[2:]
    for trial in TRIALS:
        if trial.__name__ in names or not names:
            result = measure("tiles", [trial, "greedy"], rounds)
            print(f"{trial.__name__}: {result}\n    {result.manners[0]}", flush=True)
