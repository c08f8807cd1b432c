"""The gallery's scenes of the solver page's answers: help, steps and arguments."""

from urllib.parse import urlencode

from harness.browser.player import Player
from harness.scenes.solver_entry import FULL_HAND
from harness.scenes.steps import Scenes, press, see

SCENES = Scenes("help-")
# Seventy tiles, and a rack whose best play takes 19 steps.
TABLE = (
    "K9 R9 B9 O9 | K1 K2 K3 | B10 J B12 B13 | K1 K2 K3 K4 | K10 R10 B10 | R3 R4 R5 | B11 B12 B13 | K8 R8 B8 O8 | "
    "R9 R10 R11 R12 R13 | K6 R6 B6 O6 | K8 R8 B8 O8 | K6 R6 B6 O6 | K7 R7 B7 O7 | K7 R7 B7 O7 | R1 B1 O1 | "
    "O2 O3 O4 | K5 R5 B5 O5 | B1 B2 B3 B4 | K4 R4 B4"
)
RACK = "K5 K9 K11 O11 R13 O3 K13 B9 B2 K12"
# The same tiles, with three melds in a muddle.
SPOILT = TABLE.replace("R3 R4 R5", "R3 O3 B1").replace("O2 O3 O4", "O2 R4 O1 O4").replace("R1 B1 O1", "R1 R5")


def address(table: str = TABLE, rack: str = RACK, **more: str) -> str:
    return f"/solver?{urlencode({'table': table, 'rack': rack, **more})}"


@SCENES.add
def question(one: Player) -> None:
    one.open(f"/solver?{FULL_HAND}&taken=ask")
    press(one, ".main", ".question")


@SCENES.add
def whether(one: Player) -> None:
    one.open(address())
    press(one, ".main", ".answer")


@SCENES.add
def what(one: Player) -> None:
    whether(one)
    press(one, ".answer .primary", ".one-play")


@SCENES.add
def steps(one: Player) -> None:
    what(one)
    press(one, ".answer .primary", ".stepper")
    for _ in range(9):
        one.page.keyboard.press("ArrowRight")


@SCENES.add
def arguments(one: Player, table: str = TABLE) -> None:
    one.open(address(table))
    one.press("Trancher un désaccord")


@SCENES.add
def word(one: Player) -> None:
    arguments(one)
    press(one, ".dispute >> nth=1", ".word-check")
    one.page.locator('[name="word"]').fill("anticonstitutionnellement" * 2)
    one.page.keyboard.press("Enter")
    see(one, ".verdict")


@SCENES.add
def turn(one: Player) -> None:
    arguments(one)
    one.press(one.page.locator(".dispute").first)
    one.press(one.page.locator('dialog .keypad [data-code="J"]'))
    one.press("Vérifier")
    see(one, ".answer .faulty")


@SCENES.add
def mended(one: Player) -> None:
    arguments(one, SPOILT)
    one.press(one.page.locator(".dispute").last)
    one.press("Refaire la table")
    see(one, ".answer .mini-table")
