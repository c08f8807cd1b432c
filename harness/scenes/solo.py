"""The gallery's scenes of playing alone: the home page with all that it can offer, and a player's statistics."""

from playwright.sync_api import expect

from harness.browser.player import Player
from harness.scenes.steps import Scenes, double_the_text, press, require, see, visit
from harness.servers.club import new_person
from harness.servers.finished import finished_match
from harness.servers.worst_matches import NAMES

SCENES = Scenes("solo-")


@SCENES.add
def newcomer(one: Player) -> None:
    visit(one, "/", ".door")
    require(one, ".game-card", ".door")


@SCENES.add
def advice(one: Player) -> None:
    person = new_person(one.server, NAMES[0])
    for days_ago in range(1, 6):
        finished_match(one.server, [{"id": person.id}, {"kind": "bot:level2"}], None, 1, days_ago=days_ago)
    person.send("POST", "/tables", {"game": "letters", "seats": ["human", "bot:level5"], "bot_seconds": 5})
    person.use(one, "/")
    one.page.evaluate("document.documentElement.dataset.theme = 'dark'")
    see(one, ".advice")
    require(one, ".my-tables li", ".game-card", ".door")


@SCENES.add
def choices(one: Player) -> None:
    one.open()
    press(one, ".solo-line", ".animal")


@SCENES.add
def choices_with_large_text(one: Player) -> None:
    double_the_text(one)
    choices(one)


@SCENES.add
def own_rules(one: Player) -> None:
    choices(one)
    press(one, "[data-focus=own-rules]", "dialog summary")


@SCENES.add
def statistics(one: Player) -> None:
    people = [new_person(one.server, name) for name in NAMES[:3]]
    seats = [{"id": it.id, "name": it.name} for it in people]
    for number in range(10):
        game, bot = "rami" if number < 2 else "tiles", {"kind": f"bot:level{number % 5 + 1}"}
        finished_match(one.server, [*seats, bot], None, number % 4 * (number < 7), game, 400 - 40 * number)
    finished_match(one.server, [seats[0], *[{"kind": "bot:level5"}] * 3], None, 0, "letters")
    people[2].send("DELETE", "/me")
    people[0].use(one, "/me/statistics")
    expect(one.page.locator(".rating-chart svg")).to_have_count(2)
