"""A request to the device, and the table in which a module lists its routes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import BaseModel

from chevalet.device.shelf import Shelf
from chevalet.match.match import Match

Body = TypeVar("Body", bound=BaseModel)
Route = Callable[..., Awaitable[object]]


@dataclass
class Request:
    """`key` is its idempotency key, and `root` is what comes before an address of the page in a link.

    `known` has the matches as they were last stored, and `changed` those that this request is about to store.
    """

    query: dict[str, str]
    data: bytes
    language: str
    key: str | None
    root: str
    clock: Callable[[], float]
    shelf: Shelf
    known: dict[str, Match]
    changed: dict[str, Match] = field(default_factory=dict)

    def body(self, shape: type[Body]) -> Body:
        return shape.model_validate_json(self.data or b"{}")


class Routes(dict[tuple[str, str], Route]):
    """Each `*` of a path is passed to its function."""

    def on(self, method: str, path: str) -> Callable[[Route], Route]:
        return lambda route: self.setdefault((method, path), route)

    def find(self, method: str, path: str) -> tuple[Route, list[Any]] | None:
        given = path.split("/")
        for (its_method, pattern), route in self.items():
            wanted = pattern.split("/")
            pairs = list(zip(wanted, given, strict=False))
            if (its_method, len(wanted)) == (method, len(given)) and all(it in ("*", part) for it, part in pairs):
                return route, [part for it, part in pairs if it == "*"]
        return None
