"""The game on a device: `python -m benchmarks.device [wire] [start] [hints] [frames] [worst]`, or all of them."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice, pairwise
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.page import RECORD_FRAMES
from benchmarks.solvers import rami_worst, tiles_worst
from benchmarks.timing import against, seconds
from chevalet.games import KITS
from chevalet.site import runtime
from harness.browser.player import chromium
from harness.browser.pocket import Pocket
from harness.browser.slowed import slowed
from harness.servers.devices import saved_match
from harness.servers.files import FileServer, built_site
from harness.servers.recorded import record_of
from harness.servers.server import Json, best_action

STARTS, ROUNDS, HARD_POSITIONS, DAYS = 7, 3, 30, 20
RULES: dict[str, Json] = {"tiles": {}, "rami": {}, "letters": {"language": "en"}}
BARE_WORKER = b'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
BARE_START = """() => new Promise((resolve) => {
    const began = performance.now();
    new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now() - began);
})"""
# It presses "Play now" as soon as that is there, and notes the frame in which the rack is.
DEAL_AT_ONCE = """window.dealt = new Promise((resolve) => {
    let hasPressed = false;
    requestAnimationFrame(function look() {
        const play = document.querySelector(".door-alone .primary");
        if (play && !hasPressed) play.click();
        hasPressed ||= Boolean(play);
        if (document.querySelector('.piece[data-row="rack"]')) resolve(performance.now());
        else requestAnimationFrame(look);
    });
})"""
TIMED = """async ([method, path, body]) => {
    const { request } = await import(new URL("transport/api.js", document.querySelector("[src$='main.js']").src));
    const began = performance.now();
    const answer = await request(method, path, body ?? undefined);
    return [(performance.now() - began) / 1000, answer];
}"""
INTERPRETED = """
import json, sys, time
from chevalet.study.solve.solutions import hint_json
from chevalet.device.host import DIVISOR, REQUEST_WORK
from chevalet.support.ration import rationed
from harness.servers.server import KITS, position_of
def timed(view):
    position, began = position_of(view), time.perf_counter()
    with rationed(DIVISOR, REQUEST_WORK):
        hint_json(KITS[view["game"]].solver.hint(position), 3, "en")
    return time.perf_counter() - began
views = json.load(sys.stdin)
timed(views[0])
print(json.dumps([timed(it) for it in views[1:]]))
"""


def timed(one: Pocket, method: str, path: str, body: object = None) -> tuple[float, Any]:
    taken, answer = one.page.evaluate(TIMED, [method, path, body])
    return taken, answer


def wire(browser: Browser) -> None:
    with FileServer(built_site()) as files, closing(Pocket(browser, files)) as one:
        one.install()
        total = sum(size for path, size in files.sent if "/words-" not in path) / 1e6
    print(
        f"first visit: {total:.2f} MB in {len(files.sent)} files, uncompressed by the server", against(total, 12, True)
    )
    for language in ("en", "fr"):
        size = sum(len(it) for path, it in built_site().items() if f"/words-{language}" in path)
        print(f"  and {size / 1e6:.2f} MB for the words in {language}")


def start(browser: Browser) -> None:
    """The bare start is that of npm's Pyodide as it comes, in a worker, with its files on loopback."""
    stock = {name: (runtime.folder() / name).read_bytes() for name in (*runtime.LOADER, runtime.STDLIB, runtime.LOCK)}
    with FileServer(built_site() | stock | {"bare.js": BARE_WORKER, "bare.html": b"<html>"}) as files:
        one = Pocket(browser, files)
        one.install()
        one.page.goto(f"{files.url}licences.txt")
        one.run_first(DEAL_AT_ONCE)
        for times in (1, 4):
            bare, dealt = [], []
            with slowed(times):
                for _ in range(STARTS if times == 1 else 3):
                    with closing(browser.new_page()) as page:
                        page.goto(f"{files.url}bare.html")
                        bare.append(page.evaluate(BARE_START) / 1000)
                    with closing(one.context.new_page()) as page:
                        page.goto(files.url)
                        dealt.append(page.evaluate("dealt") / 1000)
            ratio = median(dealt) / median(bare)
            figures = f"{median(dealt):.2f} s to a dealt rack, {median(bare):.2f} s for a bare Pyodide"
            print(f"at 1/{times} speed: {figures}, ratio {ratio:.2f}", against(ratio, 1.5, True))
        one.close()


def _turns(one: Pocket, game: str) -> Iterator[tuple[str, Json]]:
    """Play rounds against the top level, and stop at each turn that can have a hint."""
    for number in range(ROUNDS):
        saved = saved_match(game, ["human", "bot:level5"], f"hints{number}", rules=RULES[game])
        one.ask("POST", "/api/me/everything", saved)
        path = f"/api/tables/{next(iter(saved['matches']))}"
        while (view := one.ask("GET", path))["turn"] is not None:
            if view["turn"]:
                one.ask("POST", f"{path}/live", {"since": 0, "version": view["version"]})
                continue
            if view["may"]["hint"]:
                yield path, view
            one.ask("POST", f"{path}/actions", {"version": view["version"], "action": best_action(view)})


