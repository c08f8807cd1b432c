"""Reading racks and tables, as text or as JSON arrays."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from chevalet.core.melds import SHORTEST
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.text import Text, quote

RowInput = str | Sequence[str | Piece]
TableInput = str | Sequence[RowInput]

MAX_CHARACTERS = 8192
MAX_ITEMS = 512

_COMMA = re.compile("[,，]")
# Byte order marks, zero-width spaces and the selectors that phones put after a suit.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0e\ufe0f"))


class Notation:
    """One game's ways to write its pieces. `spellings` has the usual ones, and `parts` reads all the others."""

    BETWEEN_MELDS = re.compile(r"[|;\n\r/\[\](){}]")

    def __init__(self, spellings: Mapping[str, Piece], example: Text) -> None:
        self.spellings = spellings
        self.example = example

    def parts(self, text: str, where: Text) -> list[list[Piece]]:
        """Read the pieces of one row, in the parts that its commas make. No part is empty."""
        raise NotImplementedError

    def unknown(self, typed: str, where: Text) -> MalformedInput:
        return malformed("unknown_piece", piece=quote(typed), where=where, example=self.example)

    def rows(self, text: str) -> list[str]:
        """Cut a table wherever a meld is sure to end."""
        return self.BETWEEN_MELDS.split(text)

    def _usual(self, value: Any) -> Pieces | None:
        """Read a row that is in the form that the project writes, as most are."""
        words = value.split() if isinstance(value, str) else value
        try:
            return Pieces(map(self.spellings.__getitem__, words)) if len(words) <= MAX_ITEMS else None
        except (KeyError, TypeError):
            return None

    def row(self, value: Any, where: Text) -> Pieces:
        _require_sequence(value, where)
        if (usual := self._usual(value)) is not None:
            return usual
        pieces: list[Piece] = []
        for item in [value] if isinstance(value, str) else value:
            if not isinstance(item, str | Piece):
                raise malformed("wrong_type-pieces", where=where)
            _require_sequence(text := str(item), where)
            pieces += [self.spellings[text]] if text in self.spellings else chain(*self.parts(text, where))
            require_few(pieces, where)
        return Pieces(pieces)

    def piece(self, value: Any, where: Text) -> Piece:
        pieces = self.row([value], where)
        if len(pieces) != 1:
            raise malformed("wrong_type-piece", where=where)
        return pieces[0]

    def rack(self, value: Any) -> Pieces:
        return self.row(value, Text("where.rack"))

    def table(self, value: Any, name: str = "table") -> Table:
        """Read a table. `name` is `table` or `after`, for messages."""
        return self.any_table(value, name)

    def any_table(self, value: Any, name: str = "table") -> Table:
        """Read a table on which pieces may be written as they are on a rack. `name` may also be `typed`."""
        _require_sequence(value, Text(f"where.{name}"))
        melds: list[Meld] = []
        for row in self.rows(value) if isinstance(value, str) else value:
            if isinstance(value, str) and _COMMA.search(row):
                melds += self._melds_between_commas(row, Text(f"where.{name}"))
            elif pieces := self.row(row, Text(f"where.{name}_meld", number=len(melds) + 1)):
                melds.append(Meld(pieces))
        if len(melds) > MAX_ITEMS:
            raise malformed("too_large-text", where=Text(f"where.{name}"), limit=MAX_ITEMS)
        return Table(melds)

    def _melds_between_commas(self, text: str, where: Text) -> list[Meld]:
        """Commas part melds when each part is long enough for one, and pieces otherwise."""
        parts = self.parts(text, where)
        pieces = list(chain(*parts))
        require_few(pieces, where)
        short = [part for part in parts if len(part) < SHORTEST]
        if not short:
            return [Meld(part) for part in parts]
        # Two melds and a scrap are more likely a slip than one long meld. A joker may well stand between two ranges.
        if len(parts) - len(short) > 1 and not all(piece.is_joker for piece in chain(*short)):
            raise malformed("ambiguous_commas", text=quote(text.strip(" ,")), where=where)
        return [Meld(pieces)]


def clean(text: str) -> str:
    """Return text without what cannot be seen, and with wide or styled characters as plain ones."""
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def require_few(pieces: Sequence[Piece], where: Text) -> None:
    if len(pieces) > MAX_ITEMS:
        raise malformed("too_large-text", where=where, limit=MAX_ITEMS)


def _require_sequence(value: Any, where: Text) -> None:
    if not isinstance(value, str | list | tuple):
        raise malformed("wrong_type-pieces", where=where)
    limit = MAX_CHARACTERS if isinstance(value, str) else MAX_ITEMS
    if len(value) > limit:
        raise malformed("too_large-text", where=where, limit=limit)


def require_in_box(box: Mapping[Piece, int], table: Table, rack: Iterable[Piece] = (), name: str = "table") -> None:
    """Refuse the first copy too many, saying where it stands."""
    seen = Counter(chain(*table, rack))
    if all(copies <= box.get(piece, 0) for piece, copies in seen.items()):
        return
    seen.clear()
    for number, row in enumerate([*table, rack], 1):
        for piece in row:
            seen[piece.loose] += 1
            if seen[piece.loose] > box.get(piece.loose, 0):
                where = Text(f"where.{name}_meld", number=number) if number <= len(table) else Text("where.rack")
                raise malformed("too_many_copies", piece=piece, where=where, count=box.get(piece.loose, 0))
