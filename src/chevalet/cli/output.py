"""What commands print: JSON lines, pieces in colour, and progress."""

import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
import orjson

from chevalet.cli.pieces import paint
from chevalet.games import kit_for

PATIENCE_SECONDS = 3
_TOKEN = re.compile(r"(?<![\w'’])[0-9A-Z]{1,3}(?![\w'’])|\([A-Z]\)")


def print_json(value: object) -> None:
    click.echo(orjson.dumps(value))


def say(sentence: str, game: str) -> None:
    """Print a sentence, with the pieces that it names in their colours if a terminal shows it."""
    notation = kit_for(game).game.position_type.NOTATION

    def painted(match: re.Match[str]) -> str:
        piece = notation.spellings.get(match[0])
        return match[0] if piece is None else paint(match[0], piece)

    click.echo(_TOKEN.sub(painted, sentence))


@contextmanager
def if_slow(notice: str) -> Iterator[None]:
    """Say why on a terminal, if what follows takes longer than a person expects."""
    timer = threading.Timer(PATIENCE_SECONDS, click.echo, [notice], {"err": True})
    if sys.stderr.isatty():
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


@contextmanager
def progress(total: int | None, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Yield a function that sets how much is done, for a bar on standard error. There is a bar only on a terminal."""
    if not (shown and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
