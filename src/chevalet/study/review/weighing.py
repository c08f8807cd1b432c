"""One action weighed against the candidates, from one seat's view alone. docs/programmers/engine.md gives the method.

The best of many noisy estimates looks better than it is. So each stage has fresh deals, and the last decides.
"""

from collections.abc import Sequence
from typing import NamedTuple

from chevalet.core.state import Action, SeatView
from chevalet.engine.candidates import distinct
from chevalet.engine.engine import Value
from chevalet.kit import Kit
from chevalet.study.review.reasons import goes_out

# The deals of each stage, and how many rivals the first one keeps.
SCREENING_DEALS, FINALIST_DEALS, CONFIRMING_DEALS = 64, 256, 800
FINALISTS = 3
# A finalist that leads by less is not worth confirming.
LEAST_PROMISE = 0.03
# To count, a lead has to be this large, and this many times its standard error.
LEAST_COST, LEAST_ERRORS = 0.04, 3.0


class Weighed(NamedTuple):
    """The chance of winning after an action, and a rival action with its own chance, if one is clearly better."""

    chance: float
    had_choice: bool
    better: Action | None = None
    better_chance: float = 0.0

    @property
    def cost(self) -> float:
        return 0.0 if self.better is None else self.better_chance - self.chance


def weigh(kit: Kit, view: SeatView, played: Action) -> Weighed:
    """Look for an action that is clearly better than `played`. Going out needs no estimate."""
    _, *rivals = distinct([("played", played), *kit.engine.candidates(view).items()]).values()
    if goes_out(kit, view, played):
        return Weighed(1.0, bool(rivals))
    winning = next((it for it in rivals if goes_out(kit, view, it)), None)
    if winning is not None:
        return Weighed(chance_after(kit, view, played), True, winning, 1.0)
    if len(rivals) > FINALISTS:
        screened = sorted(_values(kit, view, rivals, SCREENING_DEALS), key=_merit, reverse=True)
        rivals = [it.action for it in screened[:FINALISTS]]
    own, *finalists = _values(kit, view, [played, *rivals], FINALIST_DEALS)
    best = max(finalists, key=_merit, default=own)
    if best.chance - own.chance < LEAST_PROMISE:
        return Weighed(own.chance, bool(rivals))
    own, best = _values(kit, view, [played, best.action], CONFIRMING_DEALS)
    lead, error = best.lead_over(own)
    if lead < max(LEAST_COST, LEAST_ERRORS * error):
        return Weighed(own.chance, True)
    return Weighed(own.chance, True, best.action, best.chance)


def chance_after(kit: Kit, view: SeatView, action: Action) -> float:
    return _values(kit, view, [action], FINALIST_DEALS)[0].chance


def warm(kit: Kit) -> None:
    """Load a game's playouts, if it has any, compiling them if this is their first use on the machine."""
    from chevalet.support import jit

    if kit.engine.play_out is not None:
        state = kit.game.deal(kit.game.rules(), 2, "warm")
        view = kit.game.view(state, state.turn)
        jit.warm(lambda: _values(kit, view, list(kit.engine.candidates(view).values()), 1))


def _merit(value: Value) -> tuple[float, float]:
    return value.chance, -value.penalty


def _values(kit: Kit, view: SeatView, actions: Sequence[Action], deals: int) -> list[Value]:
    # Each stage has its own count of deals, and so its own seed.
    return kit.engine.values(view, actions, deals, f"review {len(view.history)} {deals}")
