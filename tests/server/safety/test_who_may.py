"""Every route, tried as every kind of caller, against a table of who may do what."""

from functools import cache, cached_property
from typing import NamedTuple

import pytest
from sqlalchemy import select

from chevalet.server.db.connecting import connect, database_url
from chevalet.server.db.schema import METADATA
from chevalet.server.http.app import Api
from harness.photos import sight
from harness.servers.owning import Owner, leave_idle
from harness.servers.push import NOWHERE, SENDING_NOTHING, Inbox
from harness.servers.puzzling import match_with_missed_chances
from harness.servers.server import Server, best_action, until
from harness.servers.welcoming import secret_for
from tests.server.clubs import Club, Person
from tests.server.pads import Pad
from tests.server.people import at_rest

# A stranger has no token. The organiser hosts the circle's tables, and the member is the guest at them.
# The owner has only their key. Where a row has no status for them, it gives them no more than a stranger has.
CALLERS = ("stranger", "other player", "removed member", "member", "organiser", "owner")
ANYBODY = (200, 200, 200, 200, 200)
PLAYERS = (401, 200, 200, 200, 200)
MEMBERS = (401, 404, 404, 200, 200)
ORGANISER = (401, 404, 404, 403, 200)
SEATED = (401, 401, 401, 200, 200)
HOST = (401, 401, 401, 403, 200)
GUEST = (401, 401, 401, 200, 403)
OWNER = (401, 401, 401, 401, 401, 200)
POSITION = {"table": "R4 J R6", "rack": "R5 K9 B9"}


class Case(NamedTuple):
    """`{name}` in the path, or a body that is a function, is filled in from a `World`."""

    request: str
    statuses: tuple[int, ...]
    body: object = None


