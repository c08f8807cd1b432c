"""The page's first load, and dragging on a full table with the processor slowed four times."""

import tempfile
from itertools import pairwise
from math import cos, sin

from benchmarks.timing import against, percentile
from harness.browser import Player, chromium
from harness.server import Server
from harness.staging import crowded_table

TRANSFERRED = "performance.getEntries().flatMap(it => it.transferSize ?? [])"
RECORD_FRAMES = """() => {
    const run = (window.times = []);
    const next = () => requestAnimationFrame(it => (run.push(it), next()));
    next();
}"""
MOVES = 300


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
        player = Player(browser, server, "phone", locale="fr-FR", reduced_motion="no-preference", device_scale_factor=2)
        player.open()
        player.page.wait_for_load_state("networkidle")
        sizes = player.page.evaluate(TRANSFERRED)
        print(f"first load: {sum(sizes) / 1000:.0f} KB in {len(sizes)} requests", against(sum(sizes) / 1000, 150, True))
        player.sit(crowded_table(server))
        player.page.wait_for_timeout(5000)
        player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        (idle, _), (rate, slow) = frame_rate(player, False), frame_rate(player, True)
        print(f"{len(player.pieces())} tiles: {rate:.1f} frames a second", against(round(rate), 60))
        print(f"{rate / idle:.2f} of the rate at rest, and 99% of frames within {slow:.1f} ms")


if __name__ == "__main__":
    main()
