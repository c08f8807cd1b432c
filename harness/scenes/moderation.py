"""The gallery's scenes of a server for members only, of muting and of reporting."""

import tempfile

from harness.browser.player import Player
from harness.scenes.match import chat
from harness.scenes.steps import Scenes, press, require, saying, see, visit
from harness.servers.members import MembersClub
from harness.servers.owning import Owner
from harness.servers.server import Seat, Server
from harness.servers.worst_matches import NAMES

SCENES = Scenes()


def closed_server(one: Player) -> Server:
    folder = one.undo.enter_context(tempfile.TemporaryDirectory())
    return one.undo.enter_context(Server(f"{folder}/db", "--members-only"))


@SCENES.add
def members_only_home(one: Player) -> None:
    """A guest, who has a game going and is in no circle."""
    server = closed_server(one)
    one.page.goto(f"{server.url}/t/{MembersClub(server).table().id}")
    one.page.locator("form input").fill(NAMES[0])
    press(one, "form [type=submit]", ".piece")
    one.page.goto(server.url)
    see(one, ".my-tables li")
    require(one, ".members-only h2")


@SCENES.add
def members_only_first_circle(one: Player) -> None:
    server = closed_server(one)
    one.page.goto(server.url + Owner(server).path)
    see(one, ".first-circle")
    press(one, ".first-circle [type=submit]", ".first-circle .problem")


@SCENES.add
def muting(one: Player) -> None:
    chat(one)
    press(one, ".chat-tools button", ".people li")
    press(one, ".people button", ".people small")


@SCENES.add
def muting_done(one: Player) -> None:
    muting(one)
    press(one, "dialog:has(.people) .tool-close", ".muted-people")


@SCENES.add
def reporting(one: Player) -> None:
    muting(one)
    press(one, saying("Signaler un message"), ".people .stack")
    press(one, ".people .stack button", "dialog .actions .primary")


@SCENES.add
def reporting_read(one: Player) -> None:
    host = one.server.create(seats=["human"] * 2, name=NAMES[0])
    guest = Seat(one.server, host.id, one.server.new_player(NAMES[1])["token"])
    guest.send("POST", "/join", {}).raise_for_status()
    for number, (author, reporter) in enumerate([(host, guest), (guest, host)], 1):
        author.send("POST", "/chat", {"text": f"{NAMES[1]} {NAMES[0]}. " * 3}).raise_for_status()
        reporter.send("POST", f"/chat/{number}/report").raise_for_status()
    visit(one, Owner(one.server).path, ".reports li")
