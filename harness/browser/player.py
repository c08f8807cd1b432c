"""The system's Chromium, and a player who uses the page as a person does."""

import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, FloatRect, Locator, expect, sync_playwright

from chevalet.club.players import is_player_token
from chevalet.core.pieces import difference, minus
from chevalet.core.play import Play
from chevalet.games import KITS
from chevalet.server.http import cookie
from harness.servers.server import Json, Seat, Server, position_of

SCREENS = {"phone": (390, 844), "sideways": (844, 390), "laptop": (1440, 900)}
# A name that is not `localhost`, so that the browser withholds what it withholds on a home network.
PLAIN_HOST = "table.test"
DOUBLE_TAP_SECONDS = 0.65


@contextmanager
def chromium() -> Iterator[Browser]:
    # The headless shell opens no window for each player, and so takes half the processor time.
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("Chromium was not found: install it, or name it in CHROMIUM")
    rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)
        # Without hinting, the headless shell gives text the widths that the whole browser does.
        options = [rules, "--no-proxy-server", "--font-render-hinting=none"]
        yield playwright.chromium.launch(executable_path=path, args=options)


def current_token(cookie_value: str) -> str | None:
    first = cookie_value.partition("~")[0]
    return first if is_player_token(first) else None


class Player:
    def __init__(self, browser: Browser, server: Server, screen: str = "laptop", **options: Any) -> None:
        width, height = SCREENS[screen]
        self.server, self.touch = server, screen != "laptop"
        usual: Json = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": self.touch, "is_mobile": self.touch}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **(usual | options))
        self.page = self.context.new_page()
        self.errors: list[str] = []
        self._placed: set[str] = set()
        self._pressed: tuple[FloatRect, float] | None = None
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda it: self.errors.append(it.text) if "Content Security" in it.text else None)
        self.main, self.status = self.page.locator(".main"), self.page.locator(".status")

    def open(self, path: str = "/") -> None:
        self.page.goto(self.server.url + path)

    def store_seats(self, *seats: Seat) -> None:
        """Store the tokens of seats, as the first release did. The next page claims them for its player."""
        self.open("/healthz")
        tokens = json.dumps({seat.id: seat.token for seat in seats})
        self.page.evaluate("it => localStorage.setItem('chevalet.seats', it)", tokens)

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
        target.hover(trial=True)  # Scrolls, and waits until nothing covers the control.
        self.leave_time_for_one_tap(target)
        box = target.bounding_box()
        target.tap() if self.touch else target.click()
        self._pressed = (box, time.monotonic()) if box else None

    def leave_time_for_one_tap(self, target: Locator) -> None:
        """Wait as a person does before a tap where the last press was, which the page would take for a double tap."""
        if self._pressed is None or time.monotonic() > self._pressed[1] + DOUBLE_TAP_SECONDS:
            return
        (last, when), box = self._pressed, target.bounding_box()
        x, y = last["x"] + last["width"] / 2, last["y"] + last["height"] / 2
        if box and -40 < x - box["x"] < box["width"] + 40 and -40 < y - box["y"] < box["height"] + 40:
            self.page.wait_for_timeout(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()) * 1000)

    def piece(self, code: str, on_rack: bool = True) -> Locator:
        where = '[data-row="rack"]' if on_rack else ':not([data-row="rack"])'
        return self.page.locator(f'.piece[data-code="{code}"]{where}').first

    def point(self, target: Locator, across: float = 0.2) -> tuple[float, float]:
        """Return a point in the part of an element that stays visible when cards overlap."""
        box = target.bounding_box()
        assert box
        return box["x"] + box["width"] * across, box["y"] + box["height"] * 0.4

    def tap(self, target: Locator, across: float = 0.2) -> None:
        self.leave_time_for_one_tap(target)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point(target, across))

    def drag(self, source: Locator, to: tuple[float, float], hold: float = 0) -> None:
        self.leave_time_for_one_tap(source)
        start = self.point(source)
        path = [(start[0] + (to[0] - start[0]) * it / 4, start[1] + (to[1] - start[1]) * it / 4) for it in range(1, 5)]
        if not self.touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.wait_for_timeout(hold)
            self.page.mouse.move(*to, steps=4)
            self.page.mouse.up()
            return
        session = self.context.new_cdp_session(self.page)
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": start[0], "y": start[1]}]}
        )
        self.page.wait_for_timeout(hold)
        for x, y in path:
            session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def pieces(self) -> list[Json]:
        found: list[Json] = self.page.locator(".piece").evaluate_all("all => all.map(it => ({...it.dataset}))")
        return sorted(found, key=lambda it: (it["row"].zfill(4), int(it["order"])))

    def melds(self) -> list[str]:
        rows: dict[str, list[str]] = {}
        for it in self.pieces():
            rows.setdefault(it["row"], []).append(it["code"])
        return [" ".join(codes) for row, codes in rows.items() if row != "rack"]

    def _by_id(self, piece_id: str) -> Locator:
        return self.page.locator(f'.piece[data-id="{piece_id}"]')

    def move(self, piece: Locator, row: str | None = None, at_end: bool = True, face: str | None = None) -> None:
        """Move a piece to one end of a row, or to a new one: by two taps on a phone, by a drag on a laptop."""
        target, across = self.page.locator(".free-spot"), 0.5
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
        self.page.wait_for_function("() => !document.querySelector('.judging, .alphabet')")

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

    def _lay_cards(self, play: Play) -> None:
        """Follow the steps of a play of cards, in which melds only grow."""
        self._placed.clear()
        for step in play.steps:
            row = str(self.melds().index(" ".join(step.source[0].to_json()))) if step.source else None
            if step.kind == "swap":
                self.move(self.piece(str(step.pieces[0])), row)
                if len(self.melds()[int(row or 0)].split()) > len(step.result[0]):  # A group had room for both.
                    self.move(self.page.locator(f'.piece[data-code="JK"][data-row="{row}"]').first)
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
        """Play the turn that `view` shows, through the page, and wait until the server has it."""
        expect(self.page.locator(".game.my-turn")).to_be_visible()
        expect(self.page.locator('.piece[data-row="rack"]')).to_have_count(len(view["rack"]))
        play = None if view["phase"] == "draw" else KITS[view["game"]].solver.solve(position_of(view))
        if play:
            self.make(play)
        with self.page.expect_response("**/actions*") as acted:
            self.press(self.main)
        assert acted.value.ok, acted.value.text()
        return play
