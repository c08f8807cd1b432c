"""Whether the chances come true: on the league's mixed rounds, and in each of some pairings of styles.

python -m benchmarks.bots.chances GAME [league] [pairings] [--rounds N] [--seed N]
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.timing import against
from chevalet.games import KITS
from training.league import Table, any_table, bots_for

SEED = 2029  # Nothing was trained or tuned on its deals.
EVERY = {"tiles": 13, "rami": 7}  # One action in so many is a position. It is odd, so that the seats take turns.
ENOUGH_POSITIONS = 200
PAIRINGS = [
    *[("greedy", "greedy"), ("medium", "medium"), ("level1", "level2"), ("level3", "level4")],
    *[("hard", "greedy"), ("hoarder", "level3"), ("level5", "level3"), ("level5", "hard")],
]
Floats = NDArray[np.float64]


class Position(NamedTuple):
    """The chance of the seat that has to act, from its view alone and if `told` the styles, and what it `won`."""

    round: int
    sizes: list[int]
    chance: float
    told: float
    won: float


def positions_in(game: str, table: Table, number: int) -> Iterator[Position]:
    kit, state, views = KITS[game], table.state, []
    while (result := kit.game.result(state)) is None:
        views.append(view := kit.game.view(state, state.turn))
        state = kit.game.apply(state, state.turn, table.bots[state.turn].choose(view))
    for view in views[number % EVERY[game] :: EVERY[game]]:
        own, (chance, told) = view.seat, (kit.engine.chances(view, players=it) for it in (None, table.styles))
        sizes = [view.counts[own], *sorted(view.counts[:own] + view.counts[own + 1 :])]
        yield Position(number, sizes, chance[own], told[own], result.shares[own])


def by_sizes(known: Sequence[Position], asked: Sequence[Position]) -> Floats:
    """Fit a logistic regression on the racks' sizes and their logarithms, by Newton's method, and ask it."""
    facts, others = (np.array([[1, *it.sizes, *np.log(it.sizes)] for it in some]) for some in (known, asked))
    wins, weights = np.array([it.won for it in known]), np.zeros(facts.shape[1])
    for _ in range(20):
        guess = 1 / (1 + np.exp(-facts @ weights))
        curvature = facts.T @ (facts * (guess * (1 - guess))[:, None]) + np.eye(len(weights))
        weights += np.linalg.solve(curvature, facts.T @ (wins - guess) - weights)
    guesses: Floats = 1 / (1 + np.exp(-others @ weights))
    return guesses


def league(game: str, seed: int, rounds: int) -> None:
    """The peer has a fit for each number of seats. Each fifth of the rounds is judged by a fit on the others."""
    tables = (any_table(game, f"{seed}/{number}", KITS[game].bots["level5"]) for number in range(rounds))
    positions = [it for number, table in enumerate(tables) for it in positions_in(game, table, number)]
    theirs = 0.0
    for seats, fifth in {(len(it.sizes), it.round % 5) for it in positions}:
        same = [it for it in positions if len(it.sizes) == seats]
        asked, known = [it for it in same if it.round % 5 == fifth], [it for it in same if it.round % 5 != fifth]
        theirs += np.square(by_sizes(known, asked) - [it.won for it in asked]).sum() / len(positions)
    ours, told = np.square([(it.chance - it.won, it.told - it.won) for it in positions]).mean(axis=0)
    gain = 100 * (1 - ours / theirs)
    print(
        f"{game}, {rounds} rounds, {len(positions)} positions: Brier score {ours:.4f}, {told:.4f} if told the styles,"
    )
    print(f"  and {theirs:.4f} by sizes: {gain:.1f}% better", against(gain, 12), flush=True)


def gaps(positions: Sequence[Position], chances: Floats) -> Iterator[tuple[float, float]]:
    """Yield by how many points each large tenth is off, and the standard error of that, counted by rounds."""
    errors, rounds = chances - [it.won for it in positions], np.array([it.round for it in positions])
    for tenth in range(10):
        if (count := (within := np.minimum(9, (10 * chances).astype(int)) == tenth).sum()) >= ENOUGH_POSITIONS:
            by_round = np.bincount(rounds[within], errors[within] - errors[within].mean())
            yield 100 * abs(errors[within].mean()), 100 * np.linalg.norm(by_round) / count


def pairings(game: str, seed: int, rounds: int) -> None:
    kit = KITS[game]
    for pair in PAIRINGS:
        positions: list[Position] = []
        for number in range(rounds):
            styles, name = list(pair[:: 1 if number % 2 else -1]), f"{seed}/{pair}/{number}"
            bots = bots_for(game, styles, kit.bots["level5"], random.Random(name))
            positions += positions_in(game, Table(kit.game.deal(kit.game.rules(), 2, name), styles, bots), number)
        print(f"{game}, {' and '.join(pair)}, {rounds} rounds, {len(positions)} positions")
        for label, column in (("the view alone", "chance"), ("told the styles", "told")):
            found = list(gaps(positions, np.array([getattr(it, column) for it in positions])))
            (worst, error), near = max(found, default=(0, 0)), sum(gap <= 6 for gap, _ in found)
            print(f"  {label}: {near} of {len(found)} tenths within 6, the worst {worst:.1f} ± {error:.1f}", flush=True)


if __name__ == "__main__":
    parts = {"league": league, "pairings": pairings}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=EVERY)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rounds", type=int, default=1000)
    given = parser.parse_args()
    KITS[given.game].warm()
    for part in given.parts:
        parts[part](given.game, given.seed, given.rounds)
