"""Logs: one JSON object a line on standard error. They name routes, never tables, tokens or players."""

import logging
from datetime import UTC, datetime

import orjson

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {"time": time, "level": record.levelname.lower(), "logger": record.name, "message": record.getMessage()}
        entry |= {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return orjson.dumps(entry, default=str).decode()


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    # Libraries stay at warnings: below that, the WebSocket one logs what clients send, tokens included.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("chevalet").setLevel(level.upper())
