"""The gallery's scenes of a temporary address, and of the owner's links that bring players back."""

import time

from playwright.sync_api import Route

from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, require, saying, see, visit
from harness.servers.owning import Owner
from harness.servers.welcoming import secret_for
from harness.servers.worst_matches import NAMES

SCENES = Scenes("back-")


@SCENES.add
def welcome(one: Player) -> None:
    link = secret_for(Owner(one.server), one.server.new_player(NAMES[1])["id"])
    visit(one, f"/me#welcome={link}", ".welcome-back")


@SCENES.add
def link_used(one: Player) -> None:
    made = one.server.new_player(NAMES[1])
    one.server.http.post("/api/sessions", json={"link": secret_for(Owner(one.server), made["id"])}).raise_for_status()
    one.become(made["token"])
    visit(one, "/me#welcome=dead", ".link-use")
    require(one, ".link-use button")
    see(one, "body:not(.held)")


@SCENES.add
def temporary(one: Player) -> None:
    def through_a_tunnel(route: Route) -> None:
        route.fulfill(json=route.fetch().json() | {"temporary_address": True})

    one.become(one.server.new_player(NAMES[1])["token"])
    one.page.route("**/api/me", through_a_tunnel)
    visit(one, "/", ".temporary")


@SCENES.add
def new_address(one: Player) -> None:
    players = [
        {
            "id": one.server.new_player(name)["id"],
            "name": name,
            "face": at,
            "seen_at": time.time() - 9e5,
            "is_back": at > 1,
        }
        for at, name in enumerate(["Anne", *NAMES[:3]])
    ]
    answer = {"url": "https://quiet-green-rack-and-some-more-words.trycloudflare.com", "players": players}
    one.page.route("**/api/owner/address", lambda route: route.fulfill(json=answer))
    visit(one, Owner(one.server).path, ".new-address li")


@SCENES.add
def message(one: Player) -> None:
    new_address(one)
    press(one, saying("Obtenir le lien"), "dialog textarea")
