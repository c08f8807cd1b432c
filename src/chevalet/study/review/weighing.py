"""Actions weighed against each other, from one seat's view alone. docs/programmers/engine.md gives the method."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core.state import Action, SeatView
from chevalet.engine.evaluator import Evaluator, Players, Value
from chevalet.engine.sight import Outlook, Sight

# To be clearly better, an action has to gain this much merit on average, and half of it for each of the networks.
LEAST_GAIN = 0.06


class Weighed(NamedTuple):
    value: Value
    outlook: Outlook

    def gain_over(self, other: "Weighed") -> float:
        return self.value.merit - other.value.merit

    def is_clearly_over(self, other: "Weighed") -> bool:
        gains = [mine - theirs for mine, theirs in zip(self.value.merits, other.value.merits, strict=True)]
        return self.gain_over(other) >= LEAST_GAIN and min(gains) >= LEAST_GAIN / 2


def weigh(
    evaluator: Evaluator, view: SeatView, sight: Sight, players: Players, actions: Sequence[Action]
) -> list[Weighed]:
    outlooks = [sight.outlook(action) for action in actions]
    values = evaluator.values(view, actions, evaluator.estimate(view, outlooks, players))
    return list(map(Weighed, values, outlooks))
