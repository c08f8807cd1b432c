"""The page's first load, a drop on a slow link, and dragging on a full table with the processor slowed four times."""

import tempfile
from itertools import pairwise
from math import cos, sin

from playwright.sync_api import Browser

from benchmarks.timing import against, percentile
from harness.browser.link import Link, Quality
from harness.browser.player import Player, chromium
from harness.servers.first_meld import first_meld
from harness.servers.server import Server
from harness.servers.staging import crowded_table

RECORD_FRAMES = """() => {
    const run = (window.times = []);
    const next = () => requestAnimationFrame(it => (run.push(it), next()));
    next();
}"""
# Counts the frames that are drawn after the next drop, up to the first in which the table is this one valid row.
COUNT_FRAMES = """(wanted) => {
    const row = () => [...document.querySelectorAll('.piece[data-row="0"]')]
        .sort((a, b) => a.dataset.order - b.dataset.order)
        .map(it => it.dataset.code);
    const isDone = () => row().join() === wanted.join() && document.querySelector(".outline.valid");
    const drawn = () => new Promise(done => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
    }));
    window.counted = null;
    addEventListener("pointerup", async () => {
        let frames = 0;
        do {
            await drawn();
            frames++;
        } while (!isDone());
        window.counted = frames;
    }, { capture: true, once: true });
}"""
MOVES = 300
DROPS = 9
LATENCY = 500
FIRST_LOAD_KB = 200


def bytes_received(player: Player, path: str, ready: str) -> list[int]:
    """Open an address, and return the size of each answer on the wire, with its headers."""
    sizes: list[int] = []
    session = player.context.new_cdp_session(player.page)
    session.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    session.send("Network.enable")
    player.open(path)
    player.page.wait_for_selector(ready)
    player.page.wait_for_load_state("networkidle")
    return sizes


def first_load(browser: Browser, server: Server, name: str, path: str, ready: str) -> None:
    player = Player(browser, server, "phone", locale="fr-FR")
    sizes = bytes_received(player, path, ready)
    total = sum(sizes) / 1000
    print(f"first load of {name}: {total:.0f} KB in {len(sizes)} requests", against(total, FIRST_LOAD_KB, True))
    player.page.wait_for_timeout(5000)
    if (later := sum(sizes) / 1000 - total) > 0:
        print(f"  and {later:.0f} KB in the next five seconds")
    player.context.close()


def frames_after_a_drop(browser: Browser, server: Server, game: str) -> None:
    """Drop the first piece of a run at the wrong end of the others, so that the page has to order the row."""
    player = Player(browser, server, "phone", reduced_motion="no-preference")
    page, link, (seat, run) = player.page, Link(player), first_meld(server, game)
    player.sit(seat)
    link.set(Quality(latency=LATENCY))
    for at, code in enumerate(run[1:3]):
        page.wait_for_timeout(3 * LATENCY)
        player.move(player.piece(code), "0" if at else None)
    counts = []
    for _ in range(DROPS):
        page.wait_for_timeout(3 * LATENCY)
        page.evaluate(COUNT_FRAMES, run[:3])
        player.drag(player.piece(run[0]), player.point(player.piece(run[2], on_rack=False), 0.9))
        counts.append(page.wait_for_function("() => window.counted").json_value())
        page.locator(".tool-undo").click()
    spread = f"{min(counts)} to {max(counts)} frames in {DROPS} drops"
    print(f"{game}, to an ordered, marked row with {LATENCY} ms of latency: {spread}", against(max(counts), 1, True))
    player.context.close()


def frame_rate(player: Player, dragging: bool) -> tuple[float, float]:
    """Return frames a second, and the 99th percentile of a frame in ms, while the pointer circles the table."""
    page = player.page
    page.mouse.move(*player.point(page.locator('.piece[data-row="rack"]').first))
    if dragging:
        page.mouse.down()
        page.mouse.move(195, 330)
    page.evaluate(RECORD_FRAMES)
    for step in range(MOVES):
        page.mouse.move(195 + 150 * cos(step / 20), 330 + 200 * sin(step / 20))
    assert page.locator(".dragged").count() == dragging
    times = page.evaluate("times")
    return (len(times) - 1) * 1000 / (times[-1] - times[0]), percentile([b - a for a, b in pairwise(times)], 0.99)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server, chromium() as browser:
        first_load(browser, server, "the home page", "/", ".game-card")
        lobby, match = server.create("rami", ["human"] * 2), crowded_table(server)
        first_load(browser, server, "a lobby", f"/t/{lobby.id}#seat={lobby.token}", ".qr")
        first_load(browser, server, "a match", f"/t/{match.id}#seat={match.token}", ".piece")
        for game in ("tiles", "rami"):
            frames_after_a_drop(browser, server, game)
        player = Player(browser, server, "phone", locale="fr-FR", reduced_motion="no-preference", device_scale_factor=2)
        player.sit(crowded_table(server))
        player.page.wait_for_timeout(5000)
        player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        (idle, _), (rate, slow) = frame_rate(player, False), frame_rate(player, True)
        print(f"{len(player.pieces())} tiles: {rate:.1f} frames a second", against(round(rate), 60))
        print(f"{rate / idle:.2f} of the rate at rest, and 99% of frames within {slow:.1f} ms")


if __name__ == "__main__":
    main()
