"""The schema describes all that the server sends."""

import importlib
import pkgutil

import jsonschema_rs
import pytest

from chevalet.server.http.app import Api
from harness.servers.push import SENDING_NOTHING
from harness.servers.server import Server
from harness.servers.staging import stage
from tests.server import tours
from tests.server.sockets import watch

SCHEMA = Api().openapi()
ANSWERS = {
    f"{method.upper()} {path}": content["schema"]
    for path, methods in SCHEMA["paths"].items()
    for method, route in methods.items()
    for content in route["responses"]["200"]["content"].values()
}


def assert_fits(value, schema):
    """Check a value against a schema in which no object may have a field that is not listed."""
    named = SCHEMA["components"]["schemas"]
    closed = {name: it | {"additionalProperties": False} if "properties" in it else it for name, it in named.items()}
    jsonschema_rs.validate(schema | {"components": {"schemas": closed}}, value)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("schema") / "db"), prelude=SENDING_NOTHING) as running:
        yield running


def test_every_route_answers_what_its_schema_says_and_no_more(server):
    assert [route for route, schema in ANSWERS.items() if not schema] == []
    answers = {}
    for module in pkgutil.iter_modules(tours.__path__, f"{tours.__name__}."):
        answers |= importlib.import_module(module.name).call_routes(server)
    assert answers.keys() == ANSWERS.keys()
    for route, answer in answers.items():
        assert_fits(answer, ANSWERS[route])


def test_so_does_the_socket(server):
    seat = server.create(seats=["human", "human"])
    with watch(seat, detail=True) as detailed, watch(seat) as plain:
        messages = {"View": plain(), "DetailedView": detailed(), "PresenceMessage": detailed()}
        seat.send("POST", "/reactions", {"reaction": "wow"})
        messages["ReactionMessage"] = detailed(lambda it: it["type"] == "reaction")
        seat.send("POST", "/chat", {"text": "Hello"})
        messages["ChatMessage"] = detailed(lambda it: it["type"] == "chat")
        detailed.send({"type": "ping"})
        messages["PongMessage"] = detailed(lambda it: it["type"] == "pong")
    seat = stage(server, "tiles", ["human", "bot:easy"], "seed", lambda it: it.turn == 0)
    with watch(seat, detail=True) as author, watch(seat, detail=True) as other:
        author.send({"type": "draft", "round": 1, "move": other()["move_count"], "rows": [[None]]})
        messages["DraftMessage"] = other(lambda it: it["type"] == "draft")
    for name, message in messages.items():
        assert_fits(message, {"$ref": f"#/components/schemas/{name}"})
    with pytest.raises(jsonschema_rs.ValidationError):
        assert_fits(messages["DetailedView"], {"$ref": "#/components/schemas/View"})
