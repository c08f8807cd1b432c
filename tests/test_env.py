import importlib.util
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest

from chevalet import Action, IllegalTurn, MalformedInput, Table, env, letters, rami, tiles
from chevalet.games import KITS

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    from pettingzoo.test import api_test, seed_test

SETUPS = [
    {"game": "tiles"},
    {"game": "tiles", "seats": 4, "rules": {"sets": 3, "joker_count": 0}},
    {"game": "rami"},
    {"game": "rami", "seats": 3, "preset": "traditional"},
]


def started(game, **options):
    table = env.make(game, **options)
    table.reset(seed=1)
    return table


def play_out(table, choose):
    """Return what each agent is told last."""
    ends = {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, info = table.last()
        if terminated or truncated:
            assert not observation["action_mask"].any()
            ends[agent] = reward, terminated, truncated, info
        else:
            assert reward == 0
        table.step(None if agent in ends else choose(agent, observation))
    return [ends[agent] for agent in table.possible_agents]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_pettingzoos_own_checks(setup):
    api_test(env.make(**setup), num_cycles=60)
    seed_test(lambda: env.make(**setup), num_cycles=20)


@pytest.mark.parametrize("game", [tiles, rami])
def test_an_observation_says_what_the_view_says_and_what_each_action_does(game):
    kit, table = KITS[game.GAME.name], started(game.GAME.name, seats=3)

    def choose(agent, observation):
        view, parts = table.view(agent), table.unpack(observation)
        box = list(view.position.rules.box)
        assert {table.kinds[at]: it for at, it in table.candidates(agent).items()} == kit.engine.candidates(view)
        assert list(np.flatnonzero(observation["action_mask"])) == list(table.candidates(agent))
        assert not parts["candidates"][observation["action_mask"] == 0].any()
        assert np.array_equal(parts["candidates"], observation["candidates"])
        assert list(parts["rack"]) == [view.position.rack.count(piece) for piece in box]
        assert parts["counts"] * 10 == pytest.approx(np.roll(view.counts, -view.seat))
        assert parts["unseen"].sum() == view.pool + sum(view.counts) - len(view.position.rack)
        number = min(set(table.candidates(agent)) - {0}, default=0)
        features = dict(zip(env.FEATURES, parts["candidates"][number], strict=True))
        after = game.GAME.apply(game.GAME.sample(view), view.seat, table.candidates(agent)[number])
        assert features["laid"] * 10 == pytest.approx(len(after.history[-1].laid))
        assert features["goes_out"] == (not after.racks[view.seat])
        if after.history[-1].kind == "play":
            assert features["left_penalty"] * 100 == pytest.approx(after.racks[view.seat].penalty)
        return number if len(view.history) % 8 else next(iter(table.candidates(agent)))

    rewards, terminated, truncated, infos = zip(*play_out(table, choose), strict=True)
    assert (sorted(rewards), terminated, truncated) == ([-0.5, -0.5, 1], (True,) * 3, (False,) * 3)
    assert infos[rewards.index(1)]["place"] == 1


def test_a_card_taken_is_known_to_the_others():
    table = started("rami")
    taker = table.agent_selection
    other = next(agent for agent in table.agents if agent != taker)
    top = table.unpack(table.observe(other))["top"]
    table.step(table.kinds.index("take"))
    assert (top.sum(), list(table.unpack(table.observe(other))["known"][0])) == (1, list(top))
    assert not table.unpack(table.observe(taker))["known"].any()


@pytest.mark.parametrize("game", ["tiles", "rami"])
def test_a_policy_sees_as_a_bot_what_it_saw_in_training(game):
    """A bot has only a view, so this also shows that an observation holds nothing else."""
    table, seen = started(game), []
    bot = env.PolicyBot(lambda observation: seen.append(observation) or observation["action_mask"].argmax())
    for agent in table.agent_iter(12):
        action = bot.choose(table.view(agent))
        assert all(np.array_equal(seen[-1][key], value) for key, value in table.observe(agent).items())
        table.step(action)
    with pytest.raises(MalformedInput, match="choose among tiles, rami"):
        bot.choose(letters.GAME.view(letters.GAME.deal(letters.Rules(), 2, "seed"), 0))


def test_a_seed_fixes_the_deals_that_follow_it():
    def deals(seed):
        table = env.make("rami", render_mode="ansi")
        return [table.reset(seed=it) or (table.render(), table.agent_selection) for it in [seed, *[None] * 7]]

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert (len(set(deals(1))), len({first for _, first in deals(1)})) == (8, 2)


def test_a_round_that_never_ends_is_truncated():
    table = started("rami", max_actions=30)
    take, hold = table.kinds.index("take"), table.kinds.index("hold")
    assert play_out(table, lambda _, it: take if it["action_mask"][take] else hold) == [(0, False, True, {})] * 2
    assert len(table.view("player_0").history) == 30
    with pytest.raises(MalformedInput, match="call reset"):
        table.step(0)


def test_a_refused_action_changes_nothing():
    table = started("rami")
    before = table.render()
    for action in (5, -1, 99, None, 0.5, "0", True, np.array([0, 1])):
        with pytest.raises(MalformedInput, match=r"the mask allows 0, 1$"):
            table.step(action)
    with pytest.raises(IllegalTurn):
        table.step(Action.play(Table()))
    assert table.render() == before
    table.step(np.array(1))
    assert table.render() != before


@pytest.mark.parametrize(
    "options", [{"game": "letters"}, {"seats": 9}, {"preset": "none"}, {"render_mode": "3d"}, {"max_actions": 0}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(MalformedInput):
        env.make(**options)


def test_use_before_reset_is_explained():
    table = env.make("tiles")
    for call in (table.last, table.render, lambda: table.step(0), lambda: table.observe("player_0")):
        with pytest.raises(MalformedInput, match="call reset"):
            call()


def test_without_pettingzoo_the_error_names_the_extra():
    code = "import sys; sys.modules['pettingzoo'] = None; from chevalet import env"
    assert (
        'pip install "chevalet[rl]"'
        in subprocess.run([sys.executable, "-c", code], capture_output=True).stderr.decode()
    )


def test_the_example_learns():
    spec = importlib.util.spec_from_file_location("learn", Path(__file__).parent.parent / "docs/examples/learn.py")
    learn = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(learn)
    weights = learn.train("rami", 60)
    before, after = learn.measure("rami", 0 * weights, 20), learn.measure("rami", weights, 40)
    assert before.low < 0.5 < before.high
    assert (after.low > 0.5, after.forfeits) == (True, 0)
