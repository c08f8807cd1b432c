import base64
import os
import time
from contextlib import ExitStack

import pytest

from chevalet.games import KITS
from harness.browser.other_browsers import BROWSERS, DOUBLE_TAP, Hand, MissingProgram
from harness.photos import drawn, saved_sideways
from harness.servers.files import FileServer, built_site
from harness.servers.first_meld import first_meld
from harness.servers.server import until

MAIN = '.main[aria-disabled="false"]'
HAND_OVER = """
const [chosen, input] = [new DataTransfer(), document.querySelector(".camera input")];
chosen.items.add(new File([Uint8Array.from(atob(arguments[0]), (it) => it.charCodeAt(0))], "photo.jpg"));
input.files = chosen.files;
input.dispatchEvent(new Event("change"));
"""


@pytest.fixture(scope="module", params=BROWSERS)
def hand(request):
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(BROWSERS[request.param]())
        except MissingProgram as missing:
            if os.environ.get("EVERY_BROWSER"):
                raise
            pytest.skip(str(missing))
        yield Hand(driver)


def on_rack(code=None):
    return '.piece[data-row="rack"]' + (f'[data-code="{code}"]' if code else "")


@pytest.mark.parametrize("game", KITS)
def test_a_turn_by_drags_and_taps(hand, server, game):
    seat, meld = first_meld(server, game)
    hand.sit(seat)
    hand.see(".game.my-turn .piece")

    hand.drag(on_rack(meld[0]), ".free-spot")
    for at, code in enumerate(meld[1:]):
        last = f'.piece[data-row="0"][data-order="{at}"]'
        if at % 2:
            hand.drag(on_rack(code), last, 0.9)
        else:
            hand.tap(on_rack(code))
            hand.see(f'{on_rack(code)}[aria-pressed="true"]')
            hand.tap(last, 0.9)
    hand.see(".outline.valid")
    hand.see(".status.good")
    if KITS[game].game.has_discard:
        hand.tap(on_rack())
    hand.tap(MAIN)

    until(lambda: seat.view()["table"], 30)
    moves = seat.send("GET", "?detail=1").json()["moves"]
    assert [sorted(it["laid"]) for it in moves if it["seat"] == 0][-1] == sorted(meld)
    # What the bot then does reaches the page unasked.
    view = seat.wait_for_turn()
    pieces = sorted([*view["rack"], *(code for row in view["table"] for code in row)])
    until(lambda: sorted(it["code"] for it in hand.data(".game.my-turn .piece")) == pieces, 30)
    assert hand.errors == []


def test_a_photo_is_turned_upright_and_read(hand, server):
    photo = saved_sideways(drawn("R4 J R6 | K9 B9 O9", size=(2400, 1800)))
    hand.driver.get(f"{server.url}/solver")
    hand.tap(".camera-button")
    hand.see(".camera input")
    hand.run(HAND_OVER, base64.b64encode(photo).decode())
    until(lambda: hand.data(".seen-row .seen, .camera .problem"), 120)
    assert [it["code"] for it in hand.data(".seen-row .seen")] == ["R4", "J", "R6", "K9", "B9", "O9"]
    assert hand.run("return document.querySelector('.overlaid canvas').height") == 1152


def test_a_turn_on_the_device_with_its_file_server_stopped(hand):
    with FileServer(built_site()) as files:
        hand.driver.get(files.url)
        hand.see(".kept.ready")
    hand.driver.get(f"{files.url}index.html")  # Firefox's driver reloads as Shift does, past the service worker.
    hand.tap(".door-alone .primary")
    until(lambda: hand.data(".game.my-turn .piece"))  # WebKitGTK runs Python slowly.
    hand.tap(".tool-hint")
    time.sleep(DOUBLE_TAP)
    hand.tap("dialog .primary")
    until(lambda: hand.data(".seat .hints"))
    hand.tap(MAIN)
    until(lambda: len(hand.data(on_rack())) == 15)


def test_the_lock_between_tabs_excludes_and_outlasts_a_tab_that_left_while_it_waited(hand, server):
    def with_lock(script):
        """The page has no timers, so it never loses patience and goes ahead without the lock."""
        start = "const done = arguments[0], later = setTimeout.bind(window); setTimeout = () => {};"
        load = "import('/js/lib/tabs.js').then(async ({ inOneTabAtATime: alone }) => {"
        return driver.execute_async_script(f"{start} {load} {script} }})")

    driver = hand.driver
    driver.get(f"{server.url}/learn")
    hand.see("h1")
    first = driver.current_window_handle
    with_lock("alone(() => new Promise((resolve) => done(void (window.release = resolve))))")
    driver.switch_to.new_window("window")
    second = driver.current_window_handle
    driver.get(f"{server.url}/learn")
    hand.see("h1")
    with_lock("alone(async () => {}); later(done, 200)")
    driver.get(f"{server.url}/healthz")
    driver.switch_to.window(first)
    driver.execute_script("release()")
    driver.refresh()
    hand.see("h1")
    told = with_lock("""
        const told = [];
        const work = async () => {
            told.push("in");
            await new Promise((resolve) => later(resolve, 100));
            told.push("out");
        };
        await Promise.all([work, work, work].map(alone));
        done(told);
    """)
    assert told == ["in", "out"] * 3
    driver.switch_to.window(second)
    driver.close()
    driver.switch_to.window(first)
