"""The tile solver beside `rummikub-solver`, warmed and in fresh processes; then in batches, and by size."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from statistics import fmean, median

from loky import cpu_count

from benchmarks.solvers import peer
from benchmarks.timing import against, each, process, seconds, typical
from chevalet import Pieces, Table, tiles
from chevalet.core.deal import unbox
from chevalet.core.pieces import minus
from chevalet.games import KITS
from chevalet.tiles.solver.best import MOST_VISITS
from chevalet.tiles.solver.problem import AT_THE_BEST, BY_COUNT, OUTPUT_BYTES, load_kernel
from harness.oracles.cases import cases, position

CASES = [it for it in cases("tiles", "tile-plays") if it["opened"] and it["rules"]["jokers"] == "free"]
POSITIONS = [position(case) for case in CASES]
FREE = tiles.Rules(jokers="free")
WHOLE_BOX = """
from chevalet import tiles
from chevalet.games import KITS
KITS['tiles'].warm()
rules = tiles.Rules(sets={}, joker_count={})
tiles.best_play(tiles.Position.parse("", [it for it, count in rules.box.items() for _ in range(count)], rules=rules))
"""
FRESH_COUNT = 260
FRESH_OURS = """
import json, sys
from chevalet import tiles
for table, rack in json.loads(sys.argv[1]):
    tiles.best_play(tiles.Position.parse(table, rack, True, tiles.Rules(jokers="free")), tidy=True)
"""
FRESH_PEER = """
import json, sys
from benchmarks.solvers import peer
for table, rack in json.loads(sys.argv[1]):
    peer.solve(peer.state(table, rack))
"""


def beside_the_peer() -> None:
    states = [peer.state(case["table"], case["rack"]) for case in CASES]
    expected = [case["expect"]["most_pieces"] for case in CASES]
    assert [peer.solve(it) for it in states] == expected
    assert [len(it.laid) if it else 0 for it in map(tiles.best_play, POSITIONS)] == expected
    sweep, out = load_kernel(), bytearray(OUTPUT_BYTES)
    swapping = [replace(it, rules=tiles.Rules()) for it in POSITIONS]
    packed = [(bytes(it.table.pieces), bytes(it.rack)) for it in POSITIONS]
    ours: dict[str, Callable[[], object]] = {
        "best_play": lambda: [tiles.best_play(it) for it in POSITIONS],
        "best_play, tidy": lambda: [tiles.best_play(it, tidy=True) for it in POSITIONS],
        "best_play, tidy, jokers=swap": lambda: [tiles.best_play(it, tidy=True) for it in swapping],
        "parse and best_play": lambda: [
            tiles.best_play(tiles.Position.parse(it["table"], it["rack"], True, FREE)) for it in CASES
        ],
        "the kernel alone": lambda: [
            sweep(*it, b"", b"", False, BY_COUNT, 0, -1, 0, MOST_VISITS, AT_THE_BEST, out) for it in packed
        ],
    }
    # Turn about, so that a change in the machine's speed falls on both.
    turns = [
        (seconds(lambda: [peer.solve(it) for it in states]), {it: typical(job) for it, job in ours.items()})
        for _ in range(7)
    ]
    print(f"{len(CASES)} positions; the peer takes {median(it for it, _ in turns) / len(CASES) * 1e3:.1f} ms each")
    for name in ours:
        ratio, mean = median(it / times[name] for it, times in turns), median(it[name] for _, it in turns) / len(CASES)
        target = {"best_play": 300, "best_play, tidy": 150}.get(name)
        print(f"{name}: {mean * 1e6:.1f} µs each, {ratio:.0f} times faster", against(ratio, target) if target else "")


def fresh_positions(seed: str, count: int, players: Sequence[str]) -> list[tiles.Position]:
    """Return every third position in which a seat has opened, from new rounds between some bots."""
    found: list[tiles.Position] = []
    dice = random.Random(seed)
    while len(found) < 3 * count:
        bots = [tiles.BOTS[dice.choice(players)]() for _ in range(dice.randint(2, 4))]
        state = tiles.GAME.deal(FREE, len(bots), str(dice.random()))
        while not state.over:
            view = tiles.GAME.view(state, state.turn)
            found += [view.position] * view.position.opened
            state = tiles.GAME.apply(state, state.turn, bots[state.turn].choose(view))
    return found[::3][:count]


def on_fresh_positions() -> None:
    """Each batch is new to both sides, and is solved once."""
    for players in (["greedy"], ["level2", "level3", "level4"]):
        times = []
        for batch in range(7):
            positions = fresh_positions(f"fresh {batch}", 200, players)
            ours = each(partial(tiles.best_play, tidy=True), positions)
            theirs = each(peer.solve, [peer.state(str(it.table), str(it.rack)) for it in positions])
            times.append((fmean(ours), fmean(theirs)))
        mean, ratio = median(it for it, _ in times), median(slow / fast for fast, slow in times)
        print(f"new rounds of {players}: {mean * 1e6:.0f} µs tidy, {ratio:.0f} times faster", against(ratio, 200))


def in_fresh_processes() -> None:
    """Each side's whole process is timed, with its imports. Ours finds its machine code on disk."""
    asked = json.dumps([(it["table"], it["rack"]) for it in islice(cycle(CASES), FRESH_COUNT)])
    turns = [[process("-c", script, asked, runs=1)[0] for script in (FRESH_OURS, FRESH_PEER)] for _ in range(5)]
    ours, theirs = map(median, zip(*turns, strict=True))
    ratio = median(slow / fast for fast, slow in turns)
    print(f"a fresh process, {FRESH_COUNT} tidy plays: {ours:.2f} s, the peer {theirs:.2f} s: {ratio:.1f} times faster")


