"""What cannot be read or reached on a page. The measuring is in layout.js.

- `overlap`: two pieces, controls or lines of text lie on each other. Cards of one row may, and so may badges on pieces.
- `cut`: a text is clipped, ends in the browser's ellipsis, or is broken into lines of a few letters.
- `overflow`: the page or a dialog scrolls sideways, or no scrolling brings a whole control or piece into view.
- `small`: a piece is under 26 px wide, or a card shows under 14 px. A piece inside a sentence may be smaller.
- `missing`: something that the scene requires is not there, is hidden, or takes scrolling to be seen whole.
- `empty`: the page shows nothing.

While a modal dialog is open, only the dialog is looked at.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from playwright.sync_api import Page

from harness.browser.page_scripts import script

SHOWN_OF_A_KIND = 4


class Fault(NamedTuple):
    kind: str
    what: str


def settle(page: Page) -> None:
    """Wait until the page has been drawn at its size."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def layout_faults(page: Page) -> list[Fault]:
    """Wait until the page is still, and return its faults."""
    return list(dict.fromkeys(Fault(**it) for it in page.evaluate(script("layout"))))


def summary(faults: Sequence[Fault]) -> list[str]:
    """Return a line for each of the first few faults of each kind."""
    lines = []
    for kind, group in groupby(sorted(faults, key=lambda it: it.kind), key=lambda it: it.kind):
        found = list(group)
        lines += [f"{kind}: {it.what}" for it in found[:SHOWN_OF_A_KIND]]
        if len(found) > SHOWN_OF_A_KIND:
            lines.append(f"{kind}: and {len(found) - SHOWN_OF_A_KIND} more")
    return lines
