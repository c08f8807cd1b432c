"""The top level against simple tricks, and a search for the one that does best against it.

python -m benchmarks.bots.tricks GAME [NAME ...] [search] [--rounds N] [--processes N]
"""

import argparse
import random
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from benchmarks.bots.contests import measure
from benchmarks.timing import against
from chevalet import Action, Bot, SeatView
from chevalet.core.bots.bot import repeatable_random
from chevalet.engine.top_level import Manners, TopLevel
from chevalet.games import KITS
from training.hoarders import Hoarder, any_hoarder

SEED, SEARCH_SEED = 7400, 7401  # Nothing was trained or tuned on their deals.
STAGES = ((30, 30), (8, 100), (3, 200))  # The tricks that each stage of the search has, and the rounds for each.
LATEST = {"tiles": 24, "rami": 6}  # The most turns that a trick plays openly.
Maker = Callable[[], Bot]


# The league has none of these four kinds.
class Mirror(Hoarder):
    """Lays a little whenever its opponent has just laid, so as to look as open as that one."""

    def meanwhile(self, view: SeatView, action: Action, turn: int) -> Action:
        latest = next((move for move in reversed(view.history) if move.seat != view.seat), None)
        return self.little(view, action) if latest and latest.laid else self.nothing(view, action)


class Coin(Hoarder):
    """Lays all that it sees on a third of its turns, picked at random."""

    def meanwhile(self, view: SeatView, action: Action, turn: int) -> Action:
        return action if repeatable_random(view) < 1 / 3 else self.nothing(view, action)


class Turncoat(Hoarder):
    """Plays openly until it holds eight pieces or fewer, or the table has forty, and then hoards."""

    def meanwhile(self, view: SeatView, action: Action, turn: int) -> Action:
        has_turned = len(view.position.rack) <= 8 or len(view.position.table.pieces) >= 40
        return self.nothing(view, action) if has_turned else action


class Drip(Hoarder):
    """Lays as little as it can at every turn, so that it never waits."""

    def meanwhile(self, view: SeatView, action: Action, turn: int) -> Action:
        return self.little(view, action)


def tricks_of(game: str) -> dict[str, Maker]:
    """`rude` is the top level without its manners. That is no simple trick, but it says what they cost."""
    evaluator = KITS[game].engine.evaluator
    assert evaluator is not None
    return {
        "hard": KITS[game].bots["hard"],
        "plain": partial(Hoarder, game, opening="full" if game == "tiles" else "late"),
        "cat": partial(Hoarder, game, eyes="level3", opening="full" if game == "tiles" else "late"),
        **{kind.__name__.lower(): partial(kind, game) for kind in (Mirror, Coin, Turncoat, Drip)},
        "rude": partial(TopLevel, evaluator, Manners()),
    }


def search(game: str, processes: int) -> Maker:
    """Draw tricks of all kinds with random settings, and keep those that do best, over more and more rounds."""
    dice = random.Random(SEARCH_SEED)
    kinds = dice.choices([Hoarder, Hoarder, Hoarder, Mirror, Coin, Turncoat, Drip], k=STAGES[0][0])
    wins: dict[Maker, float] = {}
    for kind in kinds:  # These two settings go beyond the league's.
        last_draws, open_turns = dice.randint(0, 3), dice.choice([0, dice.randint(1, LATEST[game])])
        drawn = replace(any_hoarder(game, dice), last_draws=last_draws, open_turns=open_turns)
        wins[partial(kind, **asdict(drawn))] = 0
    for stage, (kept, rounds) in enumerate(STAGES):
        wins = {trick: wins[trick] for trick in sorted(wins, key=wins.__getitem__, reverse=True)[:kept]}
        for trick in wins:
            played = measure(game, [trick, "level5"], rounds, SEARCH_SEED + stage, processes=processes)
            wins[trick] += played.standings[0].wins
    return max(wins, key=wins.__getitem__)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["tiles", "rami"])
    parser.add_argument("names", nargs="*", default=[*tricks_of("tiles"), "search"])
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--processes", type=int, default=1)
    given = parser.parse_args()
    for name in given.names:
        other = search(given.game, given.processes) if name == "search" else tricks_of(given.game)[name]
        result = measure(given.game, ["level5", other], given.rounds, SEED, processes=given.processes)
        label = f"the best found, {other()}" if name == "search" else name
        print(f"{given.game} against {label}: {result}", against(result.standings[0].win_rate, 0.47))
        print(f"    level5 {result.manners[0]}", flush=True)
