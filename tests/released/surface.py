"""Describe what outside programs can be written against: names, signatures, flags and routes.

`python -m tests.released.surface` prints it. The JSON files beside this one are its output at each release.
"""

import dataclasses
import importlib
import inspect
import json
import tempfile

from harness.server import Server

from chevalet.cli import main
from scripts.reference import MODULES
from tests.released.tour import call_every_route


def parameters(function):
    """Return each parameter as its name, its kind, and its default (None if it is required)."""
    try:
        listed = inspect.signature(function).parameters.values()
    except ValueError:
        return None
    return [[it.name, it.kind.name, None if it.default is it.empty else shown(it.default)] for it in listed]


def shown(default):
    return "a function" if callable(default) else repr(default)


def members(value):
    """Return the attributes that the project gives a class or an object, with the parameters of its methods."""
    kind = value if isinstance(value, type) else type(value)
    names = {name for base in kind.__mro__ if base.__module__.startswith("chevalet") for name in vars(base)}
    if dataclasses.is_dataclass(kind):
        names |= {it.name for it in dataclasses.fields(kind)}
    found = {name: getattr(value, name, None) for name in sorted(names) if not name.startswith("_")}
    return {name: parameters(it) if inspect.isroutine(it) and callable(it) else None for name, it in found.items()}


def library():
    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value = getattr(module, name)
            call = parameters(value) if callable(value) else None
            found[f"{module.__name__}.{name}"] = {"call": call, "members": members(value)}
    return found


def commands():
    return {
        name: {flag: it.envvar for it in command.params for flag in it.opts} for name, command in main.commands.items()
    }


def routes(server):
    """Return, for each route, the fields that it takes, and those among them that are required."""
    schema = server.http.get("/openapi.json").json()
    found = {}
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            body = schema["components"]["schemas"].get(body.get("$ref", "").rpartition("/")[2], {})
            query = [it["name"] for it in route.get("parameters", []) if it["in"] == "query"]
            fields = sorted([*body.get("properties", {}), *query])
            found[f"{method.upper()} {path}"] = {"fields": fields, "required": body.get("required", [])}
    return found


def fields_of(value, path=""):
    """Return the path of each field of a JSON value."""
    if isinstance(value, list):
        return {field for item in value for field in fields_of(item, f"{path}[]")}
    if isinstance(value, dict):
        return {field for name, it in value.items() for field in {f"{path}.{name}", *fields_of(it, f"{path}.{name}")}}
    return set()


def describe():
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/db") as server:
        answers = {route: sorted(fields_of(answer)) for route, answer in call_every_route(server).items()}
        parts = {"library": library(), "commands": commands(), "routes": routes(server), "answers": answers}
    return {f"{part} {name}": it for part, described in parts.items() for name, it in described.items()}


if __name__ == "__main__":
    print("{\n" + ",\n".join(f"{json.dumps(name)}: {json.dumps(it)}" for name, it in describe().items()) + "\n}")
