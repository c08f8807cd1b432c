"""An event as the log keeps it. What it may hold is for `match.events` to say."""

from collections.abc import Mapping

import orjson

Stored = Mapping[str, object]


def parsed(text: str) -> Stored:
    """Return an event, or an empty one in place of a damaged text, which whoever reads the events will refuse."""
    try:
        event = orjson.loads(text)
    except orjson.JSONDecodeError:
        return {}
    return event if isinstance(event, dict) else {}
