import pytest

from harness.browser.layout import layout_faults

STYLE = """<style>
body { margin: 0; font: 16px sans-serif }
.at, .piece { position: absolute; top: 0; left: 0 }
.piece { padding: 0; border: 0 }
.face { display: block; width: 40px; height: 56px }
.box { position: relative; width: 100px; height: 60px }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden }
</style>"""
LONG = "A sentence that is far too long for its box, however it is wrapped, and goes on"


def piece(x=0, y=0, row="0", face="tile", more=""):
    style = f"transform: translate({x}px, {y}px) {more}"
    return f'<button class="piece" data-row="{row}" style="{style}"><span class="face {face}"></span></button>'


def card(x=0, y=0, row="0", more=""):
    return piece(x, y, row, "card", more)


BROKEN = {
    "two tiles": ("overlap", piece() + piece(30)),
    "cards of two melds": ("overlap", card() + card(30, row="1")),
    "two buttons": ("overlap", '<button class="at">A</button><button class="at" style="left: 9px">B</button>'),
    "two texts": ("overlap", '<p>One text</p><p class="at">Another</p>'),
    "text under a piece": ("overlap", "<p>Text</p>" + piece()),
    "a meld's button on tiles": ("overlap", piece(row="rack") + '<button class="at rack-meld">9</button>'),
    "scrolled away, on each other": ("overlap", f'<div class="box" style="overflow: auto">{piece(0, 99) * 2}</div>'),
    "a sheet on the table": ("overlap", piece() + '<dialog open class="at" style="margin: 0">Scores</dialog>'),
    "ellipsis": ("cut", f'<p class="box" style="overflow: hidden; text-overflow: ellipsis; white-space: pre">{LONG}'),
    "last lines clipped": ("cut", f'<p class="box" style="overflow: hidden">{LONG}</p>'),
    "a letter a line": ("cut", '<p style="width: 14px; overflow-wrap: anywhere">Player</p>'),
    "a narrow list": ("cut", '<select style="width: 60px"><option>A long choice</option></select>'),
    "before a scroller's start": ("cut", '<div class="box" style="overflow: auto"><p style="margin: -9px">Text</div>'),
    "a wide page": ("overflow", '<p style="width: 500px">Text</p>'),
    "a button under the screen": ("overflow", '<button style="position: fixed; top: 630px; height: 44px"></button>'),
    "a clipped piece": ("overflow", f'<div class="box" style="overflow: hidden">{piece(80)}</div>'),
    "a label out of its button": ("overflow", '<button style="width: 30px">Unbreakable</button>'),
    "a shrunk tile": ("small", piece(more="scale(0.6)")),
    "a shrunk card that is turned": ("small", card(50, 50, more="rotate(30deg) scale(0.6)")),
    "a covered index": ("small", card() + card(12)),
    "nothing": ("empty", ""),
}
SOUND = {
    "tiles side by side": piece() + piece(40),
    "a fan": "".join(card(50 + 18 * at, 50, "rack", f"rotate({3 * at}deg)") for at in range(5)),
    "turned tiles side by side": piece(50, 50, more="rotate(45deg)") + piece(80, 80, more="rotate(45deg)"),
    "badges": card(row="rack") + '<b class="at owner">A</b><button class="at rack-meld" style="top: 40px">9</button>',
    "a felt that scrolls": f'<div class="box" style="overflow: auto">{piece(0, 70) + piece(500)}</div><p>Under it</p>',
    "a pinned bar": f"<p>{LONG}</p>" * 30 + '<button style="position: sticky; bottom: 20px">Go</button>',
    "text for screen readers": f'<p>Text</p><p class="unseen">{LONG}</p>',
    "a piece in a sentence": '<p class="status">Lay <span class="face" style="width: 15px"></span></p>',
    "a modal dialog": piece() * 2
    + "<dialog>Text</dialog><script>document.querySelector('dialog').showModal()</script>",
}


@pytest.fixture(scope="module")
def kinds_in(players):
    page = players.browser.new_page(viewport={"width": 360, "height": 640})

    def kinds(html):
        page.set_content(f"<!doctype html>{STYLE}<body>{html}")
        return {fault.kind for fault in layout_faults(page)}

    yield kinds
    page.close()


@pytest.mark.parametrize("name", BROKEN)
def test_the_check_finds_a_fault(kinds_in, name):
    kind, html = BROKEN[name]
    assert kinds_in(html) == {kind}


@pytest.mark.parametrize("name", SOUND)
def test_the_check_accepts_what_is_meant(kinds_in, name):
    assert kinds_in(SOUND[name]) == set()
