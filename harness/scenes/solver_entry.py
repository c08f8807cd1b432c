"""The gallery's scenes of the solver page's entry: each state of the keypad, over a table of 70 tiles."""

from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, see, visit

SCENES = Scenes("entry-")
# No two runs in a row have the same colour.
THIRTEEN_MELDS = (
    "R1 R2 R3 R4 R5 | K7 R7 B7 | B3 B4 J B6 | K12 R12 B12 O12 | O8 O9 O10 O11 O12 O13 | K1 B1 O1 | K3 K4 K5 | "
    "K9 R9 O9 | R10 R11 R12 R13 | K2 R2 B2 O2 | B8 B9 B10 B11 | K6 R6 O6 | K8 K9 K10 K11 K12"
)
SEVENTY_TILES = THIRTEEN_MELDS + " | O1 O2 O3 J O5 O6 O7 | K13 B13 O13 | K4 R4 B4 O4 | B5 B6 B7 B8 B9"
RACK = "R3 R6 R8 K1 K5 K10 K13 B2 B10 B12 O5 O8 O11"
FULL_HAND = (
    "game=rami&table=QS KS AS|2S 3S 4S 5S 6S|7S 7D 7C|3D 4D 5D 6D&rack=2H 3H 4H 5H 6H 7H 8H 9H 10H JK QD KH AH 10C 10C"
)


def _enter(one: Player, fields: str) -> None:
    visit(one, f"/solver?{fields}", ".keypad")


@SCENES.add
def new_meld(one: Player) -> None:
    _enter(one, f"table={SEVENTY_TILES}")


@SCENES.add
def runs(one: Player) -> None:
    new_meld(one)
    press(one, '[data-number="1"]', ".more")


@SCENES.add
def spent(one: Player) -> None:
    _enter(one, f"table={THIRTEEN_MELDS}")
    press(one, '[data-number="10"]', ".runs")
    press(one, '[data-meld="K10 K11 K12"]', ".refused .button")


@SCENES.add
def selected(one: Player) -> None:
    _enter(one, f"table={SEVENTY_TILES}&rack={RACK}")
    press(one, '.meld [data-code="J"]', '[data-focus="cut"]')


@SCENES.add
def refused(one: Player) -> None:
    _enter(one, f"table={SEVENTY_TILES.replace('O10 O11', 'O10 B13')}&rack={RACK}")
    press(one, ".main", ".meld [role=alert]")


@SCENES.add
def rami_runs(one: Player) -> None:
    _enter(one, "game=rami&table=2H 3H 4H 5H 6H 7H 8H 9H 10H JK QH KH AH|10S 10D JK&rack=JH 10C 10C&taken=JH")
    press(one, '[data-focus="new-meld"]', "[data-number]")
    press(one, '[data-number="5"]', ".runs")


@SCENES.add
def taken_card_in_a_link(one: Player) -> None:
    one.store(**{"position.rami": "/solver?game=rami&rack=2C"})
    _enter(one, f"{FULL_HAND}&taken=QD&rule=opening=40")


@SCENES.add
def words(one: Player) -> None:
    _enter(one, "game=letters&table=EXTRAORD(I)NAIRE|CHEBAL&rack=S?WEUT&rule=language=fr")
    see(one, ".meld.invalid")
