"""One round as an episode of PettingZoo's agent-environment cycle."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, SeatView, State
from chevalet.env import observations
from chevalet.env.observations import GAMES, HIGHEST, Floats, Observation
from chevalet.games import DEFAULT_GAME, kit_for
from chevalet.kit import Kit
from chevalet.support.errors import malformed
from chevalet.support.text import quote

MAX_ACTIONS = 2000
RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
    """A PettingZoo AEC environment, which `make` builds. An episode is one round, and `player_0` has seat 0.

    `kinds` names the actions, in the order of their numbers.
    """

    def __init__(self, kit: Kit, rules: BaseRules, seats: int, render_mode: str | None, max_actions: int) -> None:
        super().__init__()
        name = f"chevalet_{kit.game.name}_v0"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.render_mode, self.kinds = render_mode, tuple(kit.engine.kinds)
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.agents: list[str] = []
        self._kit, self._rules, self._max_actions = kit, rules, max_actions
        self._seeds = random.Random()
        self._dealt: State | None = None
        self._offered: dict[int, Action] | None = None
        any_view = kit.game.view(kit.game.deal(rules, seats, "any"), 0)
        self._shapes = {name: part.shape for name, part in observations.parts(kit, any_view, {}).items()}
        blank = observations.observe(kit, any_view, {})
        self.observation_spaces = {agent: _space_of(blank) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(self.kinds)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        """Return the space of an agent's actions: a number for each of `kinds`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a round. A seed also fixes the deals of the later calls that have none. There are no options."""
        if seed is not None:
            self._seeds.seed(int(seed))
        seats = len(self.possible_agents)
        # At rami, the round's number says who starts.
        deal, number = f"env/{self._seeds.getrandbits(64)}", 1 + self._seeds.randrange(seats)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_to(self._kit.game.deal(self._rules, seats, deal, number))

    def step(self, action: int | np.integer[Any] | Action | None) -> None:
        """Make the candidate with this number, or any legal `Action`. An agent whose round has ended gives `None`.

        Raises `MalformedInput` for a number that the mask forbids, and `IllegalTurn` for an `Action` that breaks a
        rule. Nothing has changed in either case.
        """
        if not self.agents:
            raise malformed("bad_action-reset")
        agent, state, game = self.agent_selection, self._state, self._kit.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = action if isinstance(action, Action) else observations.chosen(self.candidates(agent), action)
        state = game.apply(state, state.turn, move)
        if (result := game.result(state)) is not None:
            self._finish(result)
        elif len(state.history) >= self._max_actions:
            self.truncations = dict.fromkeys(self.agents, True)
        self._move_to(state)

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """Return the observation, reward, termination, truncation and info of the agent that has to act."""
        if not self.agents:
            raise malformed("bad_action-reset")
        return super().last(observe)  # type: ignore[no-any-return]

    def observe(self, agent: str) -> Observation:
        """Return an agent's observation. Its mask is all zeros unless the agent has to act."""
        return observations.observe(self._kit, self.view(agent), self.candidates(agent))

    def view(self, agent: str) -> SeatView:
        """Return what an agent's seat knows, as a bot takes it."""
        return self._kit.game.view(self._state, self._seat_of(agent))

    def candidates(self, agent: str) -> dict[int, Action]:
        """Return the actions that an agent's mask allows, by their numbers."""
        state = self._state
        if self._seat_of(agent) != state.turn or len(state.history) >= self._max_actions:
            return {}
        if self._offered is None:
            self._offered = observations.numbered_candidates(self._kit, self.view(agent))
        return self._offered.copy()

    def unpack(self, observation: Observation) -> dict[str, Floats]:
        """Cut the flat array of an observation into its parts, by their names."""
        ends = np.cumsum([np.prod(shape) for shape in self._shapes.values()])
        cut = np.split(observation["observation"], ends[:-1])
        return {name: part.reshape(shape) for (name, shape), part in zip(self._shapes.items(), cut, strict=True)}

    def render(self) -> str | None:
        """Write the round in the notation, with every rack. The mode `ansi` returns the text, and `human` prints it."""
        state = self._state
        lines = [f"table: {state.table}", f"pool: {len(state.pool)}"]
        if self._kit.game.has_discard:
            lines.append(f"discards: {self._kit.game.view(state, state.turn).discards}")
        lines += [f"{agent}: {rack}" for agent, rack in zip(self.possible_agents, state.racks, strict=True)]
        text = "\n".join(line.rstrip() for line in lines)
        if self.render_mode == "human":
            print(text, end="\n\n")
            return None
        return text

    def close(self) -> None:
        """Do nothing, since the environment holds no window and no file."""

    @property
    def _state(self) -> State:
        if self._dealt is None:
            raise malformed("bad_action-reset")
        return self._dealt

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise malformed("bad_rule-value", name="agent", value=quote(agent), allowed=", ".join(self.possible_agents))
        return self.possible_agents.index(agent)

    def _move_to(self, state: State) -> None:
        self._dealt, self._offered = state, None
        self.agent_selection = self.possible_agents[state.turn]
        if self.render_mode == "human":
            self.render()

    def _finish(self, result: Result) -> None:
        """Give the round's only rewards. They add up to zero, and a sole winner gets 1."""
        seats = len(self.agents)
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = (result.shares[seat] * seats - 1) / (seats - 1)
            self.terminations[agent] = True
            self.infos[agent] = {"score": result.scores[seat], "place": result.places[seat], "blocked": result.blocked}
        self._accumulate_rewards()


def _space_of(blank: Observation) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, HIGHEST, blank["observation"].shape, np.float32),
        candidates=spaces.Box(0, HIGHEST, blank["candidates"].shape, np.float32),
        action_mask=spaces.Box(0, 1, blank["action_mask"].shape, np.int8),
    )


def make(
    game: str = DEFAULT_GAME,
    seats: int = 2,
    *,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    render_mode: str | None = None,
    max_actions: int = MAX_ACTIONS,
) -> Environment:
    """Return an environment for `tiles` or `rami`. A round that is not over after `max_actions` is truncated.

    `render_mode` is `ansi`, `human` or `None`. Raises `MalformedInput` for a value that is not allowed.
    """
    kit = kit_for(game, GAMES)
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise malformed("bad_rule-value", name="render_mode", value=quote(render_mode), allowed=", ".join(RENDER_MODES))
    if type(max_actions) is not int or max_actions < 1:
        raise malformed("bad_rule-value", name="max_actions", value=quote(max_actions), allowed="1, 2, 3…")
    return Environment(kit, kit.game.rules(preset, rules, seats), seats, render_mode, max_actions)
