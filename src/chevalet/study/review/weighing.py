"""Actions weighed against each other, from one seat's view alone. docs/programmers/engine.md gives the method."""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core.state import Action, SeatView, put
from chevalet.engine.evaluator import Evaluator, Players, Value
from chevalet.engine.sight import Outlook, Sight

LEAST_GAIN = 0.08  # In merit. Less than this is never worth a word.
STYLES_TO_SUIT = ("level2", "level4")  # In case the player's own style was misread.
PLAIN_STYLE = "greedy"  # A table of those hides no ready hand, in case one was imagined.


class Weighed(NamedTuple):
    value: Value
    outlook: Outlook

    def gain_over(self, other: "Weighed") -> float:
        return self.value.merit - other.value.merit


def weigh(
    evaluator: Evaluator, view: SeatView, sight: Sight, players: Players, actions: Sequence[Action]
) -> list[Weighed]:
    outlooks = [sight.outlook(action) for action in actions]
    values = evaluator.values(view, actions, evaluator.estimate(view, outlooks, players))
    return list(map(Weighed, values, outlooks))


def is_sure(evaluator: Evaluator, view: SeatView, players: Players, played: Weighed, better: Weighed) -> bool:
    """Say whether an action makes the least gain according to each network, and for other styles of play too."""
    if any(mine - theirs < LEAST_GAIN for mine, theirs in zip(better.value.merits, played.value.merits, strict=True)):
        return False
    actions, outlooks = [played.value.action, better.value.action], [played.outlook, better.outlook]
    for table in [*[put(tuple(players), view.seat, it) for it in STYLES_TO_SUIT], [PLAIN_STYLE] * len(players)]:
        estimate = evaluator.estimate(view, outlooks, table)
        worse, other = evaluator.values(view, actions, estimate)
        if other.merit - worse.merit < LEAST_GAIN:
            return False
    return True