WHO_MAY = [
    Case("GET /healthz", ANYBODY),
    Case("GET /api/games", ANYBODY),
    Case("GET /api/device", ANYBODY),
    Case("GET /api/course", ANYBODY),
    Case("POST /api/course/round", ANYBODY, {"actions": [{"type": "draw"}]}),
    Case("GET /api/puzzle", ANYBODY),
    Case("GET /api/puzzle/series?key=1-a", ANYBODY),
    Case("GET /api/puzzle/solution?kind=series&key=1-a", ANYBODY),
    Case("GET /api/puzzle/solution?kind=missed&key={chance}", (404, 404, 404, 200, 404)),
    Case("POST /api/puzzle/grades", ANYBODY, {}),
    Case("POST /api/photo", ANYBODY, {"sights": [sight(["R4", "J", "R6"])._asdict()]}),
    Case("POST /api/pieces", ANYBODY, {"texts": ["red 4 5 6"]}),
    Case("POST /api/position", ANYBODY, POSITION),
    Case("POST /api/solve", ANYBODY, POSITION),
    Case("POST /api/mend", ANYBODY, POSITION),
    Case("POST /api/turn", ANYBODY, POSITION | {"after": ["R4 J R6 R5"]}),
    Case("POST /api/word", ANYBODY, {"word": "chevalet"}),
    Case("POST /api/judge", ANYBODY, POSITION | {"after": ["R4 J R6 R5"]}),
    Case("POST /api/review", ANYBODY, lambda it: it.organiser.ask("GET", f"/api/tables/{it.finished}/record")),
    Case("POST /api/review/turn", ANYBODY, lambda it: it.organiser.ask("GET", f"/api/tables/{it.finished}/record")),
    Case("POST /api/review/seat", ANYBODY, lambda it: it.organiser.ask("GET", f"/api/tables/{it.finished}/record")),
    Case("POST /api/review/trial", ANYBODY, lambda it: it.organiser.ask("GET", f"/api/tables/{it.finished}/record")),
    # Players.
    Case("POST /api/players", ANYBODY, {"name": "New"}),
    Case("POST /api/sessions", ANYBODY, lambda it: {"recovery": it.member.recovery}),
    Case("GET /api/sessions", ANYBODY),
    Case("POST /api/welcome", ANYBODY, lambda it: {"link": secret_for(owner_of(it.server), it.member.id)}),
    Case("GET /api/me", PLAYERS),
    Case("PUT /api/me", PLAYERS, {"face": 1}),
    Case("DELETE /api/me", PLAYERS),
    Case("GET /api/me/history", PLAYERS),
    Case("GET /api/me/history/{finished}", MEMBERS),
    Case("POST /api/me/merge", (401, 401, 401, 200, 401), lambda it: {"id": it.member.id}),  # It takes both tokens.
    Case("GET /api/me/ratings/{game}", PLAYERS),
    Case("GET /api/me/statistics", PLAYERS),
    Case("GET /api/me/export", PLAYERS),
    Case("GET /api/me/puzzles", PLAYERS),
    Case("POST /api/me/puzzles", PLAYERS, {"kind": "series", "key": "1-a", "outcome": "given_up"}),
    Case("GET /api/me/missed-chances", PLAYERS),
    Case("POST /api/me/missed-chances", PLAYERS),
    Case("GET /api/me/missed-chances/{chance}", (401, 404, 404, 200, 404)),
    Case("POST /api/me/recovery", PLAYERS),
    Case("POST /api/me/codes", PLAYERS),
    Case("GET /api/me/devices", PLAYERS),
    Case("DELETE /api/me/devices/{current}", PLAYERS),
    Case("GET /api/me/notices", PLAYERS),
    Case("GET /api/me/notices/key", PLAYERS),
    Case("PUT /api/me/notices", PLAYERS, Inbox(NOWHERE).subscription()),
    Case("DELETE /api/me/notices", PLAYERS),
    Case("POST /api/me/switch", (401,) * 5, lambda it: {"id": it.member.id}),  # Only within a page's own cookie.
    # Matches. A match's id is its invitation, so whoever has it may watch and take an open seat.
    Case("POST /api/tables", ANYBODY, {"seats": ["human"] * 2}),
    Case("POST /api/tables", (404, 404, 404, 200, 200), lambda it: {"seats": ["human"] * 2, "circle": it.circle}),
    Case("GET /api/codes/{code}", ANYBODY),
    Case("GET /api/tables/{playing}", ANYBODY),
    Case("GET /api/tables/{playing}/invite", ANYBODY),
    Case("GET /api/tables/{finished}/record", ANYBODY),
    Case("POST /api/tables/{lobby}/join", ANYBODY, {}),
    Case("POST /api/tables/{unclaimed.id}/claim", PLAYERS, lambda it: {"token": it.unclaimed.token}),
    Case("POST /api/tables/{playing}/ready", SEATED, {"round": 1}),
    Case("POST /api/tables/{playing}/token", SEATED),
    Case("POST /api/tables/{playing}/reactions", SEATED, {"reaction": "wow"}),
    Case("POST /api/tables/{playing}/chat", SEATED, {"text": "Hello"}),
    Case("GET /api/tables/{playing}/chat", SEATED),
    Case("POST /api/tables/{talking}/chat/{line}/report", HOST),  # The member wrote it.
    Case("POST /api/tables/{finished}/rematch", SEATED),
    Case("POST /api/tables/{playing}/actions", GUEST, lambda it: it.turn_of(it.member, it.playing)),
    Case("POST /api/tables/{playing}/hint", GUEST, {"stage": 1}),
    Case("POST /api/tables/{spelling}/words", SEATED, {"word": "maison"}),
    Case("DELETE /api/tables/{playing}/seats/{guest}", GUEST),
    Case("PUT /api/tables/{playing}/seats/{guest}/stand-in", GUEST, {"active": False}),
    Case("PUT /api/tables/{lobby}/setup", HOST, {"game": "rami"}),
    Case("POST /api/tables/{lobby}/start", HOST),
    Case("PUT /api/tables/{playing}/pause", HOST, {"paused": True}),
    Case("PUT /api/tables/{playing}/seats/{guest}", HOST, {"kind": "bot:easy"}),
    Case("POST /api/tables/{playing}/seats/{guest}/link", HOST),
    Case("POST /api/tables/{challenge}/challenge/accept", GUEST),
    Case("DELETE /api/tables/{challenge}/challenge", SEATED),
    # Circles.
    Case("POST /api/circles", PLAYERS, {"name": "Another"}),
    Case("POST /api/circles/join", (401, 200, 403, 200, 200), lambda it: {"invite": it.club.invite}),
    Case("GET /api/circles/{circle}", MEMBERS),
    Case("GET /api/circles/{circle}/seasons/{season}", MEMBERS),
    Case("POST /api/circles/{circle}/challenges", MEMBERS, lambda it: {"player": it.third.id, "slow": True}),
    Case("DELETE /api/circles/{circle}/members/{member.id}", MEMBERS),
    Case("DELETE /api/circles/{circle}/members/{third.id}", ORGANISER),
    Case("PUT /api/circles/{circle}", ORGANISER, {"name": "Renamed"}),
    Case("POST /api/circles/{circle}/invite", ORGANISER),
    Case("POST /api/circles/{circle}/seasons", ORGANISER),
    Case("PUT /api/circles/{circle}/members/{member.id}", ORGANISER, {"organiser": True}),
    Case("POST /api/circles/{circle}/members/{third.id}/attach", ORGANISER, lambda it: {"player": it.member.id}),
    # Tournaments. The removed member was one of the players.
    Case("POST /api/circles/{circle}/tournaments", ORGANISER, lambda it: it.terms),
    Case("GET /api/tournaments/{tournament}", MEMBERS),
    Case("GET /api/tournaments/{tournament}/standings.csv", MEMBERS),
    Case("POST /api/tournaments/{tournament}/stages", ORGANISER),
    Case("POST /api/tournaments/{tournament}/end", ORGANISER),
    Case("PUT /api/tournaments/{tournament}/players/{member.id}", ORGANISER, {"present": False}),
    Case("POST /api/tournaments/{tournament}/tables/{staged}/end", ORGANISER),
    # Score sheets. The member keeps one of the circle's, and nobody here sends its key.
    Case("POST /api/sheets/score", ANYBODY, {"hands": [{"total": 0}, {"total": 5}]}),
    Case("PUT /api/sheets/{sheet}", (409, 409, 409, 200, 409), {"players": [{"name": "Anne"}, {"name": "Luc"}]}),
    Case("GET /api/sheets/{sheet}", ANYBODY),
    Case("GET /api/sheets/{sheet}/version", ANYBODY),
    Case("GET /api/sheets/{sheet}/invitation", ANYBODY),
    Case("POST /api/sheets/{sheet}/edits", (403, 403, 403, 200, 200), {"id": "an-edit-id", "type": "finish"}),
    Case("DELETE /api/sheets/{sheet}", (403, 403, 403, 200, 403)),
    Case("GET /api/me/sheets", PLAYERS),
    Case("POST /api/tournaments/{tournament}/tables/{own_table}/sheet", MEMBERS),
    # The owner's page.
    Case("GET /api/owner", OWNER),
    Case("GET /api/owner/players", OWNER),
    Case("PUT /api/owner/players/{member.id}", OWNER, {"name": "Renamed", "barred": True}),
    Case("POST /api/owner/tables/{abandoned}/end", OWNER),
    Case("GET /api/owner/address", OWNER),
    Case("POST /api/owner/players/{member.id}/link", OWNER),
    Case("DELETE /api/owner/players/{member.id}/link", OWNER),
    Case("GET /api/owner/reports", OWNER),
    Case("DELETE /api/owner/reports/{line}", OWNER),
    Case("POST /api/owner/first/player", OWNER, {"name": "Owner"}),
    Case("POST /api/owner/first/circle", (401,) * 6, {"name": "First"}),  # The owner has to be a player too.
]


