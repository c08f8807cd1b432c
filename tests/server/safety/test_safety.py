import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from chevalet.server.db.connecting import open_database
from chevalet.server.db.schema import EVENTS
from chevalet.server.http.routes.pages import INDEX
from chevalet.server.work.allowances import caller_of
from harness.servers.club import Club
from harness.servers.server import Seat, Server
from tests.server.sockets import watch

TABLE = {"seats": ["human", "human"], "name": "Host"}
JSON = {"content-type": "application/json"}


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b" " * 70_000, 413, "too_large"),
        (b"[" * 5000, 413, "too_deep"),
        (b"{", 422, "malformed_body"),
        (b"\xff\xfe\x00", 422, "malformed_body"),
        (b'{"rounds": %s}' % (b"9" * 5000), 422, "malformed_body"),
        (TABLE | {"name": "x" * 41}, 422, "bad_name"),
        (TABLE | {"name": "a\x00b"}, 422, "bad_name"),
        (TABLE | {"name": "\ud800"}, 422, "bad_name"),
        (TABLE | {"name": "a\u202eb"}, 422, "bad_name"),
        (TABLE | {"name": "  "}, 422, "bad_name"),
        (TABLE | {"game": "\ud800"}, 422, "unknown_game"),
        (TABLE | {"seats": ["bot:easy"] * 2}, 422, "bad_seats"),
        (TABLE | {"seats": ["human"] * 7}, 422, "bad_seats"),
        (TABLE | {"seats": ["human", "bot:os:system"]}, 422, "unknown_bot"),
        (TABLE | {"rules": {"sets": [9]}}, 422, "bad_rule"),
        (TABLE | {"game": "letters", "rules": {"words": "list.txt"}}, 422, "bad_rule"),
        (TABLE | {"turn_seconds": float("nan")}, 422, "malformed_body"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_bad_bodies(server, body, status, reason):
    response = server.http.post(
        "/api/tables", content=body if isinstance(body, bytes) else json.dumps(body), headers=JSON
    )
    assert (response.status_code, response.json()["reason"]) == (status, reason)


def test_a_body_with_no_stated_length_is_limited_too(server):
    assert server.http.post("/api/solve", content=iter([b" " * 40_000] * 2), headers=JSON).status_code == 413


@pytest.mark.parametrize(
    "path",
    ["/api/tables/%00", "/api/nothing", "/js/%00", "/js/" + "a" * 400, "/js/%2e%2e/games.py"],
    ids=lambda it: it[:20],
)
def test_odd_addresses_are_not_found(server, path):
    assert server.http.get(path).status_code == 404


def test_refusals_follow_the_callers_language(server):
    assert (
        server.http.get("/api/tables/x", headers={"Accept-Language": "fr-FR"}).json()["message"]
        == "Cette table n’existe pas"
    )


def test_tokens_and_names_stay_out_of_logs_and_tokens_out_of_storage(server):
    seat = server.create(name='=1+1 "<img>')
    with watch(seat) as receive:
        assert receive()["seats"][0]["name"] == '=1+1 "<img>'
    seat.play_round()
    engine = open_database(server.database)
    with engine.connect() as connection:
        stored = "".join(connection.scalars(select(EVENTS.c.body).where(EVENTS.c.table_id == seat.id)))
    engine.dispose()
    assert "<img>" in stored
    assert seat.token not in stored + seat.send("GET", "/record").text + server.output
    logs = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert "/api/tables/{table_id}/actions" in [it.get("route") for it in logs]
    assert [secret for secret in (seat.id, "<img>") if secret in server.output] == []


def test_pages_have_a_strict_policy(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


def connect_sources(response):
    return re.search("connect-src ([^;]*);", response.headers["content-security-policy"])[1].split()


def test_the_policy_names_the_origins_of_the_socket(tmp_path):
    with Server(str(tmp_path / "db"), "--public-url", "https://Rami.example:8443/") as server:
        own = f"127.0.0.1:{server.port}"
        assert connect_sources(server.http.get("/")) == [
            "'self'",
            f"ws://{own}",
            f"wss://{own}",
            "wss://rami.example:8443",
        ]


@pytest.mark.parametrize(
    "host", ["a; script-src *", "a b", "*", "*.example", "a,b", "a'", "a:*", "a/b", "[::1]", "a" * 900]
)
def test_an_odd_host_header_stays_out_of_the_policy(server, host):
    response = server.http.get("/", headers={"Host": host})
    assert connect_sources(response) == ["'self'"]
    assert response.headers["content-security-policy"].count(";") == 9


def test_a_browser_gets_the_page_at_an_unknown_address_and_a_program_a_refusal(server):
    html = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
    for path in ("/nothing", "/t/a/b"):
        response = server.http.get(path, headers=html)
        assert (response.status_code, response.content) == (404, INDEX)
        assert "default-src 'none'" in response.headers["content-security-policy"]
    refused = [server.http.get(path, headers=html) for path in ("/api/nothing", "/js/nothing")]
    refused += [server.http.get("/nothing"), server.http.post("/nothing", headers=html)]
    assert [(it.status_code, it.json()["reason"]) for it in refused] == [(404, "not_found")] * 4


def test_sockets_check_their_origin_and_their_first_message(server):
    seat = server.create()
    with pytest.raises(InvalidStatus, match="403"):
        connect(seat.socket_url, proxy=None, origin="http://elsewhere.example")
    with watch(seat, origin=server.url) as receive:
        assert receive()["you"] == 0
    for message, reason in (("[", "bad_json"), ('{"token": 1}', "wrong_type"), ('{"token": "x"}', "wrong_token")):
        with connect(seat.socket_url, proxy=None) as client:
            client.send(message)
            assert json.loads(client.recv(5))["reason"] == reason
    with connect(seat.socket_url, proxy=None) as client, pytest.raises(ConnectionClosed, match="1009"):
        client.send("x" * 5000)
        client.recv(5)


def test_spectators_are_limited_and_cannot_shut_a_player_out(server):
    seat = server.create(seats=["human", "human"])
    with ExitStack() as sockets:
        reasons = [sockets.enter_context(watch(Seat(server, seat.id, None)))().get("reason") for _ in range(65)]
        assert (reasons, sockets.enter_context(watch(seat))()["you"]) == ([None] * 64 + ["too_many_sockets"], 0)


def test_a_client_that_never_reads_is_dropped_and_delays_nobody(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        host = server.create(seats=["human"] * 6, name="é" * 40)
        for _ in range(5):
            host.join("é" * 40)
        raw = socket.socket()
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        raw.connect(("127.0.0.1", server.port))
        with watch(Seat(server, host.id, None), True, sock=raw, max_queue=1, close_timeout=0), watch(host) as receive:
            receive()
            while "chevalet_slow_clients_total 1" not in server.http.get("/metrics").text:
                for _ in range(100):
                    version = host.send("PUT", "/seats/0/stand-in", {"active": False}).json()["version"]
                    assert receive()["version"] == version
                assert version < 20_000
            assert "chevalet_sockets 1.0" in server.http.get("/metrics").text


@pytest.mark.parametrize(
    ("option", "value", "path", "body", "reason"),
    [
        ("--requests-per-second", "0.5", "/api/position", {"rack": ""}, "too_many_requests"),
        ("--tables-per-hour", "3", "/api/tables", TABLE, "too_many_tables"),
        (
            "--solver-seconds-per-minute",
            "0.01",
            "/api/solve",
            {"game": "letters", "table": "MAISON | TABLE | ROUTE | CHIEN", "rack": "ABCDEIORSTU??"},
            "too_much_solving",
        ),
    ],
)
@pytest.mark.parametrize("trusted", [False, True])
def test_limits_are_by_address_and_only_a_trusted_proxy_names_it(tmp_path, option, value, path, body, reason, trusted):
    with Server(str(tmp_path / "db"), option, value, *(["--trusted-proxy", "127.0.0.1"] * trusted)) as server:
        answers = [server.http.post(path, json=body, headers={"X-Forwarded-For": "192.0.2.1"}) for _ in range(8)]
        assert (answers[0].status_code, answers[-1].status_code, answers[-1].json()["reason"]) == (200, 429, reason)
        assert server.http.post(path, json=body, headers={"X-Forwarded-For": "192.0.2.2"}).status_code == (
            200 if trusted else 429
        )


def test_an_ipv6_network_is_one_caller():
    callers = [
        caller_of({"client": (host, 1)})
        for host in ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1")
    ]
    assert (callers[0] == callers[1] != callers[2], callers[3]) == (True, "192.0.2.1")


def test_schemathesis_finds_no_server_error_and_no_answer_off_the_schema(tmp_path):
    with Server(str(tmp_path / "db"), "--tables-per-hour", "100000", "--solver-seconds-per-minute", "600") as server:
        club = Club(server, [f"Player {number}" for number in range(4)])
        table = club.organiser.send("POST", "/tables", {"seats": ["human", "bot:easy"], "bot_seconds": 0})
        seat, tournament = club.organiser.seat_at(table["id"]), club.tournament(club.people, 2, 2)
        ids = {"table": seat.id, "circle": club.id, "tournament": tournament.id, "player": club.people[1].id}
        parameters = "".join(f'{name}_id = "{value}"\n' for name, value in ids.items())
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{parameters}")
        checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        options = ["--checks", checks, "--seed", "1", "--max-examples", "25", "--phases", "examples,coverage,fuzzing"]
        options += ["--header", f"Authorization: Bearer {seat.token}", "--exclude-path", "/api/tables/{table_id}/token"]
        options += ["--exclude-method", "DELETE"]  # Like a new token, leaving would lock the rest of the run out.
        run = subprocess.run(
            [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stdout + run.stderr
        assert server.http.get("/metrics").text.count('_count{route="/api/') > 25
        assert '"level":"error"' not in server.output
