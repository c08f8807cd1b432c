"""The gallery's scenes of house rules: Rami 51 in the form, a card that is owed, and a score sheet to explain."""

from chevalet.core.state import Action, SeatView
from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, see
from harness.servers import worst_matches as worst
from harness.servers.staging import from_the_stock

SCENES = Scenes("house-")
CROWDED = 66  # Cards on the table. As large pieces, they are too many for a small phone to show at once.


@SCENES.add
def form(one: Player) -> None:
    one.open("/new")
    for name, value in (("game", "rami"), ("preset", "traditional"), ("rounds", "0")):
        one.page.locator(f"[name={name}]").select_option(value)
    press(one, "summary", ".example .face")


@SCENES.add
def taken_card(one: Player) -> None:
    def take(_: SeatView) -> Action:
        return Action.draw("discard")

    one.sit(worst.played(one.server, "rami", 6, "taken", lambda _: True, take, preset="traditional"))
    see(one, ".put-back")


@SCENES.add
def taken_card_crowded(one: Player) -> None:
    fill_the_table = worst.never_going_out("rami")

    def choose(view: SeatView) -> Action:
        is_time = view.seat == 0 and view.phase == "draw" and len(view.position.table.pieces) >= CROWDED
        return Action.draw("discard") if is_time else fill_the_table(view)

    rules = {"take_discard": "to_lay"}
    one.store(large_pieces=True)
    one.sit(worst.played(one.server, "rami", 6, "taken", lambda it: it.history[-1].kind == "take", choose, rules=rules))
    see(one, ".panning .put-back")


@SCENES.add
def rami_sec(one: Player) -> None:
    one.sit(worst.played(one.server, "rami", 4, "1463", choose=from_the_stock, preset="traditional", target=1000))
    see(one, ".scores >> text=Rami sec")


@SCENES.add
def word_asked(one: Player) -> None:
    asker = one.server.create(game="letters", seats=["human"] * 2, name="Marie-Christine de Beaumont")
    seats = sorted([asker, asker.join()], key=lambda it: it.view()["you"] != it.view()["turn"])
    seats[0].send("POST", "/words", {"word": "chevaletisation"}).raise_for_status()
    one.sit(seats[1])
    see(one, ".notice >> text=CHEVALETISATION")
