"""A server that is for members only: every route, tried by each kind of caller, and then the ways in and out."""

import re

import httpx
import pytest
from sqlalchemy import event

from chevalet.games import KITS
from chevalet.server.db.connecting import open_database
from chevalet.server.http import members_only
from chevalet.server.http.app import Api, create_app
from chevalet.server.live.services import Services
from chevalet.server.settings import Settings
from harness.servers.members import MembersClub
from harness.servers.server import Seat, Server, best_action
from tests.server.apart import run_apart
from tests.server.people import Person, contents, finish, refusal_of, sqlite_only
from tests.server.sockets import watch

ROUTES = [f"{method.upper()} {path}" for path, methods in Api().openapi()["paths"].items() for method in methods]
CLOSED = (403, "members_only")
# Written out again, so that a route cannot be opened by a slip in one place. `T` is a table.
FOR_ANYBODY = re.compile(
    r"""GET /(healthz|api/(games|device|codes/.*))|.* /api/(sessions|welcome|owner.*)|POST /api/circles/join
    |.* /api/me(/(export|history.*|ratings.*|statistics|switch|merge|recovery|codes|devices.*|notices.*))?
    |GET /api/(circles|tournaments)/[^/]*|GET /api/sheets/.*|DELETE /api/sheets/[^/]*
    |.* T(/(invite|record|actions|ready|words|start|setup|pause|token|claim|seats/.*|reactions|chat.*))?
    """.replace("\n    ", "")
)
FOR_GUESTS = re.compile(r"POST (/api/(players|judge|pieces|review.*)|T/(join|hint|rematch))")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    is_file = request.param == "sqlite"
    database = (
        tmp_path_factory.mktemp("closed") / "db" if is_file else request.getfixturevalue("postgres").new_database()
    )
    with Server(str(database), "--members-only") as running:
        yield running
        assert '"level":"error"' not in running.output


def invited(server, invitation, name="Guest"):
    made = server.http.post("/api/players", json={"name": name}, headers={"Invitation": invitation})
    return Person(server, made.raise_for_status().json())


def new_member(club):
    person = invited(club.server, club.invite, "Member")
    person.ask("POST", "/api/circles/join", {"invite": club.invite})
    return person


def remove(club, person):
    Person(club.server, club.organiser).ask("DELETE", f"/api/circles/{club.id}/members/{person.id}")


@sqlite_only
@pytest.mark.parametrize("kind", ["stranger", "player with no circle", "guest", "member"])
def test_every_route_is_closed_unless_it_is_meant_to_be_open(server, kind):
    club = MembersClub(server)
    host = new_member(club)
    table = host.create(["human"] * 3)
    person = new_member(club) if kind == "member" else invited(server, table.id)
    headers = {} if kind == "stranger" else {"Authorization": f"Bearer {person.token}"}
    if kind == "guest":
        person.join(table)
        headers["Invitation"] = table.id
    elif kind != "member":
        remove(club, host)  # So that the id in the paths is of a table that exists, and is no invitation.
    # Whatever would end the caller comes last.
    routes = sorted(ROUTES, key=lambda it: (it.startswith("DELETE"), it == "DELETE /api/me"))
    closed = set()
    for route in routes:
        method, path = route.replace("{table_id}", table.id).split()
        # No route takes this body, so that what is let in costs little.
        answer = server.http.request(method, re.sub("{.*?}", "x", path) + "?game=none", json=[], headers=headers)
        assert answer.status_code < 500, route
        if answer.is_error and refusal_of(answer) == CLOSED:
            closed.add(route)
    named = {it: it.replace(members_only.TABLE, "T") for it in ROUTES}
    expected = {it for it in ROUTES if not FOR_ANYBODY.fullmatch(named[it])}
    assert {"POST /api/tables", "POST /api/circles", "POST /api/solve", "POST /api/players"} < expected
    if kind == "guest":
        expected = {it for it in expected if not FOR_GUESTS.fullmatch(named[it])}
    assert closed == (set() if kind == "member" else expected)


def test_the_lists_name_only_routes_that_exist():
    assert (members_only.OPEN | members_only.FOR_GUESTS.keys()) - set(ROUTES) == {"WS /api/tables/{table_id}/live"}


@sqlite_only
def test_a_stranger_stores_nothing_and_the_owner_makes_the_first_circle(server):
    before = contents(server.database)
    for invitation in ("", "0" * 20, "no circle's link"):
        assert refusal_of(server.http.post("/api/players", headers={"Invitation": invitation})) == CLOSED
    assert refusal_of(server.http.post("/api/owner/first/player")) == (401, "not_owner")
    assert contents(server.database) == before
    organiser = Person(server, MembersClub(server).organiser)
    assert [it["organiser"] for it in organiser.me()["circles"]] == [True]
    assert organiser.ask("POST", "/api/solve", {"rack": "R11 R12 R13"})["laid"] == ["R11", "R12", "R13"]
    assert "chevalet owner" in server.output


