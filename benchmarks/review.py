"""The coach: the processor time of a seat's review, and whether its advice does better when it is played out.

python -m benchmarks.review GAME [time] [advice] [--styles NAME ...] [--cases N] [--seed N]
"""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple

from benchmarks.fresh_deals import any_deals, fitting_deals
from benchmarks.timing import against
from chevalet import Action, Bot, SeatView, State
from chevalet.engine.merit import POINT
from chevalet.games import KITS
from chevalet.study.review.turns import Replay
from harness.servers.recorded import record_of, replay_of, report_on

SEED = 7503  # Nothing was trained or tuned on its deals.
STYLES = ("level1", "level3", "level4", "greedy", "hard")
# The top level is slow to replay, so it sits less often than the others.
OPPONENTS = ("level5", *("level2", "level3", "level4", "medium", "greedy", "hard") * 3)
MOST_ROUNDS = 400
# A case is replayed on so many deals at a time, until its result is so many standard errors from 0, or to the limit.
DEALS, ERRORS, MOST_DEALS = 40, 2.0, 240


class Case(NamedTuple):
    replay: Replay
    number: int
    advised: Action
    gain: float
    bots: Sequence[Bot]


def review_time(game: str) -> None:
    kit = KITS[game]
    for seats in (2, kit.game.usual_seats):
        times = []
        for number in range(11):  # The first loads what is needed, and does not count.
            record = record_of(game, seats, f"review-{(number - 1) % 11}", kit.bots["greedy"]().choose)
            started = time.process_time()
            report_on(record, 0)
            times.append(time.process_time() - started)
        print(f"{game}, {seats} seats: median {1e3 * median(times[1:]):.0f} ms, most {1e3 * max(times[1:]):.0f} ms")


def by_seat(bots: Sequence[Bot], view: SeatView) -> Action:
    return bots[view.seat].choose(view)


def cases(game: str, style: str, seed: int) -> Iterator[Case]:
    """Yield one blamed turn of each round, other than a missed win. The coach is not told the first seat's style."""
    kit = KITS[game]
    for number in range(MOST_ROUNDS):
        dice = random.Random(name := f"{seed}/{style}/{number}")
        names = [style, *dice.choices(OPPONENTS, k=dice.choice([1, 1, kit.game.usual_seats - 1]))]
        bots = [kit.bots[it]() for it in names]
        record = record_of(game, len(names), name, partial(by_seat, bots))
        for seat, bot in zip(record["seats"][1:], names[1:], strict=True):
            seat["kind"] = f"bot:{bot}"
        if blamed := [advice for it in report_on(record, 0)["turns"] if (advice := it["advice"]) and advice["fact"]]:
            advice = dice.choice(blamed)
            play, advised = advice["play"], Action.draw("discard" if advice["kind"] == "take" else "stock")
            if play and advice["kind"] == "play":
                advised = kit.game.parse_action({"type": "play", "table": play["after"], "discard": play["discard"]})
            yield Case(replay_of(record), advice["action"], advised, advice["gain"], bots)


def merit_after(game: str, state: State, action: Action, bots: Sequence[Bot]) -> float:
    referee = KITS[game].game
    state = referee.apply(state, 0, action)
    while (result := referee.result(state)) is None:
        state = referee.apply(state, state.turn, by_seat(bots, referee.view(state, state.turn)))
    return result.shares[0] / (len(bots) - 1) + POINT * sum(result.scores[0] - it for it in result.scores)


def real_gain(game: str, case: Case, deals: Iterator[State]) -> float:
    gains: list[float] = []
    actions = case.advised, case.replay.decision(case.number).action
    while len(gains) < MOST_DEALS and (not gains or abs(fmean(gains)) <= ERRORS * stdev(gains) / sqrt(len(gains))):
        for state in islice(deals, DEALS):
            advised, played = (merit_after(game, state, it, case.bots) for it in actions)
            gains.append(advised - played)
    return fmean(gains)


def advice(game: str, style: str, seed: int, wanted: int) -> None:
    found = list(islice(cases(game, style, seed), wanted))
    print(f"{game}, {style}: {len(found)} cases, said to gain {fmean([it.gain for it in found] or [0]):.3f}")
    for name, deals in (("racks that fit the moves", fitting_deals), ("any racks", any_deals)) if found else ():
        gains = [real_gain(game, it, deals(it.replay, it.number, it.bots)) for it in found]
        better = sum(gain > 0 for gain in gains)
        print(f"  {name}: better in {better}, by {fmean(gains):.3f}", against(better / len(gains), 0.9), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["tiles", "rami"])
    parser.add_argument("parts", nargs="*", default=["time", "advice"])
    parser.add_argument("--styles", nargs="+", default=STYLES)
    parser.add_argument("--cases", type=int, default=20)
    parser.add_argument("--seed", type=int, default=SEED)
    given = parser.parse_args()
    KITS[given.game].warm()
    if "time" in given.parts:
        review_time(given.game)
    for style in given.styles if "advice" in given.parts else ():
        advice(given.game, style, given.seed, given.cases)