owner_of = cache(Owner)


class World:
    """One caller of each kind, and what they act on. Each part is made when it is first needed."""

    game, current, guest, season, line = "tiles", "current", 1, 1, 1

    def __init__(self, server):
        self.server, self.club = server, Club(server, 3)
        self.circle, self.organiser = self.club.id, self.club.organiser
        self.member, self.third, removed = self.club.members
        self.tournament = self.club.tournament(players=list(self.club.everybody)).rpartition("/")[2]
        self.organiser.ask("DELETE", f"{self.club.path}/members/{removed.id}")
        people = [None, Person(server), removed, self.member, self.organiser, None]
        self.callers = dict(zip(CALLERS, people, strict=True))

    def __getitem__(self, name):
        return getattr(self, name)

    def table(self, seats, game="tiles"):
        body = {"game": game, "seats": ["human"] * seats, "circle": self.circle, "bot_seconds": 0}
        table = self.organiser.ask("POST", "/api/tables", body)["id"]
        self.member.ask("POST", f"/api/tables/{table}/join", {})
        return table

    def turn_of(self, person, table):
        view = person.at(table).view()
        return {"version": view["version"], "action": best_action(view)}

    @cached_property
    def lobby(self):
        return self.table(3)

    @cached_property
    def challenge(self):
        return self.organiser.ask("POST", f"{self.club.path}/challenges", {"player": self.member.id, "slow": True})[
            "id"
        ]

    @cached_property
    def spelling(self):
        return self.table(2, "letters")

    @cached_property
    def talking(self):
        self.member.ask("POST", f"/api/tables/{self.lobby}/chat", {"text": "Hello"})
        return self.lobby

    @cached_property
    def code(self):
        return self.organiser.at(self.lobby).detailed_view()["code"]

    @cached_property
    def playing(self):
        """A match in which it is the member's turn."""
        host = self.organiser.at(self.table(2))
        if host.view()["turn"] == 0:
            host.act({"type": "draw"}).raise_for_status()
        return host.id

    @cached_property
    def finished(self):
        table = self.table(2)
        for at in (0, 1):
            self.organiser.ask("PUT", f"/api/tables/{table}/seats/{at}/stand-in", {"active": True})
        until(lambda: self.organiser.at(table).view()["status"] == "finished")
        return table

    @cached_property
    def abandoned(self):
        leave_idle(self.server, self.lobby)
        return owner_of(self.server).ask("GET")["tables"]["idle"][-1]["handle"]

    @cached_property
    def chance(self):
        match_with_missed_chances(self.server, self.member.token)
        return self.member.ask("POST", "/api/me/missed-chances")["chances"][0]["key"]

    @cached_property
    def unclaimed(self):
        return self.server.create(seats=["human"] * 2)

    @cached_property
    def staged(self):
        return self.organiser.ask("POST", f"/api/tournaments/{self.tournament}/stages")["tables"][0]["id"]

    @cached_property
    def own_table(self):
        """The member's table. Of the three who are left, one is marked absent so that nobody has a bye."""
        tournament = f"/api/tournaments/{self.tournament}"
        self.organiser.ask("PUT", f"{tournament}/players/{self.third.id}", {"present": False})
        return self.staged

    @cached_property
    def sheet(self):
        return Pad.of(self.club, self.member, self.third).id

    @cached_property
    def terms(self):
        return self.club.terms(players=[it.id for it in (self.organiser, self.member, self.third, self.club.admit())])

    def prepare(self, case, caller):
        """Return a case's request, ready to send as one kind of caller."""
        method, path = case.request.format_map(self).split()
        person, body = self.callers[caller], case.body(self) if callable(case.body) else case.body
        headers = {"Authorization": f"Bearer {person.token}"} if person else {}
        headers["Sheet-Key"] = "the key of no sheet at all"
        headers["Owner-Key"] = owner_of(self.server).key if caller == "owner" else "the key of no owner at all"
        return self.server.http.build_request(method, path, json=body, headers=headers)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("who_may") / "db"), prelude=SENDING_NOTHING) as running:
        yield running