def in_batches() -> None:
    for tidy, copies in ((False, 100), (True, 10)):
        one, every = (
            typical(partial(tiles.best_plays, POSITIONS * copies, "tiles", tidy, it)) for it in (1, cpu_count())
        )
        print(
            f"best_plays, {tidy=}: {every / copies / len(CASES) * 1e6:.1f} µs each "
            f"on {cpu_count()} cores, {one / every:.2f} times one"
        )


def of_size(rules: tiles.Rules, size: int, generator: random.Random) -> tiles.Position:
    """Deal `size` tiles, and put on the table the most that all but 14 of them can make."""
    dealt = Pieces(generator.sample(unbox(rules.box), size))
    play = tiles.best_play(tiles.Position(Table(), Pieces(dealt[14:]), True, rules))
    return tiles.Position(play.after if play else Table(), minus(dealt, play.laid if play else ()), True, rules)


def by_size() -> None:
    for sets, jokers, sizes in ((2, 2, (14, 30, 50, 80, 106)), (3, 4, (14, 50, 80, 120, 160))):
        rules = tiles.Rules(sets=sets, joker_count=jokers)
        for size in sizes:
            sample = [of_size(rules, size, random.Random(seed)) for seed in range(100)]
            plain, tidy = each(tiles.best_play, sample), each(partial(tiles.best_play, tidy=True), sample)
            unproven = sum(bool(it and it.proof != "exact") for it in tiles.best_plays(sample, tidy=True))
            figures = " | ".join(f"{pick(times) * 1e3:.2f}" for times in (plain, tidy) for pick in (median, max))
            print(f"{sets} sets, {size} tiles: median and worst ms, plain then tidy: {figures}; unproven {unproven}")
        print(f"{sets} sets: peak {process('-c', WHOLE_BOX.format(sets, jokers), runs=1)[1]:.0f} MB for the whole box")


if __name__ == "__main__":
    KITS["tiles"].warm()
    for part in (beside_the_peer, on_fresh_positions, in_fresh_processes, in_batches, by_size):
        part()
