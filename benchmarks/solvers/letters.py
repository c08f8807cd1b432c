"""The word lists' cost, and the word solver beside a plain scan of the list."""

import subprocess
import sys
from collections import Counter
from functools import partial
from statistics import median

from benchmarks.timing import against, each
from chevalet import letters
from chevalet.games import KITS
from chevalet.letters.bots.baselines import Greedy
from chevalet.letters.wordlist import PACKED, builtin
from chevalet.support.text import LANGUAGES

LOADING = """
import time, psutil
from chevalet.letters import wordlist
from chevalet.letters.solver.remake import index_of
size, start = psutil.Process().memory_info().rss, time.perf_counter()
words = wordlist.builtin("{}")
loaded = time.perf_counter()
indexes = [index_of(words, tier) for tier in list(wordlist.Tier)[:4]]
print(loaded - start, time.perf_counter() - start, (psutil.Process().memory_info().rss - size) / 1e6)
"""


def positions(rules: letters.Rules, rounds: int) -> list[letters.Position]:
    found = []
    for seed in range(rounds):
        state = letters.GAME.deal(rules, 3, str(seed))
        while not state.over:
            view = letters.GAME.view(state, state.turn)
            found.append(view.position)
            state = letters.GAME.apply(state, state.turn, Greedy().choose(view))
    return found


def scan(words: list[str], position: letters.Position) -> str:
    """Find the longest word of the rack alone: less than the solver does, in the obvious way."""
    rack = Counter(position.rack.to_json())
    fits = (word for word in words if len(word) <= len(position.rack) and (Counter(word) - rack).total() <= rack["?"])
    return max(fits, key=len, default="")


def main() -> None:
    KITS["letters"].warm()
    for language in LANGUAGES:
        load, indexed, memory = map(
            float, subprocess.check_output([sys.executable, "-c", LOADING.format(language)]).split()
        )
        size = (PACKED / f"{language}.gz").stat().st_size / 1e6
        print(f"{language}: {len(builtin(language))} words, {size:.2f} MB", against(size, 3, True))
        print(f"  loads in {load:.3f} s, {indexed:.3f} s with every index", against(indexed, 0.5, True))
        print(f"  takes {memory:.0f} MB with them", against(memory, 60, True))
        starts = positions(letters.Rules(language), 8)
        letters.best_play(starts[0])
        for name, times in {
            "best_play": each(letters.best_play, starts),
            "its exact neighbourhood": each(partial(letters.best_play, budget=0), starts),
            "a plain scan (every tenth position)": each(partial(scan, list(builtin(language))), starts[::10]),
        }.items():
            print(f"  {name}: median {median(times) * 1e3:.0f} ms, worst {max(times) * 1e3:.0f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
