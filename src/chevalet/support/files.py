"""Text files as editors save them: UTF-8 or UTF-16, with or without a BOM, or Windows-1252."""

from pathlib import Path

from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.text import quote

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def encoding_of(start: bytes) -> str:
    import chardet

    found = chardet.detect(start, max_bytes=len(start) + 1, include_encodings=ENCODINGS)["encoding"]
    return "utf-8" if found in (None, "ascii") else found  # What follows a plain start may not be plain.


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")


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
