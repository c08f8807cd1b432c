"""The gallery's scenes of circles and tournaments: two hundred members, with the longest names."""

import time
from functools import cache
from typing import NamedTuple

from chevalet.club.circles import MOST_ENTRANTS
from harness.browser.player import Player
from harness.scenes.steps import Scenes, press, see
from harness.servers.club import Club, Person, Tournament
from harness.servers.server import Json, Server
from harness.servers.worst_matches import NAMES

CLUB_NAME = "AMICALE DES JOUEURS DE RAMI DU MARDISOIR"
LONG_TITLE = "GrandTournoiAnnuelDeLaFêteDuVillageVoisi"
SCENES = Scenes()


class Evening(NamedTuple):
    """A circle with a past season, open tables, a tournament that is over, and one in its second stage."""

    club: Club
    over: Tournament
    running: Tournament
    tables: list[Json]


@cache
def evening(server: Server) -> Evening:
    names = [f"{NAMES[at % len(NAMES)][:37]}{at:03}" for at in range(MOST_ENTRANTS - 1)]
    club = Club(server, [*names, names[1]], CLUB_NAME)
    over = club.tournament(club.people[:7], 2, 1, name=LONG_TITLE)
    over.end_tables(over.start_stage())
    club.organiser.send("POST", f"/circles/{club.id}/seasons", {"name": LONG_TITLE})
    club.organiser.send("PUT", f"/circles/{club.id}", {"setup": {"game": "rami", "rounds": 3}})
    club.organiser.send("PUT", f"/circles/{club.id}", {"evening_at": time.time() + 400 * 86400})
    running = club.tournament(club.people[1:], 6, 20, name=LONG_TITLE)
    running.end_tables(running.start_stage())
    club.organiser.send("PUT", f"/tournaments/{running.id}/players/{club.people[-1].id}", {"present": False})
    tables = running.start_stage()
    running.end_tables(tables[2:])
    for host in club.people[:6]:
        table = club.open_table(host, 6, table_name=LONG_TITLE)
        for guest in club.people[10:14]:
            guest.send("POST", f"/tables/{table}/join", {})
    return Evening(club, over, running, tables)


def visit_as(person: Person, one: Player, path: str, ready: str) -> None:
    person.use(one, path)
    see(one, ready)


def back_from_the_table(one: Player) -> Person:
    """Return somebody whose table is still playing, and whom this browser has already taken there."""
    club, _, _, tables = evening(one.server)
    one.store(summoned=[tables[0]["id"]])
    return next(it for it in club.people if it.id in tables[0]["players"])


@SCENES.add
def circle_new(one: Player) -> None:
    one.open("/c")
    press(one, "[type=submit]", ".problem")


@SCENES.add
def circle_invited(one: Player) -> None:
    one.open("/c#join=any")
    see(one, "form")


@SCENES.add
def circle_shut_out(one: Player) -> None:
    one.open("/c/any")
    see(one, ".failure [href^='/me']")


@SCENES.add
def circle_link(one: Player) -> None:
    club = Club(one.server, NAMES[:1], CLUB_NAME)
    visit_as(club.organiser, one, f"/c/{club.id}", ".welcome")
    press(one, ".welcome button", "dialog .qr")


@SCENES.add
def circle_organiser(one: Player) -> None:
    club = evening(one.server).club
    visit_as(club.organiser, one, f"/c/{club.id}", ".members li")


@SCENES.add
def circle_member(one: Player) -> None:
    visit_as(back_from_the_table(one), one, f"/c/{evening(one.server).club.id}", ".members li")
    press(one, "summary", ".in-force")


@SCENES.add
def circle_one_member(one: Player) -> None:
    circle_organiser(one)
    one.page.locator(":has(> .members) > input").fill(evening(one.server).club.people[1].name)
    press(one, ".members button", "dialog .member-shown")


@SCENES.add
def circle_attach(one: Player) -> None:
    circle_one_member(one)
    press(one, "dialog .dialog-body button:nth-of-type(2)", ".successors li")
    one.page.locator("dialog input").fill("19")


@SCENES.add
def circle_attach_confirm(one: Player) -> None:
    circle_attach(one)
    press(one, ".successors button", "dialog .primary")


@SCENES.add
def circle_seasons(one: Player) -> None:
    circle_organiser(one)
    press(one, "[data-focus=seasons]", "dialog .rankings li")


@SCENES.add
def circle_rules(one: Player) -> None:
    circle_organiser(one)
    press(one, "[data-focus=rules]", "dialog summary")


@SCENES.add
def circle_evening(one: Player) -> None:
    circle_organiser(one)
    press(one, "[data-focus=evening]", "dialog [type=date]")


@SCENES.add
def circle_challenge_pace(one: Player) -> None:
    circle_organiser(one)
    press(one, "[data-focus^=challenge-]", "dialog .pace")


def challenges(server: Server) -> tuple[Club, list[str]]:
    """Return a circle whose organiser has received one challenge, made one, and had one declined, and their ids."""
    club = Club(server, NAMES[:4], CLUB_NAME)
    me, *others = club.people
    me.send("PUT", f"/circles/{club.id}", {"evening_at": time.time() + 86400})
    pairs, path = [(others[0], me), (me, others[1]), (me, others[2])], f"/circles/{club.id}/challenges"
    tables = [one.send("POST", path, {"player": other.id, "slow": one == me})["id"] for one, other in pairs]
    others[2].send("DELETE", f"/tables/{tables[2]}/challenge")
    return club, tables


@SCENES.each(circle="/c/{circle}", home="/", received="/t/{tables[0]}", made="/t/{tables[1]}")
def challenge(path: str, one: Player) -> None:
    club, tables = challenges(one.server)
    visit_as(club.organiser, one, path.format(circle=club.id, tables=tables), ".challenge button")


@SCENES.add
def challenge_reminder(one: Player) -> None:
    challenge("/t/{tables[1]}", one)
    press(one, "[data-focus=remind]", "dialog textarea")


@SCENES.add
def tournament_new(one: Player) -> None:
    club = evening(one.server).club
    visit_as(club.organiser, one, f"/c/{club.id}/tournament", ".picker li")
    press(one, ".actions button", ".outlook p:not(.problem)")


@SCENES.add
def tournament_organiser(one: Player) -> None:
    club, _, running, _ = evening(one.server)
    visit_as(club.organiser, one, f"/tournament/{running.id}", ".stage-tables")


@SCENES.add
def tournament_player(one: Player) -> None:
    visit_as(back_from_the_table(one), one, f"/tournament/{evening(one.server).running.id}", ".progress a")


@SCENES.add
def tournament_attendance(one: Player) -> None:
    tournament_organiser(one)
    press(one, "[data-focus=attendance]", ".attendance li")
    one.page.locator("dialog input").fill("00")


@SCENES.add
def tournament_over(one: Player) -> None:
    club, over, _, _ = evening(one.server)
    visit_as(club.organiser, one, f"/tournament/{over.id}", ".rankings li")


@SCENES.add
def tournament_wall(one: Player) -> None:
    club, _, running, _ = evening(one.server)
    visit_as(club.organiser, one, f"/tournament/{running.id}/board", ".wall-lines li")


@SCENES.add
def tournament_wall_of_seven(one: Player) -> None:
    club = Club(one.server, [*NAMES, "Joueur 7"], CLUB_NAME)
    tournament = club.tournament(club.people, 2, 3)
    tournament.end_tables(tournament.start_stage())
    tournament.start_stage()
    visit_as(club.organiser, one, f"/tournament/{tournament.id}/board", ".wall-lines li")
