"""The gallery's scenes of the five animals: choosing one, and a table full of one level."""

from pathlib import Path
from tempfile import TemporaryDirectory

from chevalet.arena import recording
from chevalet.arena.rounds import play_round
from chevalet.games import KITS
from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, see
from harness.servers.staging import stage
from harness.servers.worst_matches import NAMES

SCENES = Scenes("cast-")
RABBITS = ["human", *["bot:level2"] * 5]


@SCENES.add
def choice(one: Player) -> None:
    one.sit(one.server.create("rami", [*["bot:level1"] * 4, "human", "human"], name=NAMES[0]))
    press(one, "[data-focus=seat-1]", "dialog .level")


@SCENES.add
def twins(one: Player) -> None:
    one.sit(stage(one.server, "tiles", RABBITS, "twins", lambda it: it.turn == 3 and bool(it.table), bot_seconds=60))
    see(one, ".thinking")


@SCENES.add
def scores(one: Player) -> None:
    one.sit(stage(one.server, "rami", ["human", *["bot:level4"] * 5], "foxes", lambda _: False, rounds=3))
    see(one, ".scores")


@SCENES.add
def six_owls(one: Player) -> None:
    """The review of a record from the arena."""
    with TemporaryDirectory() as folder:
        kit = KITS["rami"]
        dealt = kit.game.deal(kit.game.rules(seats=6), 6, "owls")
        outcome = play_round(kit.game, dealt, [kit.bots["greedy"]] * 6)
        recording.save(path := Path(folder) / "owls.json", kit.game, dealt, ["level5"] * 6, outcome)
        one.open("/review")
        one.page.locator("[type=file]").set_input_files(path)
        see(one, ".luck")
