"""The gallery's scenes of the score pad: six players with long names, thirty rounds, and a server out of reach."""

import secrets
from collections.abc import Sequence
from typing import Any

from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, see, visit
from harness.servers.club import Club, Person, new_person
from harness.servers.server import Json
from harness.servers.worst_matches import NAMES

SCENES = Scenes("pad-")
MAIN = ".pad-bar .primary"


class Sheet:
    """A score sheet that a player keeps through the API."""

    def __init__(self, keeper: Person, players: Sequence[str | Person], **setup: Any) -> None:
        self.keeper, self.id = keeper, secrets.token_hex(16)
        seats = [{"name": it} if isinstance(it, str) else {"name": it.name, "player": it.id} for it in players]
        headers = {"Authorization": f"Bearer {keeper.token}", "Sheet-Key": secrets.token_hex(16)}
        body = {"game": "tiles", "players": seats, **setup}
        keeper.server.http.put(f"/api/sheets/{self.id}", json=body, headers=headers).raise_for_status()

    def read(self) -> Json:
        return self.keeper.send("GET", f"/sheets/{self.id}")

    def edit(self, kind: str, **fields: Any) -> Json:
        return self.keeper.send(
            "POST", f"/sheets/{self.id}/edits", {"id": secrets.token_hex(8), "type": kind, **fields}
        )

    def add(self, *totals: int) -> Json:
        return self.edit("round", round=secrets.token_hex(8), base=None, hands=[{"total": it} for it in totals])

    def show(self, one: Player) -> None:
        self.keeper.use(one, f"/pad/{self.id}")
        see(one, ".pad-standings li")


def _played(keeper: Person, rounds: int, players: Sequence[str | Person] = NAMES, **setup: Any) -> Sheet:
    sheet = Sheet(keeper, players, name=NAMES[1], turn_seconds=120, **setup)
    for number in range(rounds):
        sheet.add(*[(seat + number) % 6 * (35 - 3 * seat) for seat in range(6)])
    return sheet


def _keeper(one: Player) -> Person:
    return new_person(one.server, NAMES[0])


@SCENES.add
def start(one: Player) -> None:
    club = Club(one.server, NAMES, NAMES[1])
    _played(club.organiser, 1)
    club.organiser.use(one, f"/pad?circle={club.id}")
    see(one, ".my-sheets li")
    press(one, "button:has-text('Choisir dans le cercle')", "dialog .choice")
    for at in range(5):
        one.page.locator("dialog [type=checkbox]").nth(at).dispatch_event("click")
    press(one, "dialog .primary", ".sitters .named")
    press(one, "button:has-text('Ajouter un joueur')", ".sitters input")
    one.page.locator("[name=length]").select_option("target")


@SCENES.add
def sheet(one: Player) -> None:
    _played(_keeper(one), 30, target=5000, rules={"scoring": "zero_sum"}).show(one)
    press(one, ".big-button", ".big-button[data-state=going]")


@SCENES.add
def follower(one: Player) -> None:
    visit(one, f"/pad/{_played(_keeper(one), 30, target=5000).id}", ".pad-rounds td")


@SCENES.add
def by_wins(one: Player) -> None:
    visit(one, f"/pad/{_played(_keeper(one), 8, rules={'ranking': 'wins'}).id}", ".pad-rounds td")


@SCENES.add
def link(one: Player) -> None:
    _played(_keeper(one), 0).show(one)
    press(one, ".worded", "dialog .qr")


@SCENES.add
def settings(one: Player) -> None:
    _played(_keeper(one), 0).show(one)
    press(one, ".tool-menu", "dialog")
    press(one, "dialog .button", "dialog form")


@SCENES.add
def who_went_out(one: Player) -> None:
    _played(_keeper(one), 0).show(one)
    press(one, MAIN, ".who")


@SCENES.each_game
def keys(game: str, one: Player) -> None:
    """A player has 25 pieces left."""
    rules = {"refill": 0} if game == "letters" else {"unopened_penalty": 100}
    Sheet(_keeper(one), NAMES[:4], game=game, rules=rules).show(one)
    press(one, MAIN, ".who")
    press(one, ".who button", ".pad-key")
    for at in range(25):
        one.page.locator(".pad-key").nth(at % 14).dispatch_event("click")


