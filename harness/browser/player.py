"""The system's Chromium, and a player who uses the page as a person does."""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import Any

from playwright.sync_api import Browser, CDPSession, Error, Locator, expect, sync_playwright

from chevalet.club.players import is_player_token
from chevalet.core.pieces import difference, minus
from chevalet.core.play import Play
from chevalet.games import KITS
from chevalet.server.http import cookie
from harness.browser.page_scripts import script
from harness.servers.server import Json, Seat, Server, position_of

Point = tuple[float, float]
# A selector costs a third of what a locator does, but its element is not waited for.
Target = Locator | str
BOX = """([selector, scrolls]) => {
    const element = document.querySelector(selector);
    if (scrolls) element?.scrollIntoView({ block: "nearest", behavior: "instant" });
    return element?.checkVisibility() && element.getBoundingClientRect().toJSON();
}"""
SCREENS = {"phone": (390, 844), "small phone": (360, 640), "sideways": (844, 390), "laptop": (1440, 900)}
# A name that is not `localhost`, so that the browser withholds what it withholds on a home network.
PLAIN_HOST = "table.test"
# An address of the server at which no script runs.
BLANK = "/healthz"
# In milliseconds: longer than a poll or a step of a solution, shorter than the time for which a socket may be silent.
SHORT_WAITS = 3700
OPTIONS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--font-render-hinting=none",  # The headless shell then gives text the widths that the whole browser does.
]


