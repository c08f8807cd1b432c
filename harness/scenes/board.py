"""The gallery's scenes of the board: full tables, crowded racks, and long sentences under them."""

import json
from collections.abc import Callable

from playwright.sync_api import expect
from websockets.sync.client import connect

from chevalet.games import KITS
from harness.browser.layout import settle
from harness.browser.player import Player
from harness.scenes import steps
from harness.scenes.steps import Scenes, double_the_text, force_colours, press, require, see, visit
from harness.servers import worst_matches as worst
from harness.servers.server import Seat, Server
from harness.servers.staging import stage

SCENES = Scenes()
ALWAYS_IN_SIGHT = (".main", ".tool-menu", ".tool-sort", ".tool-undo", ".tool-hint", ".status", ".count", ".stock b")


def sit(one: Player, seat: Seat) -> None:
    """Show a seat, with all that its player must see."""
    steps.sit(one, seat)
    view = seat.send("GET", "?detail=1").json()
    require(one, *ALWAYS_IN_SIGHT)
    if view["seconds_left"] is not None:
        require(one, ".clock")
    if sum(it["kind"] == "human" for it in view["seats"]) > 1:
        require(one, ".chat-button")


@SCENES.each_game
def dealt(game: str, one: Player) -> None:
    sit(one, stage(one.server, game, ["human", "bot:level1", "bot:level3"], "dealt", lambda it: it.turn == 0))


@SCENES.add
def three_seats(one: Player) -> None:
    sit(one, worst.under_way(one.server, "tiles", 3))


@SCENES.each(tiles=("tiles", 3), rami=("rami", 6), letters=("letters", 4))
def large_text(case: tuple[str, int], one: Player) -> None:
    double_the_text(one)
    sit(one, worst.under_way(one.server, *case))


@SCENES.each_game
def forced_colours(game: str, one: Player) -> None:
    force_colours(one)
    sit(one, worst.under_way(one.server, game, 3))
    one.move(one.page.locator('.piece[data-row="rack"]').first)
    one.tap(one.page.locator('.piece[data-row="rack"]').first)


@SCENES.each_game
def two_seats(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, 2))


@SCENES.each_game
def most_seats(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, KITS[game].game.seats[-1]))


@SCENES.each(tiles=worst.full_of_tiles, rami=worst.full_of_cards, letters=worst.full_of_words)
def full(match: Callable[[Server], Seat], one: Player) -> None:
    sit(one, match(one.server))


@SCENES.add
def long_run(one: Player) -> None:
    sit(one, worst.long_run(one.server))


@SCENES.add
def long_word(one: Player) -> None:
    sit(one, worst.long_word(one.server))


@SCENES.add
def waiting_for_another(one: Player) -> None:
    seat = worst.under_way(one.server, "tiles", 6)
    seat.act({"type": "draw"}).raise_for_status()
    sit(one, seat)


@SCENES.add
def watching(one: Player) -> None:
    visit(one, f"/t/{worst.full_of_cards(one.server).id}", ".piece")


@SCENES.add
def long_refusal(one: Player) -> None:
    """A card that does not belong is put in the run of 13, so the reason quotes 14 cards."""
    long_run(one)
    one.resize(1440, 900)
    settle(one.page)
    stray = one.page.locator('.piece[data-row="rack"]:is([data-code$="S"], [data-code$="C"])').first
    one.drag(stray, one.point(one.page.locator('.piece[data-row="0"][data-order="6"]')))
    see(one, ".status.bad")


@SCENES.each(tiles=worst.full_of_tiles, rami=worst.full_of_cards, letters=worst.long_word)
def large_pieces(match: Callable[[Server], Seat], one: Player) -> None:
    one.store(large_pieces=True)
    sit(one, match(one.server))


@SCENES.each_game
def picked(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, KITS[game].game.seats[-1]))
    for at in range(3):
        one.tap(one.page.locator('.piece[data-row="rack"]').nth(at))
    see(one, '.piece[aria-pressed="true"]')


@SCENES.add
def long_hint(one: Player) -> None:
    sit(one, worst.full_of_tiles(one.server))
    press(one, ".tool-hint", ".status")
    expect(one.status).to_contain_text("Vous pouvez poser. Redemandez")
    press(one, ".tool-hint", ".piece.hinted")


@SCENES.add
def draft_of_another(one: Player) -> None:
    seat = worst.full_of_tiles(one.server)
    sit(one, worst.neighbour(seat))
    view = seat.send("GET", "?detail=1").json()
    rows = [*view["table"], [None] * 5]
    socket = one.undo.enter_context(connect(seat.socket_url, proxy=None))
    socket.send(json.dumps({"token": seat.token, "detail": True}))
    socket.recv()
    socket.send(json.dumps({"type": "draft", "round": view["round"], "move": view["move_count"], "rows": rows}))
    see(one, ".face-down")