def hints(one: Pocket) -> None:
    """The device's time is the page's whole wait, storing included. CPython only searches, in the same limits."""
    for game in KITS:
        asked = [(timed(one, "POST", f"{path}/hint", {})[0], view) for path, view in _turns(one, game)]
        sent, environment = json.dumps([view for _, view in asked]).encode(), os.environ | {"NUMBA_DISABLE_JIT": "1"}
        plain = json.loads(subprocess.check_output([sys.executable, "-c", INTERPRETED], input=sent, env=environment))
        first, *here = [taken for taken, _ in asked]
        reading = median(timed(one, "GET", f"/api/tables/{asked[-1][1]['id']}")[0] for _ in range(9))
        with slowed(4):
            slow = [timed(one, "POST", f"{path}/hint", {})[0] for path, _ in islice(_turns(one, game), 20)]
        ratio = sum(here) / sum(plain)
        print(f"{game}, {len(here)} hints: {ratio:.1f} times CPython's time in all", against(ratio, 4, True))
        print(f"  median {median(here):.3f} s against {median(plain):.4f}, worst {max(here):.2f}, first {first:.2f}")
        print(f"  a request that only reads the match: {reading:.3f} s")
        print(f"  at 1/4 speed, of the first 20: median {median(slow):.3f} s, worst {max(slow):.2f}")


def frames(one: Pocket) -> None:
    """Count the frames that come late on a match's page: at rest, then while the worker reviews a round."""
    record = record_of("tiles", 2, "frames", KITS["tiles"].bots["greedy"]().choose)
    one.next_turn(one.load(saved_match("tiles", ["human", "bot:level1"], "frames")))
    one.page.wait_for_timeout(2000)
    for rate in (1, 4):
        one.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        for name in ("at rest", "while the worker searches"):
            one.page.evaluate(
                RECORD_FRAMES.replace("(run.push(it), next())", "(run.push(it), times === run && next())")
            )
            left = 8.0
            while left > 0:
                if name == "at rest":
                    left -= seconds(lambda: one.page.wait_for_timeout(1000))
                else:
                    left -= timed(one, "POST", "/api/review/seat", record)[0]
            gaps = [b - a for a, b in pairwise(one.page.evaluate("times"))]
            print(f"page at 1/{rate} speed, {name}: {sum(it > 25 for it in gaps)} of {len(gaps)} frames late")
    one.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    one.open()


def _query(game: str, position: Any) -> Json:
    pieces = {"table": position.table.to_json(), "rack": position.rack.to_json(), "opened": position.opened}
    return pieces | {"game": game, "rules": position.rules.to_json(), "simpler": True}


def _hard_requests() -> Iterator[tuple[str, list[tuple[str, str, object]]]]:
    random = Random(1)
    large = [_query("tiles", tiles_worst.dealt(random)) for _ in range(HARD_POSITIONS)]
    yield "tiles, solving deals of any size", [("POST", "/api/solve", it) for it in large]
    loose = [it | {"table": [*it["table"][3:], *[[tile] for tile in it["rack"][:20]]]} for it in large[:10]]
    yield "tiles, mending them", [("POST", "/api/mend", it) for it in loose]
    starts = islice(rami_worst.starts(random, 20), 8)
    slow = [_query("rami", rami_worst.climb(random, it, 20, time.process_time() + 6)) for it in starts]
    yield "rami, solving hands that were made slow", [("POST", "/api/solve", it) for it in slow]
    table = "STONE GARDEN PLANT RIVER QUIET BOX FAMILY JUMP WATCH ORDER LIGHT"
    racks = ["AEINRST??", "AEEIOUSNTRDC??", "VKZ"]
    words = [{"game": "letters", "rules": RULES["letters"], "table": table, "simpler": True} for _ in racks]
    yield (
        "letters, solving",
        [("POST", "/api/solve", it | {"rack": rack}) for it, rack in zip(words, racks, strict=True)],
    )
    for game, kit in KITS.items():
        days = [f"/api/puzzle?game={game}&day=2027-02-{day + 1:02}" for day in range(DAYS)]
        series = [f"/api/puzzle/series?game={game}&key={grade}-{seed}" for grade in (3, 6, 7) for seed in "abc"]
        yield f"{game}, making puzzles", [("GET", it, None) for it in days + series]
        if kit.engine.evaluator:
            rounds = [record_of(game, 4, f"worst{it}", kit.bots["greedy"]().choose) for it in range(3)]
            yield f"{game}, reviewing", [("POST", f"/api/review{path}", it) for it in rounds for path in ("", "/seat")]


def worst(one: Pocket) -> None:
    for name, requests in _hard_requests():
        answers = [timed(one, *it) for it in requests]
        times = [taken for taken, _ in answers]
        cut = sum(it.get("proof") in ("budget", "tidy_unproven") for _, it in answers)
        print(f"{name}: median {median(times):.2f} s, worst {max(times):.1f} s; {cut} of {len(times)} at a limit")
        if "puzzles" not in name:  # A puzzle that has been made is kept.
            with slowed(4):
                print(f"  the worst at 1/4 speed: {timed(one, *requests[times.index(max(times))])[0]:.1f} s")


def main() -> None:
    wanted = sys.argv[1:] or ["wire", "start", "hints", "frames", "worst"]
    with chromium() as browser:
        for alone in (wire, start):
            if alone.__name__ in wanted:
                alone(browser)
        with FileServer(built_site()) as files, closing(Pocket(browser, files)) as one:
            one.install()
            for installed in (hints, frames, worst):
                if installed.__name__ in wanted:
                    installed(one)
            assert not one.errors, "\n".join(one.errors)


if __name__ == "__main__":
    main()
