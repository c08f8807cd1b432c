"""A few legal and really different things to do, each under the name of its kind."""

from collections.abc import Iterable

from chevalet.core.state import Action


def distinct(offers: Iterable[tuple[str, Action | None]]) -> dict[str, Action]:
    """Keep the actions that exist, less those that only arrange the pieces of an earlier one in another way."""
    found: dict[object, tuple[str, Action]] = {}
    for kind, action in offers:
        if action is not None:
            pieces = None if action.table is None else bytes(sorted(piece.loose for piece in action.table.pieces))
            found.setdefault((pieces, action.discard, action.source), (kind, action))
    return dict(found.values())
