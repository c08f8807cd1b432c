"""Every screen and dialog at its worst, in French. To add one, write a function under `@scene` that brings it up."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlencode

from playwright.sync_api import Browser, expect
from websockets.sync.client import connect

from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.cast import CAST_SCENES
from harness.scenes.circles import CLUB_SCENES
from harness.scenes.house_rules import HOUSE_SCENES
from harness.scenes.pad import PAD_SCENES
from harness.scenes.puzzles import PUZZLE_SCENES
from harness.scenes.solo import SOLO_SCENES
from harness.scenes.solver_entry import ENTRY_SCENES
from harness.scenes.solver_help import HELP_SCENES
from harness.scenes.steps import press, see
from harness.servers import worst_matches as worst
from harness.servers.finished import finished_match
from harness.servers.recorded import missing_wins
from harness.servers.server import Json, Seat, Server
from harness.servers.worst_matches import NAMES

SIZES = ((360, 640), (390, 664), (844, 390), (820, 1180), (1440, 900))
Scene = Callable[[Player], None]
SCENES: dict[str, Scene] = CAST_SCENES | CLUB_SCENES | ENTRY_SCENES | HELP_SCENES | HOUSE_SCENES
SCENES |= PAD_SCENES | PUZZLE_SCENES | SOLO_SCENES


def scene(function: Scene) -> Scene:
    SCENES[function.__name__.replace("_", "-")] = function
    return function


def scenes(**cases: object) -> Callable[[Callable[..., None]], None]:
    """Make a scene of each case, whose value is the function's first argument."""

    def add(function: Callable[..., None]) -> None:
        for name, value in cases.items():
            SCENES[f"{function.__name__}-{name}".replace("_", "-")] = partial(function, value)

    return add


@contextmanager
def staged(browser: Browser, server: Server, name: str) -> Iterator[Player]:
    one = Player(browser, server, "phone", locale="fr-FR")
    try:
        one.page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
        SCENES[name](one)
        yield one
    finally:
        one.context.close()


def each_size(one: Player) -> Iterator[str]:
    for width, height in SIZES:
        one.page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"


def visit(one: Player, path: str, ready: str) -> None:
    one.open(path)
    see(one, ready)


def sit(one: Player, seat: Seat) -> None:
    one.sit(seat)
    see(one, ".piece")


def waiting_table(server: Server, game: str = "tiles") -> Seat:
    """Return the host's seat at a table for six, with three guests, a bot and an open seat."""
    host = server.create(
        game, [*["human"] * 5, "bot:level3"], name=NAMES[0], table_name=NAMES[1], rounds=30, turn_seconds=300
    )
    for name in NAMES[1:4]:
        host.join(name)
    return host


GAMES = {game: game for game in KITS}

# Before a match.


@scene
def home(one: Player) -> None:
    seats = [waiting_table(one.server), worst.thirty_rounds(one.server), worst.under_way(one.server, "letters", 4)]
    one.store_seats(*seats)
    visit(one, "/", ".my-tables li")


@scene
def preferences(one: Player) -> None:
    one.open()
    press(one, ".tool-menu", "dialog")


@scenes(**GAMES)
def new_match(game: str, one: Player) -> None:
    one.open("/new")
    one.page.locator("[name=game]").select_option(game)
    one.page.locator("[name=players]").select_option(str(KITS[game].game.seats[-1]))
    press(one, "[data-focus=seat-2]", "dialog .level")
    press(one, "dialog .level >> nth=3", ".seat-choice .avatar svg")
    press(one, "summary", "details .field")


@scene
def lobby_host(one: Player) -> None:
    one.sit(waiting_table(one.server))
    see(one, ".qr")


@scene
def lobby_rules(one: Player) -> None:
    lobby_host(one)
    press(one, "[data-focus=edit]", "dialog summary")
    press(one, "dialog summary", "details .field")


@scene
def lobby_invited(one: Player) -> None:
    visit(one, f"/t/{waiting_table(one.server).id}", "form")


