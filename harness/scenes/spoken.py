"""The gallery's scenes of the line in which a move is typed."""

from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, require, saying, see, sit
from harness.servers import worst_matches as worst

SCENES = Scenes("typed-")


@SCENES.add
def line(one: Player) -> None:
    sit(one, worst.under_way(one.server, "rami", 2))
    press(one, ".door", ".spoken")
    press(one, f".spoken {saying('Chevalet')}", ".answer-said:has-text('Vous avez')")
    require(one, ".spoken input", ".spoken .button", ".main")


@SCENES.add
def commands(one: Player) -> None:
    sit(one, worst.under_way(one.server, "tiles", 2))
    one.page.keyboard.press("Alt+0")
    see(one, ".spoken")
    press(one, f".spoken {saying('Aide')}", "dialog li")
