"""The playouts: their rate, their policy's strength, and whether the chances that they give come true.

python -m benchmarks.bots.engine GAME [rate] [policy] [calibration] [others] [--seed N] [--rounds N] [--seats N]
"""

import argparse
import importlib
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.timing import against
from chevalet import Action, SeatView, State, arena
from chevalet.engine.engine import USUAL_PLAYOUTS
from chevalet.games import KITS

SEEDS = {"tiles": 2029, "rami": 2030}  # The playouts were not tuned on their deals. Tune on others.
EVERY = 5  # One action in so many is a position. It is odd, so that the seats take turns.
ENOUGH_POSITIONS = 200
Floats = NDArray[np.float64]
Player = Callable[[State], Iterator[State]]


def policy_actions(game: str, state: State) -> list[Action]:
    actions: list[Action] = importlib.import_module(f"chevalet.{game}.engine.boards").actions_from(state)[0]
    return actions


class TilesPolicy:
    """The playouts' policy as a bot. It decides from its own rack, so any deal of the rest will do."""

    GAME = "tiles"

    def choose(self, view: SeatView) -> Action:
        return policy_actions(self.GAME, KITS[self.GAME].game.sample(view))[0]


class RamiPolicy(TilesPolicy):
    GAME = "rami"


def by_policy(game: str, state: State) -> Iterator[State]:
    yield state
    for action in policy_actions(game, state):
        yield (state := KITS[game].game.apply(state, state.turn, action))


def by_bots(game: str, names: list[str], state: State) -> Iterator[State]:
    kit = KITS[game]
    yield state
    while not state.over:
        action = kit.bots[names[state.turn % len(names)]]().choose(kit.game.view(state, state.turn))
        yield (state := kit.game.apply(state, state.turn, action))


def deals(game: str, seats: int, seed: object, count: int) -> list[State]:
    rules = KITS[game].game.rules(seats=seats)
    return [KITS[game].game.deal(rules, seats, f"{seed}/{number}") for number in range(count)]


def chance(game: str, view: SeatView, playouts: int = USUAL_PLAYOUTS) -> float:
    return KITS[game].engine.chances(view, playouts, str(len(view.history)))[view.seat]


def per_second(job: Callable[[], object], count: int) -> float:
    began = time.process_time()
    job()
    return count / (time.process_time() - began)


def rate(game: str, seats: int, seed: int, rounds: int) -> None:
    """Both sides play whole rounds from the same deals, turn about. The playouts' time includes setting them up."""
    starts = deals(game, seats, seed, min(rounds, 50))
    views = [KITS[game].game.view(state, state.turn) for state in starts]
    jobs = [
        (lambda: [list(by_bots(game, ["greedy"], state)) for state in starts], len(starts)),
        (lambda: [chance(game, view, 100) for view in views], 100 * len(views)),
    ]
    _, *turns = [[per_second(*job) for job in jobs] for _ in range(6)]
    python, compiled = map(median, zip(*turns, strict=True))
    ratio = median(fast / slow for slow, fast in turns)
    print(f"rounds a second: {python:.0f} in Python, {compiled:.0f} compiled: {ratio:.1f} times", against(ratio, 5))


def policy(game: str, seats: int, seed: int, rounds: int) -> None:
    for other in ("medium", "greedy"):
        bots = [f"benchmarks.bots.engine:{game.title()}Policy", *[other] * (seats - 1)]
        ours, theirs, *_ = arena.run(bots, 2 * rounds, seed, game=game, workers=1)
        assert not ours.forfeits, ours.first_forfeit
        scores = f"mean score {ours.mean_score:.1f} against {theirs.mean_score:.1f}"
        print(f"against {other}: {ours.win_rate:.1%} ({ours.low:.1%} to {ours.high:.1%}), {scores}")


def positions(game: str, player: Player, starts: list[State]) -> tuple[list[SeatView], Floats]:
    """Return views of the seat that has to act, and that seat's share of the win."""
    rules, views, wins = KITS[game].game, [], []
    for number, start in enumerate(starts):
        *states, last = player(start)
        result = rules.result(last)
        assert result is not None
        for state in states[number % EVERY :: EVERY]:
            views.append(rules.view(state, state.turn))
            wins.append((state.turn in result.winners) / len(result.winners))
    return views, np.array(wins)


def sizes(views: list[SeatView]) -> Floats:
    others = [sorted(count for seat, count in enumerate(view.counts) if seat != view.seat) for view in views]
    counts = np.array([[view.counts[view.seat], *rest] for view, rest in zip(views, others, strict=True)])
    return np.column_stack([np.ones(len(views)), counts, np.log(counts)])


def fit_on_sizes(views: list[SeatView], wins: Floats) -> Callable[[list[SeatView]], Any]:
    """Return a logistic regression on the racks' sizes and their logarithms, fitted by Newton's method."""
    features = sizes(views)
    weights = np.zeros(features.shape[1])
    for _ in range(20):
        guess = 1 / (1 + np.exp(-features @ weights))
        curvature = features.T @ (features * (guess * (1 - guess))[:, None]) + 1e-3 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (wins - guess))
    return lambda others: 1 / (1 + np.exp(-sizes(others) @ weights))


def calibrate(game: str, player: Player, seats: int, seed: int, rounds: int) -> None:
    """The fit on sizes learns from twice as many other rounds between the same players."""
    fit = fit_on_sizes(*positions(game, player, deals(game, seats, f"fit{seed}", 2 * rounds)))
    views, wins = positions(game, player, deals(game, seats, seed, rounds))
    chances, worst = np.array([chance(game, view) for view in views]), 0.0
    for tenth in range(10):
        if (within := np.minimum(9, (chances * 10 + 1e-9).astype(int)) == tenth).any():
            said, came = 100 * chances[within].mean(), 100 * wins[within].mean()
            print(f"  {10 * tenth}-{10 * tenth + 10}%: {within.sum()} positions, said {said:.1f}, won {came:.1f}")
            worst = max(worst, abs(said - came) if within.sum() >= ENOUGH_POSITIONS else 0)
    print(f"  {len(views)} positions; the worst tenth is off by {worst:.1f}", against(worst, 6, at_most=True))
    ours, theirs = np.mean((chances - wins) ** 2), np.mean((fit(views) - wins) ** 2)
    print(f"  Brier score {ours:.4f}, and by sizes {theirs:.4f}", against(ours / theirs, 1, at_most=True), flush=True)


def calibration(game: str, seats: int, seed: int, rounds: int) -> None:
    print(f"{rounds} rounds between the policy and itself")
    calibrate(game, partial(by_policy, game), seats, seed, rounds)


def others(game: str, seats: int, seed: int, rounds: int) -> None:
    for names in (["greedy"], ["medium"], ["hard", "greedy"]):
        print(f"{rounds} rounds between {' and '.join(names)} bots")
        calibrate(game, partial(by_bots, game, names), seats, seed, rounds)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rate, policy, calibration, others)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["tiles", "rami"])
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--seed", type=int)
    parser.add_argument("--rounds", type=int, default=500)
    parser.add_argument("--seats", type=int, default=2)
    given = parser.parse_args()
    for name in given.parts:
        parts[name](given.game, given.seats, SEEDS[given.game] if given.seed is None else given.seed, given.rounds)
