"""The gallery's scenes of a player with a history, ratings and several devices."""

from playwright.sync_api import expect

from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, saying, visit
from harness.servers.finished import finished_match
from harness.servers.server import Json
from harness.servers.worst_matches import NAMES

SCENES = Scenes()


def veteran(one: Player) -> list[Json]:
    """Sign in as a player with a history and ratings, on a device that has two more players and was not the first."""
    players = [one.server.new_player(name) | {"name": name} for name in NAMES]
    for number in range(16):
        game = "letters" if number < 3 else "tiles"
        finished_match(one.server, players, NAMES[1] if number % 2 else None, number % 3, game, 480 - 30 * number)
    one.server.http.post("/api/sessions", json={"recovery": players[0]["recovery"]}).raise_for_status()
    one.become(*[it["token"] for it in players[:3]])
    return players


@SCENES.add
def home_circles(one: Player) -> None:
    headers = {"Authorization": f"Bearer {veteran(one)[0]['token']}"}
    for name in NAMES[:2]:
        one.server.http.post("/api/circles", json={"name": name}, headers=headers).raise_for_status()
    visit(one, "/", ".my-circles a")


@SCENES.add
def home_other_name(one: Player) -> None:
    veteran(one)
    visit(one, "/", ".account .avatar")
    one.page.locator("[name=name]").fill(NAMES[3])
    press(one, saying("Jouer"), "dialog .actions")


@SCENES.add
def me(one: Player) -> None:
    veteran(one)
    visit(one, "/me", ".devices li")
    expect(one.page.locator(".rating-chart svg")).to_have_count(2)


@SCENES.add
def me_unknown(one: Player) -> None:
    visit(one, "/me", ".code-form")


@SCENES.add
def me_faces(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    one.open("/me")
    press(one, ".own-face", ".face-choice")


@SCENES.add
def me_phrase(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    one.open("/me")
    press(one, saying("Obtenir ma phrase"), "dialog")
    press(one, "dialog .primary", ".phrase")


@SCENES.add
def me_add_device(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    visit(one, "/me#add-device", "dialog .qr")


@SCENES.add
def me_scanned(one: Player) -> None:
    one.become(one.server.new_player(NAMES[1])["token"])
    one.open("/me#code=0000")
    press(one, ".screen .primary", ".problem")
