"""Logs: one JSON object a line on standard error. They name routes, never tables, tokens or players."""

import logging
from typing import Any

from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.orjson import OrjsonFormatter

_NAMES = {"levelname": "level", "name": "logger", "exc_info": "exception"}


class _Formatter(OrjsonFormatter):
    def process_log_record(self, entry: dict[str, Any]) -> dict[str, Any]:
        return entry | {"level": entry["level"].lower()}


def configure(level: str | int) -> None:
    handler, hidden = logging.StreamHandler(), [*RESERVED_ATTRS, "color_message"]
    handler.setFormatter(
        _Formatter("%(levelname)s %(name)s %(message)s", rename_fields=_NAMES, timestamp="time", reserved_attrs=hidden)
    )
    # Libraries stay at warnings: below that, the WebSocket one logs what clients send, tokens included.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("chevalet").setLevel(level)
