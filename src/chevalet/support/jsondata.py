"""Reading JSON that came from outside, with errors that name the field."""

from collections.abc import Mapping
from typing import Any, TypeVar

from chevalet.support.errors import malformed

T = TypeVar("T")
JSON_TYPES = {"bool": "true/false", "int": "integer", "str": "string", "list": "array", "dict": "object"}


def parse_object(text: str) -> dict[str, Any]:
    """Read one object. The parser stops at 200 levels, so whatever looks at a value later cannot run out of stack."""
    from pydantic_core import from_json  # Most commands read no JSON, and start sooner without it.

    try:
        data = from_json(text.encode(errors="replace"), allow_inf_nan=False)
    except ValueError as error:
        raise malformed("bad_json", cause=str(error)) from None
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
        raise malformed("wrong_type-field", name=name, expected=JSON_TYPES[kind.__name__])
    return value
