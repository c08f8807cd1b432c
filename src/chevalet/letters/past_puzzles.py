"""The daily puzzles that earlier word lists made. Players' archives depend on them, so they are kept and not remade.

A line of a language's file has a day, a grade, whether the solution is the least, the table, the rack and the solution.
"""

import gzip
from functools import cache

from chevalet.core.puzzles.making import WayOut
from chevalet.letters.referee import check
from chevalet.letters.rules import Position, Rules, spelling
from chevalet.letters.wordlist import PACKED

FILE = "days-{language}.gz"


def of_day(rules: Rules, day: str) -> WayOut | None:
    """Return the puzzle that is kept for a day, if there is one."""
    return next((_way_out(rules, line) for line in _lines(rules) if line.startswith(f"{day};")), None)


def of_position(position: Position) -> WayOut | None:
    """Return the solution that is kept for a position, if it is that of a day."""
    wanted, rules = f";{_written(position)};", position.rules
    found = next((_way_out(rules, line) for line in _lines(rules) if wanted in line), None)
    return found if found and found.position == position else None


def line_of(day: str, way: WayOut) -> str:
    """Return the line that keeps a day's puzzle."""
    return f"{day};{way.grade};{way.is_least:d};{_written(way.position)};{'|'.join(map(spelling, way.play.after))}"


def _written(position: Position) -> str:
    return f"{'|'.join(map(spelling, position.table))};{spelling(position.rack)}"


def _way_out(rules: Rules, line: str) -> WayOut:
    _, grade, is_least, table, rack, after = line.split(";")
    position = Position.parse(table, rack, rules=rules)
    return WayOut(position, check(position, after), int(grade), is_least == "1")


def _lines(rules: Rules) -> list[str]:
    """A host's own list makes its own puzzles."""
    return kept(rules.language) if rules.words is None else []


@cache
def kept(language: str) -> list[str]:
    return gzip.decompress((PACKED / FILE.format(language=language)).read_bytes()).decode().splitlines()
