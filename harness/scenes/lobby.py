"""The gallery's scenes before a match: the home page, the form, the lobby, and addresses that lead nowhere."""

from playwright.sync_api import expect

from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.steps import Scene, Scenes, double_the_text, force_colours, press, require, see, visit
from harness.servers import worst_matches as worst
from harness.servers.server import Seat, Server, best_action
from harness.servers.worst_matches import NAMES

SCENES = Scenes()


def waiting_table(server: Server, game: str = "tiles") -> Seat:
    """Return the host's seat at a table for six, with three guests, a bot and an open seat."""
    host = server.create(
        game, [*["human"] * 5, "bot:level3"], name=NAMES[0], table_name=NAMES[1], rounds=30, turn_seconds=300
    )
    for name in NAMES[1:4]:
        host.join(name)
    return host


@SCENES.add
def home(one: Player) -> None:
    seats = [waiting_table(one.server), worst.thirty_rounds(one.server), worst.under_way(one.server, "letters", 4)]
    seats += [one.server.create(game, ["human", "bot:level4", "bot:level4"], name=NAMES[0]) for game in KITS]
    one.store_seats(*seats)
    visit(one, "/", ".my-tables li")
    require(one, ".my-tables li:first-child")


@SCENES.each(large_text=double_the_text, forced_colours=force_colours)
def home_with(setting: Scene, one: Player) -> None:
    setting(one)
    home(one)


@SCENES.add
def home_together(one: Player) -> None:
    one.open()
    press(one, ".door-together", ".way")


@SCENES.add
def preferences(one: Player) -> None:
    one.open()
    press(one, ".tool-menu", "dialog")


@SCENES.add
def together(one: Player) -> None:
    visit(one, "/together", ".seat-choice")
    one.page.locator("[name=players]").select_option("6")


@SCENES.add
def curtain(one: Player) -> None:
    seat = one.server.create("tiles", ["human"] * 6, name=NAMES[0], neighbours=NAMES[1:6], turn_seconds=300)
    for _ in range(12):
        seat.act(best_action(seat.view())).raise_for_status()
    one.sit(seat)
    see(one, ".curtain li")


@SCENES.each_game
def new_match(game: str, one: Player) -> None:
    one.open("/new")
    one.page.locator("[name=game]").select_option(game)
    one.page.locator("[name=players]").select_option(str(KITS[game].game.seats[-1]))
    press(one, "[data-focus=seat-2]", "dialog .level")
    press(one, "dialog .level >> nth=3", ".seat-choice .avatar svg")
    press(one, "summary", "details .field")


@SCENES.add
def lobby_host(one: Player) -> None:
    one.sit(waiting_table(one.server))
    see(one, ".qr")
    see(one, ".in-force")


@SCENES.each(large_text=double_the_text, forced_colours=force_colours)
def lobby_with(setting: Scene, one: Player) -> None:
    setting(one)
    lobby_host(one)
    require(one, ".page-head h1")


@SCENES.add
def lobby_rules(one: Player) -> None:
    lobby_host(one)
    press(one, "[data-focus=edit]", "dialog summary")
    press(one, "dialog summary", "details .field")


@SCENES.add
def lobby_invited(one: Player) -> None:
    visit(one, f"/t/{waiting_table(one.server).id}", "form")


@SCENES.add
def lobby_guest(one: Player) -> None:
    host = one.server.create("rami", ["human"] * 6, name=NAMES[0])
    guests = [host.join(name) for name in NAMES[1:5]]
    one.sit(guests[0])
    see(one, ".qr")


@SCENES.add
def join_by_code(one: Player) -> None:
    home_together(one)
    press(one, "button.way", "dialog input")
    one.page.locator("dialog input").fill("ABC")
    press(one, "dialog [type=submit]", "dialog .problem")


@SCENES.add
def missing_table(one: Player) -> None:
    visit(one, "/t/gone", ".panel [role=alert]")


@SCENES.add
def docs(one: Player) -> None:
    visit(one, "/docs", "summary")
    one.page.locator("details").evaluate_all("all => all.slice(0, 3).forEach(it => it.open = true)")


@SCENES.add
def unknown_address(one: Player) -> None:
    one.open("/nulle/part")
    expect(one.page.locator("a[href='/']").first, "the page offers a way home").to_be_visible(timeout=5000)
