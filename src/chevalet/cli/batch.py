"""Batches: one JSON object a line in, one a line out, in constant memory."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from chevalet.cli.options import MALFORMED, error_json
from chevalet.cli.output import print_json, progress
from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.files import encoding_of, unreadable
from chevalet.support.jsondata import parse_object
from chevalet.support.text import Text

Json = dict[str, Any]
MAX_LINE = 65_536
SAMPLE_BYTES = 1 << 20  # The encoding is told from so much of the start.
# The options that still hold for a line that is about another game.
OF_ANY_GAME = ("opened", "mend", "simpler")


def run_batch(name: str, defaults: Json, language: str, answer: Callable[[Json], object]) -> None:
    """Answer each line, with the command's options for the fields that it lacks. Blank lines are skipped."""
    failed = False
    with _open(name) as file, progress(size := _size(file), not sys.stdout.isatty()) as show:
        buffered = io.BufferedReader(file, SAMPLE_BYTES)  # type: ignore[type-var]
        text = io.TextIOWrapper(buffered, encoding_of(buffered.peek()), "replace")
        for number, line in enumerate(_lines(text), 1):
            if size:
                show(file.tell())
            try:
                if len(line) > MAX_LINE:
                    raise malformed("too_large-line", limit=MAX_LINE)
                # A byte order mark may start any line, where files were joined, and Ctrl-Z may end the last.
                if line := line.strip().strip("\ufeff\x1a").strip():
                    print_json(answer(_merged(defaults, parse_object(line))))
            except MalformedInput as error:
                failed = True
                located = MalformedInput(error.code, Text("cli.line", line=number, message=error.text))
                print_json(error_json(located, language))
    if failed:
        sys.exit(MALFORMED)


def _open(name: str) -> BinaryIO:
    try:
        return os.fdopen(sys.stdin.fileno(), "rb", 0, closefd=False) if name == "-" else Path(name).open("rb", 0)
    except OSError as error:
        raise unreadable(Path(name), error) from None


def _size(file: BinaryIO) -> int | None:
    return os.fstat(file.fileno()).st_size if file.seekable() else None


def _lines(text: TextIO) -> Iterator[str]:
    """Yield each line, cut just past the limit if it is longer."""
    while line := text.readline(MAX_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_LINE)


def _merged(defaults: Json, line: dict[str, Any]) -> Json:
    query = {name.strip().lower(): value for name, value in line.items() if value is not None}
    if str(query.get("game", defaults["game"])).lower() != defaults["game"].lower():
        return {name: defaults[name] for name in OF_ANY_GAME if name in defaults} | query
    if isinstance(query.get("rules"), dict):
        query["rules"] = defaults["rules"] | query["rules"]
    return defaults | query