@SCENES.add
def total(one: Player) -> None:
    Sheet(_keeper(one), NAMES[:4], game="letters").show(one)
    press(one, MAIN, ".pad-key")
    press(one, ".pad-key", ".digits")


@SCENES.add
def free_joker(one: Player) -> None:
    Sheet(_keeper(one), NAMES[:4], rules={"joker_penalty": 0, "unopened_penalty": 100}).show(one)
    press(one, MAIN, ".who")
    press(one, ".who button", ".pad-key")
    press(one, ".modes button:nth-child(2)", ".for-digits")
    press(one, ".pad-key", ".digits")


@SCENES.add
def summary(one: Player) -> None:
    _played(_keeper(one), 1, game="rami", preset="traditional").show(one)
    press(one, ".pad-rounds tbody button", ".round-editor .score:not(:empty)")


@SCENES.add
def doubled(one: Player) -> None:
    """A rami sec, and a half-entered round that another device has entered since."""
    kept = _played(_keeper(one), 1, game="rami", preset="traditional")
    kept.show(one)
    press(one, MAIN, ".who")
    press(one, ".who button", ".pad-key")
    press(one, ".pad-key", ".pad-piece")
    press(one, ".round-editor .tool-close", ".pad-rounds")
    kept.edit("round", round=secrets.token_hex(8), hands=[{"total": 9 * it} for it in range(6)], doubled=True)
    see(one, ".pad-begun button")


@SCENES.add
def forgotten(one: Player) -> None:
    _played(_keeper(one), 12).show(one)
    press(one, "[data-focus=insert]", "dialog .button")


@SCENES.add
def storage_full(one: Player) -> None:
    _played(_keeper(one), 2).show(one)
    one.context.set_offline(True)
    one.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    press(one, ".pad-rounds tbody button", ".round-editor")
    press(one, ".round-editor .primary", ".pad-status b")


@SCENES.add
def taken_on(one: Player) -> None:
    kept = _played(_keeper(one), 2)
    kept.edit("finish")
    visit(one, f"/pad/{kept.id}", ".pad-rounds td")
    _played(kept.keeper, 0, follows=kept.id)
    see(one, ".pad-arrival a")


@SCENES.add
def unsent(one: Player) -> None:
    """Another device corrects the round that this one corrects while the server is out of its reach."""
    kept = _played(_keeper(one), 2)
    kept.show(one)
    one.context.set_offline(True)
    press(one, ".pad-rounds tbody button", ".round-editor")
    press(one, ".round-editor .primary", ".unsent")
    last = kept.read()["rounds"][-1]
    kept.edit("round", round=last["id"], base=last["revision"], hands=[{"total": it} for it in range(6)])
    see(one, ".waiting")


@SCENES.add
def refused(one: Player) -> None:
    unsent(one)
    one.context.set_offline(False)
    see(one, "button:has-text('Comparer')")


@SCENES.add
def conflict(one: Player) -> None:
    refused(one)
    press(one, ".pad-refused .primary", ".pad-versions")


@SCENES.add
def finished(one: Player) -> None:
    club = Club(one.server, NAMES, NAMES[1])
    kept = _played(club.organiser, 6, club.people, circle=club.id)
    kept.edit("finish")
    kept.show(one)
    see(one, "button:has-text('Qui est qui')")


@SCENES.add
def members(one: Player) -> None:
    finished(one)
    press(one, "button:has-text('Qui est qui')", "dialog .choice")
    press(one, "dialog .choice", "dialog [type=radio]")
    press(one, "dialog [type=radio]", "dialog .field")


@SCENES.add
def overruled(one: Player) -> None:
    club = Club(one.server, NAMES, NAMES[1])
    kept = _played(club.people[1], 2, club.people, circle=club.id)
    kept.edit("finish")
    kept.edit("count")
    club.organiser.send("POST", f"/sheets/{kept.id}/edits", {"id": secrets.token_hex(8), "type": "withdraw"})
    kept.show(one)
    see(one, ".pad-counting button")
