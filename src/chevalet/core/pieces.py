"""Pieces, melds and tables: immutable values that print themselves in the project's notation."""

from collections.abc import Iterable
from itertools import chain
from typing import ClassVar, Self

from chevalet.core.notation import drawing
from chevalet.support.errors import malformed

_BY_CODE: dict[int, "Piece"] = {}


class Piece(int):
    """A tile, a card or a letter.

    It has a `suit` (or colour) from 0 to 3, a `number`, the `penalty` that it costs on a rack, and `is_joker`.
    A piece is also a byte-sized integer, its code, so that `bytes(rack)` feeds a solver with no loop. Codes are unique
    across the games: making a piece with one that is in use raises `MalformedInput`.
    """

    separator: ClassVar[str] = " "
    held_in: ClassVar[str] = "rack"

    notation: str
    suit: int
    number: int
    penalty: int
    is_joker: bool

    def __new__(cls, code: int, notation: str, suit: int, number: int, penalty: int, is_joker: bool = False) -> Self:
        if code in _BY_CODE:
            raise malformed("piece_code_taken", name=notation, code=int(code), other=_BY_CODE[code])
        self = super().__new__(cls, code)
        vars(self).update(notation=notation, suit=suit, number=number, penalty=penalty, is_joker=is_joker)
        _BY_CODE[code] = self
        return self

    @property
    def loose(self) -> "Piece":
        """This piece as it is off the table, where a joker has no face."""
        return self

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("pieces are immutable")

    def __str__(self) -> str:
        return self.notation

    def __format__(self, spec: str) -> str:
        return format(self.notation, spec)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.notation}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (type(self), int(self))


def _restore(_kind: type[Piece], code: int) -> Piece:
    # Unpickling `_kind` imports the game's module, which makes its pieces.
    return _BY_CODE[code]


piece_of = _BY_CODE.__getitem__


class Pieces(tuple[Piece, ...]):
    """Pieces in a row, such as a rack."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(self.to_json())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def _repr_html_(self) -> str:
        return drawing.picture(drawing.table([self] if self else []))

    def to_json(self) -> list[str]:
        """Return the notation of each piece."""
        return [piece.notation for piece in self]

    @property
    def penalty(self) -> int:
        """What these pieces cost when they are left on a rack."""
        return sum([piece.penalty for piece in self])

    @property
    def jokers(self) -> int:
        """How many of the pieces are jokers."""
        return sum([piece.is_joker for piece in self])


class Meld(Pieces):
    """A row of the table, in its written order. It may be invalid: the referee says."""

    __slots__ = ()

    def __str__(self) -> str:
        return self[0].separator.join(self.to_json()) if self else ""


class Table(tuple[Meld, ...]):
    """The melds on the table."""

    __slots__ = ()

    def __str__(self) -> str:
        return " | ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Table {self}>"

    def _repr_html_(self) -> str:
        return drawing.picture(drawing.table(self))

    def to_json(self) -> list[list[str]]:
        """Return the notation of each piece, meld by meld."""
        return [[piece.notation for piece in meld] for meld in self]

    @property
    def pieces(self) -> Pieces:
        """All the pieces on the table, in one row."""
        return Pieces(chain.from_iterable(self))


def minus(pieces: Iterable[Piece], taken: Iterable[Piece]) -> Pieces:
    """Return `pieces` less one copy for each of `taken` that it holds."""
    left = list(pieces)
    for piece in taken:
        if piece in left:
            left.remove(piece)
    return Pieces(left)


def loose(pieces: Iterable[Piece]) -> Pieces:
    """Return `pieces` as they are off the table, where a joker has no face."""
    return Pieces([piece.loose for piece in pieces])


def holds(pieces: Iterable[Piece], wanted: Iterable[Piece]) -> bool:
    """Say whether `pieces` has all of `wanted`, copies counted."""
    return not minus(wanted, pieces)


def difference(before: Table, after: Table) -> tuple[Table, Table]:
    """Return the melds that are only in `before`, and those only in `after`, by their written order."""
    gone, fresh = list(before), []
    for meld in after:
        if meld in gone:
            gone.remove(meld)
        else:
            fresh.append(meld)
    return Table(gone), Table(fresh)
