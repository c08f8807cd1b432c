"""Standings as a CSV file that Excel opens with a double click."""

import csv
import io
import re
from collections.abc import Iterable

from chevalet.club.circles import Ranked

# Excel splits a line at the list separator of its own language, whatever the file holds.
_SEPARATORS = {"en": ",", "fr": ";"}
_HEADINGS = {
    "en": ("place", "name", "wins", "points", "played"),
    "fr": ("place", "nom", "victoires", "points", "parties"),
}
# Where a formula would start: in the name's own cell, or in one that the other language's separator cuts from it.
_FORMULA = re.compile(r"(^|[,;])(?=[\s\"]*[-=+@\uff1d\uff0b\uff0d\uff20])")


def standings_csv(standings: Iterable[Ranked], language: str) -> bytes:
    """Write UTF-8 with a byte order mark, without which Excel garbles accents."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=_SEPARATORS[language])
    writer.writerow(_HEADINGS[language])
    writer.writerows((it["place"], as_text(it["name"]), it["wins"], it["points"], it["played"]) for it in standings)
    return file.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a number or a date."""
    name = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if re.fullmatch(r"\d[\d\s.,:/%eE+-]*", name) else name