@pytest.fixture(scope="module")
def contents(server):
    """A function that returns all that the database holds."""
    engine = connect(database_url(server.database))

    def read():
        with engine.connect() as connection:
            return {name: connection.execute(select(table)).all() for name, table in METADATA.tables.items()}

    yield read
    engine.dispose()


@pytest.fixture(scope="module")
def unchanging_world(server):
    return World(server)


def shape(request):
    return "/".join("{}" if part.startswith("{") else part for part in request.partition("?")[0].split("/"))


def test_the_table_lists_every_route():
    routes = {f"{method.upper()} {path}" for path, methods in Api().openapi()["paths"].items() for method in methods}
    assert {shape(it.request) for it in WHO_MAY} == set(map(shape, routes))


@pytest.mark.parametrize("case", WHO_MAY, ids=lambda it: it.request)
def test_who_may(server, contents, unchanging_world, case):
    only_reads = case.request.startswith("GET") or (case.statuses == ANYBODY and "{" not in case.request)
    world = unchanging_world if only_reads else World(server)
    expected, statuses = dict(zip(CALLERS, (*case.statuses, case.statuses[0]), strict=False)), {}
    refused = {caller: world.prepare(case, caller) for caller in CALLERS if expected[caller] != 200}
    before = refused and until(lambda: at_rest(contents()))
    for caller, request in refused.items():
        statuses[caller] = server.http.send(request).status_code
    assert not refused or contents() == before, "a refused request changed something"
    for number, caller in enumerate(it for it in CALLERS if it not in refused):
        if number and "{" in case.request and not only_reads:
            world = World(server)  # The caller before has changed what this one is to act on.
        statuses[caller] = server.http.send(world.prepare(case, caller)).status_code
    assert statuses == expected


def test_only_a_seats_own_player_is_shown_a_rack(server):
    world, case = World(server), Case("GET /api/tables/{playing}", ANYBODY)
    views = [server.http.send(world.prepare(case, caller)).json() for caller in CALLERS]
    assert [(it["you"], bool(it["rack"])) for it in views] == [(None, False)] * 3 + [
        (1, True),
        (0, True),
        (None, False),
    ]