def test_a_guest_plays_a_table_to_its_rematch_and_gets_no_further(server):
    club = MembersClub(server)
    host = Person(server, club.organiser).create()
    table_id = server.http.get(f"/api/codes/{host.detailed_view()['code']}").json()["id"]
    guest = invited(server, table_id)
    seat, link = guest.join(host), {"Invitation": table_id}
    with watch(seat) as socket:
        assert socket()["you"] == 1
    if host.view()["turn"] == 0:
        host.act({"type": "draw"}).raise_for_status()
    seat.send("POST", "/hint", {"stage": 1}).raise_for_status()
    seat.send("POST", "/chat", {"text": "Thanks"}).raise_for_status()
    finish(seat, host)
    record = guest.ask("GET", f"/api/tables/{table_id}/record")
    review = Person(server, club.organiser).ask("POST", "/api/review", record)
    # Whatever a guest sends, it is their table that is reviewed. A member's own record always is.
    assert guest.send("POST", "/api/review", {}, **link).json() == review
    assert Person(server, club.organiser).send("POST", "/api/review", {}, **link).status_code == 422
    assert refusal_of(guest.send("POST", "/api/review", record)) == CLOSED
    for path, body in (("tables", {"seats": ["human"] * 2}), ("circles", {"name": "Mine"}), ("solve", {"rack": "R1"})):
        assert refusal_of(guest.send("POST", f"/api/{path}", body, **link)) == CLOSED
    rematch = seat.send("POST", "/rematch").raise_for_status().json()["id"]
    Seat(server, rematch, host.token).send("DELETE", "/seats/0").raise_for_status()
    assert refusal_of(Seat(server, rematch, guest.token).send("POST", "/rematch")) == CLOSED


def test_a_removed_member_keeps_their_data_and_may_finish_a_game(server):
    club = MembersClub(server)
    person = new_member(club)
    seat = person.create(["human", "bot:greedy"])
    remove(club, person)
    again = Person(server, server.http.post("/api/sessions", json={"recovery": person.recovery}).json())
    assert refusal_of(again.send("POST", "/api/tables", {"seats": ["human"] * 2})) == CLOSED
    assert refusal_of(again.send("POST", "/api/players", Invitation=seat.id)) == CLOSED
    assert refusal_of(again.send("POST", "/api/circles/join", {"invite": club.invite}))[1] == "removed_from_circle"
    seat.act(best_action(seat.wait_for_turn())).raise_for_status()
    assert [it["id"] for it in again.ask("GET", "/api/me/export")["tables"]] == [seat.id]
    again.ask("DELETE", "/api/me")
    assert person.send("GET", "/api/me").status_code == 401


@sqlite_only
def test_a_link_makes_only_so_many_players_and_none_once_it_is_changed(server):
    club = MembersClub(server)
    organiser = Person(server, club.organiser)
    link = {"Invitation": organiser.create().id}
    answers = [refusal_of(server.http.post("/api/players", headers=link)) for _ in range(21)]
    assert answers == [(200, None)] * 20 + [(429, "too_many_guests")]
    organiser.ask("POST", f"/api/circles/{club.id}/invite")
    assert refusal_of(server.http.post("/api/players", headers={"Invitation": club.invite})) == CLOSED


def test_a_turn_makes_the_same_queries_and_a_new_route_is_closed(tmp_path):
    database = str(tmp_path / "db")
    with Server(database) as server:
        seats = [host := server.create(seats=["human"] * 2), host.join()]
        turn = host.view()["turn"]

    async def draw(seat, is_closed):
        """Return the queries of a turn, and the status of a route that no list names."""
        engine, queries = open_database(database), []
        app = create_app(services := Services(Settings(members_only=is_closed), KITS, engine))
        app.get("/api/later")(lambda: "open")
        path, headers = f"/api/tables/{seat.id}", {"Authorization": f"Bearer {seat.token}"}
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=server.url, headers=headers) as http:
            body = {"version": (await http.get(path)).json()["version"], "action": {"type": "draw"}}
            event.listen(engine, "before_cursor_execute", lambda *it: queries.append(it[2]))
            (await http.post(f"{path}/actions", json=body)).raise_for_status()
            later = await http.get("/api/later")
        await services.events.close()
        return queries, later.status_code

    queries, status = run_apart(draw(seats[turn], is_closed=False))
    assert (bool(queries), status) == (True, 200)
    assert run_apart(draw(seats[1 - turn], is_closed=True)) == (queries, 403)