@scene
def lobby_guest(one: Player) -> None:
    host = one.server.create("rami", ["human"] * 6, name=NAMES[0])
    guests = [host.join(name) for name in NAMES[1:5]]
    one.sit(guests[0])
    see(one, ".qr")


# A player.


def say(one: Player, key: str, catalogue: str = "fr") -> str:
    """Return a selector for the button that has the page's sentence of that key."""
    return f'button:has-text("{one.server.http.get(f"/locales/{catalogue}.json").json()[key]}")'


def veteran(one: Player) -> list[Json]:
    """Sign in as a player with a history and ratings, on a device that has two more players and was not the first."""
    players = [one.server.new_player(name) | {"name": name} for name in NAMES]
    for number in range(16):
        game = "letters" if number < 3 else "tiles"
        finished_match(one.server, players, NAMES[1] if number % 2 else None, number % 3, game, 480 - 30 * number)
    one.server.http.post("/api/sessions", json={"recovery": players[0]["recovery"]}).raise_for_status()
    one.become(*[it["token"] for it in players[:3]])
    return players


@scene
def home_history(one: Player) -> None:
    headers = {"Authorization": f"Bearer {veteran(one)[0]['token']}"}
    for name in NAMES[:2]:
        one.server.http.post("/api/circles", json={"name": name}, headers=headers).raise_for_status()
    visit(one, "/", ".my-circles li")


@scene
def home_other_name(one: Player) -> None:
    veteran(one)
    visit(one, "/", ".my-tables li")
    one.page.locator("[name=name]").fill(NAMES[3])
    press(one, say(one, "home.play_now"), "dialog .actions")


@scene
def join_by_code(one: Player) -> None:
    one.open()
    press(one, ".links button", "dialog input")
    one.page.locator("dialog input").fill("ABC")
    press(one, "dialog [type=submit]", "dialog .problem")


@scene
def me(one: Player) -> None:
    veteran(one)
    visit(one, "/me", ".devices li")
    expect(one.page.locator(".rating-chart svg")).to_have_count(2)


@scene
def me_unknown(one: Player) -> None:
    visit(one, "/me", ".code-form")


