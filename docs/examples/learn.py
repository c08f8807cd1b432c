"""Learn to beat `random` with NumPy alone: `python learn.py [tiles|rami] [ROUNDS]`.

The policy gives each candidate a score, which is the weighted sum of its features, and chooses by the softmax of the
scores. It starts with weights of zero, so it plays as `random` does. REINFORCE then makes the choices of the seat that
won each round more likely, and those of the seat that lost less so.
"""

import sys

import numpy as np

from chevalet import arena, env

STEP = 0.2


def chances(weights, observation):
    scores = np.where(observation["action_mask"], observation["candidates"] @ weights, -np.inf)
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def play(table, weights, generator):
    """Play one round, with the policy in both seats. Return the change of weights that would favour the winner."""
    table.reset()
    slopes = {agent: np.zeros_like(weights) for agent in table.agents}
    gradient = np.zeros_like(weights)
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            gradient += reward * slopes[agent]
            table.step(None)
            continue
        odds, features = chances(weights, observation), observation["candidates"]
        action = generator.choice(len(odds), p=odds)
        slopes[agent] += features[action] - odds @ features
        table.step(action)
    return gradient


def train(game, rounds, seed=0):
    table, generator = env.make(game, seats=2), np.random.default_rng(seed)
    table.reset(seed=seed)
    weights, squares = np.zeros(len(env.FEATURES)), np.full(len(env.FEATURES), 1e-8)
    for played in range(1, rounds + 1):
        gradient = play(table, weights, generator)
        squares += gradient**2
        weights += STEP * gradient / np.sqrt(squares / played)  # So that rare features learn as fast as common ones.
    return weights


def measure(game, weights, rounds):
    """Return the policy's standing against `random`. The arena's deals are never those of an environment."""
    generator = np.random.default_rng(1)

    def policy(observation):
        odds = chances(weights, observation)
        return generator.choice(len(odds), p=odds)

    return arena.run([lambda: env.PolicyBot(policy), "random"], rounds, game=game)[0]


def main(game="rami", rounds="300"):
    learnt = train(game, int(rounds))
    for name, weights in (("Before", np.zeros_like(learnt)), ("After", learnt)):
        it = measure(game, weights, 100)
        print(f"{name}: wins {it.win_rate:.0%} of 100 rounds against random ({it.low:.0%} to {it.high:.0%})")
    for name, weight in zip(env.FEATURES, learnt, strict=True):
        print(f"{name:>14} {weight:+.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