@contextmanager
def chromium(*options: str) -> Iterator[Browser]:
    # The headless shell opens no window for each player, and so takes half the processor time.
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("Chromium was not found: install it, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)
        yield playwright.chromium.launch(executable_path=path, args=[*OPTIONS, *options])


def current_token(cookie_value: str) -> str | None:
    first = cookie_value.partition("~")[0]
    return first if is_player_token(first) else None


class Player:
    def __init__(self, browser: Browser, server: Server, screen: str = "laptop", **options: Any) -> None:
        width, height = SCREENS[screen]
        self.server, self.touch = server, screen != "laptop"
        usual: Json = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": self.touch, "is_mobile": self.touch}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **(usual | options))
        self.context.add_init_script(f"({script('hurry')})()")
        self.page = self.context.new_page()
        # What undoes a test's additions, so that the next test may have this browser.
        self.undo = ExitStack()
        # Whether a piece is brought into view before it is aimed at, for a felt so crowded that it scrolls.
        self.scrolls = False
        self.errors: list[str] = []
        self._placed: set[str] = set()
        self._has_pressed = False
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda it: self.errors.append(it.text) if "Content Security" in it.text else None)
        self.main, self.status = self.page.locator(".main"), self.page.locator(".status")

    def close(self) -> None:
        self.undo.close()
        self.context.close()

    @cached_property
    def devtools(self) -> CDPSession:
        return self.context.new_cdp_session(self.page)

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})

    def run_first(self, source: str) -> None:
        """Run a script before each page from now on."""
        self.undo.enter_context(self.context.add_init_script(source))

    def listen(self, event: Any, listener: Callable[[Any], None]) -> None:
        self.page.on(event, listener)
        self.undo.callback(self.page.remove_listener, event, listener)

    def store(self, **values: object) -> None:
        """Leave the page, and put values in the browser's storage for the next."""
        if self.page.url != self.server.url + BLANK:
            self.open(BLANK)
        stored = {f"chevalet.{name}": json.dumps(value) for name, value in values.items()}
        self.page.evaluate("it => void Object.assign(localStorage, it)", stored)

    def open(self, path: str = "/") -> None:
        self.page.goto(self.server.url + path)

    def store_seats(self, *seats: Seat) -> None:
        """Store the tokens of seats, as the first release did. The next page claims them for its player."""
        self.store(seats={seat.id: seat.token for seat in seats})

    def sit(self, seat: Seat) -> None:
        """Show a seat. The page claims it, which ends its token, so `seat` is given the player's."""
        self.store_seats(seat)
        self.open(f"/t/{seat.id}")
        expect(self.page.locator(".game, .invitation")).to_be_visible()
        seat.token = self.seat().token

    def seat(self) -> Seat:
        """Return the seat that this browser holds at the table that it shows."""
        self.page.wait_for_url("**/t/*")
        table_id = self.page.url.rpartition("/")[2]
        stored = json.loads(self.page.evaluate("localStorage['chevalet.seats'] ?? '{}'"))
        return Seat(self.server, table_id, stored.get(table_id) or self.token)

    @property
    def token(self) -> str | None:
        """The token of this browser's current player."""
        return next((current_token(it["value"]) for it in self.context.cookies() if it["name"] == cookie.NAME), None)

    def me(self) -> Json:
        """Return what the server knows of this browser's current player."""
        answer = self.server.http.get("/api/me", headers={"Authorization": f"Bearer {self.token}"})
        found: Json = answer.raise_for_status().json()
        return found

    def become(self, *tokens: str) -> None:
        """Sign this browser in as the players of these tokens, the first being the current one."""
        value = "~".join(tokens)
        self.context.add_cookies([{"name": cookie.NAME, "value": value, "url": self.server.url, "httpOnly": True}])

    @property
    def location(self) -> str:
        """Asked of the page, since Playwright's `url` hears of a change a little later."""
        return str(self.page.evaluate("location.href"))

    def press(self, target: Locator | str) -> None:
        """Tap or click a control, given as a locator or by its name."""
        if isinstance(target, str):
            link = self.page.get_by_role("link", name=target, exact=True)
            target = self.page.get_by_role("button", name=target, exact=True).or_(link).last
        self.pause()
        target.tap() if self.touch else target.click()
        self._has_pressed = True

    def pause(self) -> None:
        """Let a second go by for the page, as a person does between two presses, without waiting for it."""
        self._has_pressed = False
        with suppress(Error):  # The page is being replaced, and the next has no press to forget.
            self.page.evaluate("hurry.pause()")

    def skip(self, milliseconds: float) -> None:
        """End at once the page's timers that were set for so long or less."""
        self.page.evaluate("it => hurry.skip(it)", milliseconds)

    @contextmanager
    def hurried(self, milliseconds: float = SHORT_WAITS) -> Iterator[None]:
        """Keep doing that while the test waits for something."""
        self.page.evaluate("it => hurry.keepSkipping(it)", milliseconds)
        yield
        self.page.evaluate("hurry.stop()")

    def piece(self, code: str, on_rack: bool = True) -> Locator:
        where = '[data-row="rack"]' if on_rack else ':not([data-row="rack"])'
        return self.page.locator(f'.piece[data-code="{code}"]{where}').first

    def point(self, target: Target, across: float = 0.2) -> Point:
        """Return a point in the part of an element that stays visible when cards overlap."""
        if isinstance(target, str):
            box = self.page.evaluate(BOX, [target, self.scrolls])
        else:
            if self.scrolls:
                target.evaluate("it => it.scrollIntoView({block: 'nearest', behavior: 'instant'})")
            box = target.bounding_box()
        assert box, f"{target} is not shown"
        return box["x"] + box["width"] * across, box["y"] + box["height"] * 0.4

    def tap(self, target: Target, across: float = 0.2) -> None:
        if self._has_pressed:
            self.pause()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(target, across))

    def pointer(self, kind: str, point: Point) -> None:
        """Make one event of a drag, with a finger or with the mouse: `touchStart`, `touchMove` or `touchEnd`."""
        if self.touch:
            points = [] if kind == "touchEnd" else [{"x": point[0], "y": point[1]}]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        elif kind == "touchEnd":
            self.page.mouse.up()
        else:
            self.page.mouse.move(*point)
            if kind == "touchStart":
                self.page.mouse.down()

    def stroke(self, start: Point, end: Point, hold: float = 0) -> None:
        """Press at `start` for `hold` milliseconds, move to `end`, and let go."""
        self.pointer("touchStart", start)
        if hold:
            self.skip(hold)
        for share in (0.3, 0.7, 1):
            self.pointer("touchMove", (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
        if self.touch:  # A finger that leaves while it moves is a fling, and Chromium drops the tap that follows one.
            self.page.wait_for_timeout(100)
        self.pointer("touchEnd", end)

    def drag(self, source: Target, to: Point, hold: float = 0) -> None:
        if self._has_pressed:
            self.pause()
        self.stroke(self.point(source), to, hold)

    def pieces(self) -> list[Json]:
        found = self.page.evaluate("JSON.stringify([...document.querySelectorAll('.piece')].map(it => it.dataset))")
        return sorted(json.loads(found), key=lambda it: (it["row"].zfill(4), int(it["order"])))

    def melds(self) -> list[str]:
        rows: dict[str, list[str]] = {}
        for it in self.pieces():
            rows.setdefault(it["row"], []).append(it["code"])
        return [" ".join(codes) for row, codes in rows.items() if row != "rack"]

    def _by_id(self, piece_id: str) -> str:
        return f'.piece[data-id="{piece_id}"]'

    def move(self, piece: Target, row: str | None = None, at_end: bool = True, face: str | None = None) -> None:
        """Move a piece to one end of a row, or to a new one: by two taps on a phone, by a drag on a laptop."""
        target: Target = self.page.locator(".free-spot")
        across = 0.5
        if row is not None:
            ends = [it["id"] for it in self.pieces() if it["row"] == row]
            target, across = self._by_id(ends[-1 if at_end else 0]), 0.9 if at_end else 0.1
        if self.touch:
            self.tap(piece)
            self.tap(target, across)
        else:
            self.drag(piece, self.point(target, across))
        if face:
            self.press(self.page.locator(".alphabet").get_by_role("button", name=face, exact=True))
        self.page.evaluate("hurry.untilGone('.judging, .alphabet')")

    def _row_of(self, piece_id: str) -> str:
        return str(next(it["row"] for it in self.pieces() if it["id"] == piece_id))

    def spare_pieces(self, play: Play) -> list[Json]:
        """Return the pieces of the melds that a play changes, then those of the rack."""
        changed = [" ".join(meld.to_json()) for meld in difference(play.before, play.after)[0]]
        rows = []
        for row, text in enumerate(self.melds()):
            if text in changed:
                changed.remove(text)
                rows.append(str(row))
        return [it for it in self.pieces() if it["row"] in (*rows, "rack")]

    def make(self, play: Play) -> None:
        """Set a play out on the board, ready for the main button."""
        if play.discard:
            self._lay_cards(play)
            self.tap(self.piece(str(play.discard)))
        else:
            self._build(play)

    def _build(self, play: Play) -> None:
        """Make each new meld of a play, piece by piece, in a row of its own."""
        spare, faces = self.spare_pieces(play), play.after.pieces.to_json()
        for meld in difference(play.before, play.after)[1]:
            first: str | None = None
            for piece in meld:
                exact = [it for it in spare if it["code"] == str(piece)]
                jokers = [it for it in spare if it["code"][0] in "(?"]
                chosen = (exact or [it for it in jokers if it["code"] not in faces] or jokers)[0]
                spare.remove(chosen)
                face = str(piece)[1] if str(piece).startswith("(") else None
                self.move(self._by_id(chosen["id"]), first and self._row_of(first), face=face)
                first = first or chosen["id"]

    def _row_like(self, codes: list[str]) -> str:
        """Return the row of a meld. A group that a card was swapped into may be in another order than the referee's."""
        rows = [it.split() for it in self.melds()]
        return str(rows.index(codes) if codes in rows else list(map(sorted, rows)).index(sorted(codes)))

    def _lay_cards(self, play: Play) -> None:
        """Follow the steps of a play of cards, in which melds only grow."""
        self._placed.clear()
        for step in play.steps:
            row = self._row_like(step.source[0].to_json()) if step.source else None
            if step.kind == "swap":
                self.move(self.piece(str(step.pieces[0])), row)
            elif step.kind in ("add", "make"):
                cards = step.result[0]
                start = max(0, bytes(cards).find(bytes(step.source[0]))) if step.source else 0
                first = None if row is None else next(it["id"] for it in self.pieces() if it["row"] == row)
                for at, card in enumerate([*cards[:start][::-1], *minus(cards[start:], step.source.pieces)]):
                    loose = [it for it in self.pieces() if it["code"] == str(card) and self._is_loose(it)]
                    self.move(self._by_id(loose[0]["id"]), first and self._row_of(first), at_end=at >= start)
                    first = first or loose[0]["id"]
                    self._placed.add(loose[0]["id"])
                if row and len(self.melds()[int(row)].split()) < len(cards):  # A freed joker goes back to its meld.
                    self.move(self.page.locator(f'.piece[data-row="{len(self.melds()) - 1}"]'), row, cards[-1].is_joker)

    def _is_loose(self, piece: Json) -> bool:
        """Say whether a card is in the hand, or is a freed joker that waits in a row of its own."""
        is_alone = piece["row"] != "rack" and self.melds()[int(piece["row"])] == piece["code"]
        return piece["row"] == "rack" or (is_alone and piece["id"] not in self._placed)

    def take_turn(self, view: Json) -> Play | None:
        """Play the turn that `view` shows, through the page, and wait until the host has it."""
        expect(self.page.locator(".game.my-turn")).to_be_visible()
        expect(self.page.locator('.piece[data-row="rack"]')).to_have_count(len(view["rack"]))
        play = None if view["phase"] == "draw" else KITS[view["game"]].solver.solve(position_of(view))
        if play:
            self.make(play)
        self._send_turn(view)
        return play

    def _send_turn(self, view: Json) -> None:
        with self.page.expect_response("**/actions*") as acted:
            self.press(self.main)
        assert acted.value.ok, acted.value.text()
