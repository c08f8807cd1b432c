"""Choosing the animals, and sitting with them."""

import json

from playwright.sync_api import expect

from harness.servers.server import until
from harness.servers.staging import stage
from tests.web.staged import choose


def test_levels_are_chosen_in_the_form_the_lobby_and_the_menu(player, server):
    one = player("phone")
    one.open("/new")
    one.page.locator("[name=players]").select_option("4")
    one.press(one.page.locator("[data-focus=seat-2]"))
    rating = server.http.get("/api/games").json()["tiles"]["levels"][3]["rating"]
    expect(one.page.locator("dialog .level b")).to_have_text(["A friend", "Chick", "Rabbit", "Cat", "Fox", "Owl"])
    choose(one, f"Fox rated {rating} Sly")
    one.press("Create the table")
    host = one.seat()
    host.join("Guest")
    expect(one.page.locator(".holder bdi").nth(2)).to_have_text("Guest")
    one.press("Change")
    choose(one, "Rabbit")
    expect(one.page.locator(".holder bdi").nth(1)).to_have_text("Rabbit")
    one.press("Seat a bot")
    choose(one, "Rabbit")
    expect(one.page.locator(".seat .name")).to_have_text(["Pompon", "Guest", "Caramel", "You"])
    one.press(one.page.locator(".tool-menu"))
    one.press("Remove")
    choose(one, "Chick")
    choose(one, "Remove")
    expect(one.page.locator(".seat .name")).to_have_text(["Pompon", "Chick", "Caramel", "You"])


def test_a_late_owl_is_explained_and_reactions_can_be_hidden(player, server):
    one, sockets = player("phone"), []
    one.page.clock.install()
    one.page.route_web_socket("**/live*", lambda it: sockets.append(it) or it.connect_to_server())
    seats = ["human", "bot:level1", "bot:level5"]
    one.sit(stage(server, "rami", seats, "owl", lambda it: it.turn == 2, "easy", bot_seconds=60))
    expect(one.page.locator(".status")).to_contain_text("Owl is thinking")
    until(lambda: one.page.wait_for_timeout(20) or sockets)

    def react(seat, reaction):
        sockets[-1].send(json.dumps({"type": "reaction", "seat": seat, "reaction": reaction}))

    react(1, "wow")
    expect(one.page.locator(".bubble")).to_contain_text("Wow")
    one.press(one.page.locator(".tool-menu"))
    one.page.get_by_label("Bots’ reactions").uncheck()
    react(2, "bravo")
    react(0, "thanks")
    expect(one.page.locator(".bubble")).to_contain_text(["Wow", "Thanks"])
    expect(one.page.locator(".bubble")).to_have_count(2)
