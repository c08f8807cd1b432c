"""Mending and the simpler play, in processor time: `python -m benchmarks.solvers.real_table [mend|simpler]`."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import mean, median
from typing import Any, TypeVar

from benchmarks.timing import percentile
from chevalet.core.solver.simpler import MOST_STEPS
from chevalet.games import KITS
from chevalet.kit import Kit
from chevalet.letters import Tier
from chevalet.study.solve.mendings import outcome
from harness.oracles.cases import cases, position
from harness.oracles.spoilt import full_table, spoilt
from harness.oracles.tiles import CARDS, TILES

T = TypeVar("T")
TABLES = 20
ROUNDS = {"tiles": 40, "rami": 150, "letters": 12}
# How many melds are scattered, and how many pieces that were never laid are added.
DAMAGE = {"3 melds scattered": (3, 0), "and 2 strangers": (3, 2), "all scattered": (99, 0)}


def timed(job: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return job(), 1000 * (time.process_time() - started)


def spread(times: Sequence[float]) -> str:
    return f"median {median(times):.1f} ms, 95% {percentile(times, 0.95):.0f} ms, slowest {max(times):.0f} ms"


def melds_of(kit: Kit) -> Sequence[Sequence[str]]:
    rules = kit.game.rules()
    if kit.game.name == "letters":
        return [word for word in rules.word_list if len(word) < 9 and rules.word_list.tier(word) == Tier.EVERYDAY]
    deck = TILES if kit.game.name == "tiles" else CARDS
    return [it.written for it in deck.melds([str(piece) for piece in rules.box], 1) if len(it.shown) < 6]


def mending(kit: Kit) -> None:
    rules, melds = kit.game.rules(), melds_of(kit)
    for size, (name, (knocked, strangers)) in [(size, it) for size in (30, 70, 999) for it in DAMAGE.items()]:
        times: list[float] = []
        sizes, outcomes = [], Counter[str]()
        for seed in range(TABLES):
            random, box = Random(seed), Counter({str(piece): count for piece, count in rules.box.items()})
            table = full_table(random, melds, box, size)
            added = random.sample(sorted(box.elements()), min(strangers, box.total()))
            start = kit.game.position_type.read(spoilt(random, table, knocked, added), "", True, rules, None, True)
            if not times:
                kit.solver.mend(start)
            found, taken = timed(partial(kit.solver.mend, start))
            times.append(taken)
            sizes.append(len(start.table.pieces))
            outcomes[found.proof if found.proof == "tidy_unproven" else outcome(found)] += 1
        print(f"{kit.game.name}, {mean(sizes):.0f} pieces, {name}: {spread(times)}; {dict(outcomes)}")


def played(kit: Kit) -> Iterator[Any]:
    """Yield the positions of rounds between three easy bots, who leave much on their racks, as people do."""
    game = kit.game
    for seed in range(ROUNDS[game.name]):
        state = game.deal(game.rules(seats=3), 3, str(seed))
        while not state.over:
            if "play" in game.action_types(state):
                yield game.position(state, state.turn)
            state = game.apply(state, state.turn, kit.bots["easy"]().choose(game.view(state, state.turn)))


def simpler(kit: Kit) -> None:
    worked = map(position, cases(kit.game.name, "tile-plays", "rami-plays", "house-plays", "tricky-plays"))
    for name, starts in (("cases", worked), ("rounds", played(kit))):
        plays = [(start, kit.solver.solve(start)) for start in starts]
        long = [(start, best) for start, best in plays if len(best.steps) > MOST_STEPS]
        found = [(best, *timed(partial(kit.solver.simpler_play, start, best))) for start, best in long]
        if offered := [(len(best.laid), len(play.laid)) for best, play, _ in found if play]:
            print(
                f"{kit.game.name}, {name}: {len(long)} of {len(plays)} take over {MOST_STEPS} steps;",
                f"offered for {len(offered)}, laying {mean(it[1] for it in offered):.1f}",
                f"for {mean(it[0] for it in offered):.1f}, as many in {sum(a <= b for a, b in offered)};",
                spread([taken for *_, taken in found]),
            )


if __name__ == "__main__":
    for job in [{"mend": mending, "simpler": simpler}[name] for name in sys.argv[1:] or ("mend", "simpler")]:
        for each_kit in KITS.values():
            each_kit.warm()
            job(each_kit)
