"""The gallery's scenes of turn notices."""

from harness.browser.notified import AS_AN_IPHONE
from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, require, see
from harness.servers.worst_matches import NAMES

SCENES = Scenes("notices-")


@SCENES.add
def offer(one: Player) -> None:
    seat = one.server.create(seats=["human"] * 2, turn_seconds=86400)
    seat.join(NAMES[1])
    one.sit(seat)
    see(one, ".notices-offer")
    require(one, ".notices-offer .button", ".main")


@SCENES.add
def iphone(one: Player) -> None:
    one.run_first(AS_AN_IPHONE)
    seat = one.server.create(seats=["human"] * 2, turn_seconds=86400)
    one.sit(seat)
    press(one, ".notices-offer .button >> nth=0", "dialog ol")
