"""The top level of a game that has an evaluator. docs/programmers/bots.md says why it has manners."""

from typing import Generic

from chevalet.core.game import P
from chevalet.core.state import Action, SeatView
from chevalet.engine.evaluator import HOARDING, Evaluator, as_top_level
from chevalet.engine.sight import Sight


class TopLevel(Generic[P]):
    """Makes the action of the highest merit, leaning towards open play as far as the others seem to play openly.

    The leaning is a bonus for laying something, which training sets, and a charge for each piece that it could lay and
    keeps beyond its `RESERVE`.
    """

    RESERVE = 5
    KEEPING = 0.03
    DOUBTFUL, SURE = 0.3, 0.9  # Its manners fade between these two chances of facing a hoarder.

    def __init__(self, evaluator: Evaluator[P]) -> None:
        self.evaluator = evaluator

    def choose(self, view: SeatView[P]) -> Action:
        sight = self.evaluator.sight(view)
        actions = sight.options()
        if len(actions) == 1:
            return actions[0]
        worths = self.worths(view, sight, actions)
        return actions[worths.index(max(worths))]

    def worths(self, view: SeatView[P], sight: Sight, actions: list[Action]) -> list[float]:
        outlooks = [sight.outlook(action) for action in actions]
        estimate = self.evaluator.estimate(view, outlooks, as_top_level(view))
        courtesy = self.courtesy(float(estimate.styles[0, 1:, HOARDING].sum(axis=1).max()))
        laying, worths = float(self.evaluator.network.weights["laying"]), []
        for value, it in zip(self.evaluator.values(view, actions, estimate), outlooks, strict=True):
            manners = laying * bool(it.move and it.move.laid) - self.KEEPING * max(0, it.held - self.RESERVE)
            worths.append(round(value.merit + courtesy * manners, 6))
        return worths

    def courtesy(self, suspicion: float) -> float:
        """Say how much manners count, given the chance that the likeliest hoarder at the table is one."""
        return min(1, max(0, (self.SURE - suspicion) / (self.SURE - self.DOUBTFUL)))
