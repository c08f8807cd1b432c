"""What axe finds wrong with a page's accessibility."""

from functools import cache
from pathlib import Path

from playwright.sync_api import Page

from harness.servers.server import Json

# Without `resultTypes`, axe also describes each element that passes, which takes most of its time.
RUN = "async () => (await axe.run({resultTypes: ['violations']})).violations"


@cache
def _source() -> str:
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def violations(page: Page) -> list[Json]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    return list(page.evaluate(RUN))


def serious_violations(page: Page) -> list[Json]:
    return [it for it in violations(page) if it["impact"] in ("serious", "critical")]
