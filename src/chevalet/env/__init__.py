"""PettingZoo environments for tiles and rami, in which an action is one of the game's candidates.

This module needs the extra `rl`. docs/programmers/agents.md describes the observations and the rewards.
"""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'chevalet.env needs PettingZoo. Install it with: pip install "chevalet[rl]"', name=error.name
    ) from error

from chevalet.env.environment import Environment, make
from chevalet.env.observations import FEATURES, Observation
from chevalet.env.policy import PolicyBot

__all__ = ["FEATURES", "Environment", "Observation", "PolicyBot", "make"]
