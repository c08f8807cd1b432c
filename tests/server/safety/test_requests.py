"""What any request brings: its language, its credential, its device's name and its JSON; and how it is logged."""

import json
import logging
from datetime import datetime

import pytest
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

from chevalet.club.players import device_name
from chevalet.server import logs
from chevalet.server.http.refusals import language_of
from harness.servers.server import Server
from tests.server.sockets import watch

JSON = {"content-type": "application/json"}
DRAFT = {"table": "R4 J R6", "rack": "R5 K9", "after": ["R4 J R6", "R5 K9"]}
WEBKIT = "AppleWebKit/537.36 (KHTML, like Gecko)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("requests") / "db")) as running:
        yield running
        assert '"level":"error"' not in running.output


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de, fr;q=0.9, en;q=0.1", "fr"),
        ("fr-CH, en;q=0.5", "fr"),
        ("fr;q=0.2, en-GB;q=0.8", "en"),
        ("en, fr", "en"),
        ("FR_fr", "fr"),
        ("fr;q=0, *", "en"),
        ("frr", "en"),
        ("fr;q=x,;;,=", "en"),
        ("", "en"),
    ],
)
def test_the_language_is_the_one_that_is_most_wanted(header, language):
    assert language_of(HTTPConnection({"type": "http", "headers": [(b"accept-language", header.encode())]})) == language


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        (f"(iPad; CPU OS 17_4 like Mac OS X) {WEBKIT} CriOS/123.0 Mobile/15E148 Safari/604.1", "iPad · Chrome"),
        (f"(Linux; Android 10; K) {WEBKIT} Chrome/123.0.0.0 Mobile Safari/537.36", "Android · Chrome"),
        (f"(Windows NT 10.0; Win64; x64) {WEBKIT} Chrome/123.0.0.0 Safari/537.36 Edg/123.0.0.0", "Windows · Edge"),
        (f"(Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/17.4 Safari/605.1.15", "Mac · Safari"),
        ("(X11; Linux x86_64; rv:124.0) Gecko/20100101 Firefox/124.0", "Linux · Firefox"),
        ("", ""),
    ],
)
def test_a_device_is_named_for_its_system_and_its_browser(agent, name):
    assert device_name(f"Mozilla/5.0 {agent}") == name


def test_a_cookie_of_several_players_is_read_among_a_browser_s_others(server):
    first, second = (server.new_player(name) for name in "AB")
    cookie = f'theme="a b"; broken; chevalet={second["token"]}~{first["token"]}; last=1'
    me = server.http.get("/api/me", headers={"Cookie": cookie, "X-Chevalet": "1"}).json()
    assert (me["name"], [it["name"] for it in me["others"]]) == ("B", ["A"])
    assert server.http.get("/api/me", headers={"Authorization": f"bearer  {first['token']}"}).json()["name"] == "A"


@pytest.mark.parametrize("path", ["/api/tables", "/api/solve", "/api/sheets/score", "/api/review"])
def test_json_of_any_depth_is_refused_cleanly(server, path):
    """Each parser has a bound. Just within it, nothing that reads the value afterwards may run out of stack."""
    record = '"format": "chevalet-record", "version": 1, "game": "tiles", "seats": [], "rounds": []'
    others = record if path == "/api/review" else '"seats": ["human", "human"], "rack": "R1", "hands": [{}, {}]'
    for depth in (20, 190, 260, 500, *range(900, 1030, 8), 5000):
        body = f'{{{others}, "rules": {{"sets": {"[" * depth}{"]" * depth}}}}}'
        assert server.http.post(path, content=body, headers=JSON).status_code in (413, 422), depth


@pytest.mark.parametrize("depth", [190, 1500])
def test_so_it_is_on_a_socket(server, depth):
    seat, deep = server.create(), "[" * depth + "]" * depth
    with connect(seat.socket_url, proxy=None) as client:
        client.send(f'{{"language": {deep}, "token": {deep}}}' if depth == 190 else deep)
        assert json.loads(client.recv(30))["reason"] == ("wrong_type" if depth == 190 else "bad_json")
    with watch(seat, detail=True) as socket:
        socket.send(f'{{"type": "draft", "round": 1, "move": 0, "rows": {deep}}}')
        assert not [it for it in socket.drain() if it.get("type") == "draft"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_from_windows_is_read_and_a_slip_in_it_is_named(server, encoding):
    text = '{"game": "letters", "rack": "ÉTÉ"}'
    read, slip = (
        server.http.post("/api/position", content=it.encode(encoding), headers=JSON) for it in (text, text[:-1])
    )
    assert read.json()["rack"] == ["E", "T", "E"]
    assert "Expecting ',' delimiter" in slip.json()["message"]


def test_a_draft_is_judged_row_by_row_and_one_of_thousands_of_rows_is_refused_unread(server):
    verdict = server.http.post("/api/judge", json=DRAFT).json()
    assert verdict.keys() == {"legal", "reason", "message", "score", "marks", "opening"}
    assert [bool(it["fault"]) for it in verdict["marks"]] == [False, True]
    refused = server.http.post("/api/judge", json=DRAFT | {"after": [["J"]] * 10_000})
    assert (refused.status_code, refused.json()["reason"]) == (413, "too_many_values")


def test_a_line_of_the_log_has_its_time_level_logger_message_and_details(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    logs.configure(logging.NOTSET)
    details = {"game": "rami", "color_message": "unwanted"}
    logging.getLogger("chevalet.bots").error("bot %s", "failed", extra=details, exc_info=KeyError("é"))
    line = json.loads(capsys.readouterr().err)
    assert datetime.fromisoformat(line.pop("time")).tzname() == "UTC"
    assert line.pop("exception") == "KeyError: 'é'"
    assert line == {"level": "error", "logger": "chevalet.bots", "message": "bot failed", "game": "rami"}
