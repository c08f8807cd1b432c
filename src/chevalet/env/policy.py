"""A trained policy, as a bot."""

from collections.abc import Callable
from typing import SupportsInt

from chevalet.core.state import Action, SeatView
from chevalet.env.observations import Observation, chosen, kit_of, numbered_candidates, observe


class PolicyBot:
    """`PolicyBot(policy)` is a bot for tiles or rami. `policy` turns an `Observation` into an action's number."""

    def __init__(self, policy: Callable[[Observation], SupportsInt]) -> None:
        self.policy = policy

    def choose(self, view: SeatView) -> Action:
        """Return the candidate that the policy chooses. Raises `MalformedInput` if the mask forbids its number."""
        kit = kit_of(view)
        candidates = numbered_candidates(kit, view)
        return chosen(candidates, self.policy(observe(kit, view, candidates)))
