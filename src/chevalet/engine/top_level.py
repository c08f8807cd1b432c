"""The top level of a game that has an evaluator. docs/programmers/bots.md says why it has manners."""

from dataclasses import dataclass
from typing import Generic

from chevalet.core.game import P
from chevalet.core.state import Action, SeatView
from chevalet.engine.evaluator import HOARDING, Evaluator, as_top_level
from chevalet.engine.sight import Outlook, Sight

EAGERNESS = 0.15  # The further bonus for laying on a young table, where holding back gains little and stalls a round.
KEEPING = 0.03  # The charge for each piece that could be laid, and is kept beyond the reserve.


@dataclass(frozen=True)
class Manners:
    """A leaning towards open play, in merit: a bonus for `laying` something, and a `reserve` that may be kept freely.

    They are whole while the chance of facing a hoarder is under `trust`, and gone at `doubt`. Beyond that the bonus may
    turn into a charge, of `wariness` times its size at most. A table is young until it has `young` pieces,
    divided by the number of opponents. Each unseen piece that would fit it costs `gift`, whoever the others are.
    Those who have opened, and lay nothing on an older table for `patience` turns, are taken for hoarders at once.
    """

    laying: float = 0
    reserve: int = 99
    trust: float = 0
    doubt: float = 1
    wariness: float = 0
    young: int = 0
    patience: int = 0
    gift: float = 0  # The network underrates this, since a gift may be used many turns later.

    def worths(self, view: SeatView, outlooks: list[Outlook], suspicion: float) -> list[float]:
        seats = len(view.counts)
        is_young = sum(map(len, view.position.table)) * (seats - 1) < self.young
        has_laid = any(move.laid for move in view.history[-self.patience * seats :] if move.seat != view.seat)
        if self.patience and all(view.opened) and not (is_young or has_laid):
            suspicion = 1
        courtesy = min(1, max(-self.wariness, (self.doubt - suspicion) / (self.doubt - self.trust)))
        bonus, keeping = courtesy * (self.laying + EAGERNESS * is_young), max(0, courtesy) * KEEPING
        worths = [
            bonus * bool(it.move and it.move.laid) - keeping * max(0, it.held - self.reserve) - self.gift * it.room
            for it in outlooks
        ]
        return [worth / (seats - 1) for worth in worths]  # A win counts for less at a larger table, and so do manners.


@dataclass(frozen=True)
class TopLevel(Generic[P]):
    """Makes the action that is worth most, by its merit and its manners."""

    evaluator: Evaluator[P]
    manners: Manners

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
        suspicion = float(estimate.styles[0, 1:, HOARDING].sum(axis=1).max())
        manners = self.manners.worths(view, outlooks, suspicion)
        values = self.evaluator.values(view, actions, estimate)
        return [round(value.merit + worth, 6) for value, worth in zip(values, manners, strict=True)]
