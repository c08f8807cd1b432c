"""Text files as editors save them: UTF-8 or UTF-16, with or without a BOM, or Windows-1252."""

import codecs
from pathlib import Path

from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.text import quote

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding != "utf-8":
        return "\ufffd", error.end
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


# An error handler that reads whatever is not UTF-8 as Windows-1252, so that a stream needs no second pass.
OR_WINDOWS = "chevalet-windows"
codecs.register_error(OR_WINDOWS, _as_windows)


def encoding_of(start: bytes) -> str:
    """Name the encoding of a file from its first bytes."""
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name
    if 0 in start[:2] and any(start[:2]):
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), OR_WINDOWS)


def unreadable(path: Path, error: OSError) -> MalformedInput:
    return malformed("bad_file", name=quote(path.name or path), cause=error.strerror)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    if len(data) > limit:
        raise malformed("too_large-file", name=quote(path.name), limit=limit >> 20)
    return data