@scene
def me_faces(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    one.open("/me")
    press(one, ".own-face", ".face-choice")


@scene
def me_phrase(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    one.open("/me")
    press(one, say(one, "recovery.make", "fr/me"), "dialog")
    press(one, "dialog .primary", ".phrase")


@scene
def me_add_device(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    visit(one, "/me#add-device", "dialog .qr")


@scene
def me_scanned(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    one.open("/me#code=0000")
    press(one, ".screen .primary", ".problem")


# A match.


@scenes(**GAMES)
def two_seats(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, 2))


@scenes(**GAMES)
def most_seats(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, KITS[game].game.seats[-1]))


@scenes(tiles=worst.full_of_tiles, rami=worst.full_of_cards, letters=worst.full_of_words)
def full(match: Callable[[Server], Seat], one: Player) -> None:
    sit(one, match(one.server))


@scene
def long_run(one: Player) -> None:
    sit(one, worst.long_run(one.server))


@scene
def long_word(one: Player) -> None:
    sit(one, worst.long_word(one.server))


@scene
def waiting_for_another(one: Player) -> None:
    seat = worst.under_way(one.server, "tiles", 6)
    seat.act({"type": "draw"}).raise_for_status()
    sit(one, seat)


@scene
def watching(one: Player) -> None:
    visit(one, f"/t/{worst.full_of_cards(one.server).id}", ".piece")


@scene
def long_refusal(one: Player) -> None:
    """A card that does not belong is put in the run of 13, so the reason quotes 14 cards."""
    long_run(one)
    one.page.set_viewport_size({"width": 1440, "height": 900})
    one.page.wait_for_timeout(200)
    stray = one.page.locator('.piece[data-row="rack"]:is([data-code$="S"], [data-code$="C"])').first
    one.drag(stray, one.point(one.page.locator('.piece[data-row="0"][data-order="6"]')))
    see(one, ".status.bad")


@scenes(tiles=worst.full_of_tiles, rami=worst.full_of_cards, letters=worst.long_word)
def large_pieces(match: Callable[[Server], Seat], one: Player) -> None:
    one.context.add_init_script("localStorage.setItem('chevalet.large_pieces', 'true')")
    sit(one, match(one.server))


@scenes(**GAMES)
def picked(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, KITS[game].game.seats[-1]))
    for at in range(3):
        one.tap(one.page.locator('.piece[data-row="rack"]').nth(at))
    see(one, '.piece[aria-pressed="true"]')


@scene
def long_hint(one: Player) -> None:
    sit(one, worst.full_of_tiles(one.server))
    press(one, ".tool-hint", ".status")
    expect(one.status).to_contain_text(one.server.http.get("/locales/fr.json").json()["hint.possible"])
    press(one, ".tool-hint", ".piece.hinted")


@scene
def draft_of_another(one: Player) -> None:
    seat = worst.full_of_tiles(one.server)
    sit(one, worst.neighbour(seat))
    view = seat.send("GET", "?detail=1").json()
    rows = [*view["table"], [None] * 5]
    socket = connect(seat.socket_url, proxy=None)
    one.context.on("close", lambda _: socket.close())
    socket.send(json.dumps({"token": seat.token, "detail": True}))
    socket.recv()
    socket.send(json.dumps({"type": "draft", "round": view["round"], "move": view["move_count"], "rows": rows}))
    see(one, ".face-down")


@scene
def notice_of_a_deal(one: Player) -> None:
    seat = worst.played(one.server, "rami", 6, "round", turn_seconds=300)
    one.sit(seat)
    see(one, "dialog.scores")
    worst.neighbour(seat).act({"type": "next_round"}).raise_for_status()
    see(one, ".notice")


@scene
def notice_of_a_stand_in(one: Player) -> None:
    host = worst.full_of_tiles(one.server)
    host.send("PUT", "/seats/1/stand-in", {"active": True}).raise_for_status()
    sit(one, worst.neighbour(host))
    see(one, ".notice")


@scene
def offline(one: Player) -> None:
    sit(one, worst.under_way(one.server, "rami", 6))
    one.context.set_offline(True)
    see(one, ".banner")


@scene
def notice(one: Player) -> None:
    """A player has been removed, and then the link goes down."""
    seat = worst.under_way(one.server, "rami", 6)
    seat.send("PUT", "/seats/1", {"kind": "bot:easy"}).raise_for_status()
    sit(one, seat)
    one.context.set_offline(True)
    see(one, ".notice")
    see(one, ".banner")


@scene
def menu(one: Player) -> None:
    sit(one, worst.under_way(one.server, "rami", 6))
    press(one, ".tool-menu", "dialog .reactions")


@scene
def private_link(one: Player) -> None:
    menu(one)
    press(one, say(one, "menu.move"), "dialog .share")


@scene
def second_seat(one: Player) -> None:
    host = one.server.create(seats=["human"] * 2)
    one.store_seats(host)
    visit(one, f"/t/{host.id}#seat={host.join(NAMES[1]).token}", "dialog")


@scene
def new_link(one: Player) -> None:
    menu(one)
    press(one, say(one, "seat.relink"), "dialog .primary")
    press(one, "dialog .primary", "dialog .share")


@scene
def paused(one: Player) -> None:
    """The host has paused a table of six, and somebody says something long."""
    host = one.server.create("tiles", ["human"] * 6, name=NAMES[0], turn_seconds=300)
    guests = [host.join(name) for name in NAMES[1:]]
    host.send("PUT", "/pause", {"paused": True}).raise_for_status()
    for seat in [host, *guests] * 2:
        seat.send("POST", "/chat", {"text": f"{NAMES[1]} {NAMES[0]}. " * 3}).raise_for_status()
    sit(one, guests[0])
    see(one, ".unread")
    see(one, ".dot.here")
    guests[2].send("POST", "/chat", {"text": "Attendez-moi, je reviens dans cinq minutes"}).raise_for_status()
    see(one, ".bubble")


@scene
def chat(one: Player) -> None:
    paused(one)
    press(one, ".chat-button", ".chat-lines li")


@scenes(**GAMES)
def rules(game: str, one: Player) -> None:
    sit(one, worst.under_way(one.server, game, 2))
    press(one, ".tool-rules", "dialog .in-force")


@scenes(**GAMES)
def round_end(game: str, one: Player) -> None:
    one.sit(worst.played(one.server, game, KITS[game].game.seats[-1], "round", in_round=2))
    see(one, "dialog.scores")


@scene
def match_end(one: Player) -> None:
    one.sit(worst.thirty_rounds(one.server))
    see(one, "dialog.scores")


@scene
def missing_table(one: Player) -> None:
    visit(one, "/t/gone", ".panel [role=alert]")


# Study.


@scene
def review_upload(one: Player) -> None:
    visit(one, "/review", "[type=file]")


@scene
def review_deal(one: Player) -> None:
    visit(one, f"/review?table={worst.thirty_rounds(one.server).id}&round=30", ".went-well")


@scene
def review_turn(one: Player) -> None:
    """The last turn of a round of letters in which the first player only drew, and so has many turns to look at."""
    seat = worst.played(one.server, "letters", 4, "review", choose=worst.never_going_out("letters", 0), rounds=1)
    visit(one, f"/review?table={seat.id}", ".chart")
    slider = one.page.locator("[type=range]")
    slider.fill(slider.get_attribute("max") or "")


@scenes(tiles=("tiles", "advice27"), rami=("rami", "advice56"))
def review_advice(deal: tuple[str, str], one: Player) -> None:
    """The costliest turn of a player who let wins go by."""
    game, seed = deal
    seat = worst.played(one.server, game, 4, seed, choose=missing_wins(game))
    visit(one, f"/review?table={seat.id}", ".costly")
    press(one, ".costly .button", ".better")


@scenes(tiles=worst.full_of_tiles, rami=worst.full_of_cards, letters=worst.long_word)
def solver(match: Callable[[Server], Seat], one: Player) -> None:
    view = match(one.server).view()
    table = " | ".join(" ".join(meld) for meld in view["table"])
    fields = [("game", view["game"]), ("table", table), ("rack", " ".join(view["rack"]))]
    fields += [("rule", f"{name}={value}") for name, value in view["rules"].items()]
    visit(one, f"/solver?{urlencode(fields)}", ".entry .key")


@scenes(tiles="solver-tiles", rami="solver-rami")
def solution(position: str, one: Player) -> None:
    SCENES[position](one)
    press(one, ".main", ".answer")
    press(one, ".answer .primary", ".answer .pieces")
    press(one, ".answer .primary", ".stepper")


@scene
def solver_options(one: Player) -> None:
    SCENES["solver-tiles"](one)
    press(one, ".tool-menu", "dialog textarea")


@scene
def joker_letter(one: Player) -> None:
    visit(one, "/solver?game=letters&table=MAISON", ".entry .key")
    press(one, ".targets button:first-child", ".keypad")
    press(one, '.keypad [data-code="?"]', ".alphabet")


@scenes(**{f"{game}_{at}": f"{game}?step={at}" for game in KITS for at in range(1, len(KITS[game].lessons) + 1)})
def lesson(path: str, one: Player) -> None:
    visit(one, f"/learn/{path}", ".piece")


@scene
def docs(one: Player) -> None:
    visit(one, "/docs", "summary")
    one.page.locator("details").evaluate_all("all => all.slice(0, 3).forEach(it => it.open = true)")


@scene
def unknown_address(one: Player) -> None:
    one.open("/nulle/part")
    expect(one.page.locator("a[href='/']").first, "the page offers a way home").to_be_visible(timeout=5000)
