"""Reading JSON that came from outside, with errors that name the field."""

from collections.abc import Mapping
from typing import Any, TypeVar

import orjson

from chevalet.support.errors import malformed

T = TypeVar("T")
_NAMES = {bool: "true/false", int: "integer", str: "string", list: "array", dict: "object"}


def parse_object(text: str) -> dict[str, Any]:
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise malformed("bad_json", cause=f"{error.msg} ({error.lineno}:{error.colno})") from None
    if not isinstance(data, dict):
        raise malformed("bad_json-object")
    return data


def required(data: Mapping[str, Any], name: str) -> Any:
    if data.get(name) is None:
        raise malformed("missing_field", name=name)
    return data[name]


def typed(data: Mapping[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of the given type. It is required unless it has a default; null is the same as absent."""
    value = default if data.get(name) is None and default is not None else required(data, name)
    if type(value) is not kind:
        raise malformed("wrong_type-field", name=name, expected=_NAMES[kind])
    return value
