"""The gallery's scenes of the owner's page."""

from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, visit
from harness.servers.club import Club
from harness.servers.owning import Owner, leave_idle
from harness.servers.worst_matches import NAMES

SCENES = Scenes()


@SCENES.add
def owner(one: Player) -> None:
    club, host = Club(one.server, NAMES), Owner(one.server)
    for hours in (0, 50):
        table = club.organiser.send("POST", "/tables", {"seats": ["human"] * 6, "table_name": NAMES[2]})["id"]
        for person in club.people[1:]:
            person.send("POST", f"/tables/{table}/join", {})
        leave_idle(one.server, table, hours)
    host.ask("PUT", f"/players/{one.server.new_player(NAMES[0])['id']}", {"name": NAMES[1], "barred": True})
    visit(one, host.path, ".deeds li")


@SCENES.add
def owner_player(one: Player) -> None:
    Club(one.server, NAMES[:1])
    visit(one, Owner(one.server).path, ".known-players li")
    press(one, ".known-players button", "dialog .danger")
