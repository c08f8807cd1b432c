"""Rami's `level5` with one idea changed, against `greedy`: python -m benchmarks.bots.rami_trials [--report]"""

import sys

from benchmarks.bots.contests import REPORTING_SEED, TUNING_SEED, measure
from chevalet import Action, Play, SeatView
from chevalet.core.pieces import minus
from chevalet.core.state import NO_PIECES
from chevalet.rami.bots.discards import by_use
from chevalet.rami.bots.level5 import SMALLEST_HAND, Level5
from chevalet.rami.referee import discardable
from chevalet.rami.solver import best_play

ROUNDS = 2000


class NoPlayouts(Level5):
    """Always makes its usual move."""

    DEALS = ()


class CountsOuts(NoPlayouts):
    """Throws the card that leaves it the most unseen cards to complete a meld with."""

    def choose(self, view: SeatView) -> Action:
        position, action = view.position, super().choose(view)
        if action.table is None:
            return action
        most, laid = best_play(position), minus(action.table.pieces, position.table.pieces)
        left = minus(position.rack, laid)
        cards = by_use(view, left, minus(most.laid if most else NO_PIECES, laid), has_laid=bool(laid))
        return Action.play(action.table, next(card for card in cards if card in discardable(position, left)))


class HoldsAll(NoPlayouts):
    """Lays nothing until it can go out, which is against the levels' manners."""

    def usual_play(self, view: SeatView, thrifty: Play | None) -> Play | None:
        return thrifty if len(view.position.rack) <= SMALLEST_HAND else None


if __name__ == "__main__":
    seed = REPORTING_SEED if "--report" in sys.argv else TUNING_SEED
    for bot in (NoPlayouts, CountsOuts, HoldsAll):
        result = measure("rami", [bot, "greedy"], ROUNDS, seed)
        print(f"rami {bot.__name__}-greedy, seed {seed}: {result}\n    {result.manners[0]}", flush=True)
