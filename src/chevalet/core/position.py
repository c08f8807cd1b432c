"""A position, a play from it, and the checks that open every game's referee."""

from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from chevalet.core.errors import illegal, malformed
from chevalet.core.layout import count_untouched
from chevalet.core.notation import Notation, RowInput, TableInput, require_in_box
from chevalet.core.pieces import Meld, Piece, Pieces, Table, difference, minus
from chevalet.core.rules import BaseRules
from chevalet.core.steps import Step, plan
from chevalet.core.text import Text, quote

R = TypeVar("R", bound=BaseRules)

Goal = Literal["tiles", "points"]
Proof = Literal["exact", "tidy_unproven", "neighbourhood", "budget"]


@dataclass(frozen=True)
class BasePosition(Generic[R]):
    """What one player faces. `parse` checks its input; the constructor trusts it."""

    NOTATION: ClassVar[Notation]
    RULES: ClassVar[type[BaseRules]]

    table: Table
    rack: Pieces
    opened: bool
    rules: R
    taken: Piece | None = None

    @classmethod
    def parse(
        cls,
        table: TableInput = "",
        rack: RowInput = "",
        opened: bool = True,
        rules: R | None = None,
        taken: str | Piece | None = None,
    ) -> Self:
        """Read a position, or raise `MalformedInput` that names the piece or meld at fault."""
        self = cls.read(table, rack, opened, rules, taken)
        for index in range(len(self.table)):
            if fault := self.table_fault(index):
                raise malformed("invalid_table", number=index + 1, fault=fault)
        return self

    @classmethod
    def read(cls, table: object, rack: object, opened: bool, rules: R | None, taken: object) -> Self:
        """Read a position without judging the melds on its table."""
        card = None if taken in (None, "") else cls.NOTATION.piece(taken, Text("where.taken"))
        self = cls(cls.NOTATION.table(table), cls.NOTATION.rack(rack), opened, rules or cls.RULES(), card)  # type: ignore[arg-type]
        self.require_in_box(self.table, self.rack, "table")
        if card is not None and card not in self.rack:
            raise malformed("taken_not_in_rack", piece=card)
        return self

    def require_in_box(self, table: Table, rack: Pieces, name: str) -> None:
        require_in_box(self.rules.box, table, rack, name)

    def parse_after(self, after: TableInput) -> Table:
        """Read the table as a turn leaves it."""
        table = self.NOTATION.table(after, "after")
        self.require_in_box(table, Pieces(), "after")
        return table

    def table_fault(self, index: int) -> Text | None:
        return self.fault(self.table[index])

    def fault(self, meld: Meld) -> Text | None:
        """Say why a meld may not stand on the table, if it may not."""
        raise NotImplementedError


class Play(NamedTuple):
    """A legal turn. `proof` says how far a solver vouches for it being the best."""

    laid: Pieces
    after: Table
    before: Table
    discard: Piece | None = None
    score: int = 0
    proof: Proof = "exact"

    @property
    def untouched(self) -> int:
        """How many melds of the table stand afterwards with the same pieces."""
        return count_untouched(self.before, self.after)

    @property
    def steps(self) -> list[Step]:
        """The moves that make this play with real pieces, in order."""
        return plan(self.before, self.after, self.discard)


def require_goal(goal: object) -> None:
    if goal not in ("tiles", "points"):
        raise malformed("bad_goal", goal=quote(goal))


def require_default_goal(goal: object) -> None:
    if goal != "tiles":
        require_goal(goal)
        raise malformed("bad_goal-points")


def pieces_laid(position: BasePosition[R], after: Table) -> Pieces:
    """Return what `after` adds to the table, which must have lost nothing and gained only rack pieces."""
    gone, fresh = difference(position.table, after)
    old, new = [piece.loose for piece in gone.pieces], [piece.loose for piece in fresh.pieces]
    laid = minus(new, old)
    if len(new) - len(laid) < len(old):
        missing = minus(old, new)
        raise illegal("table_piece_missing", pieces=missing, count=len(missing))
    if strangers := minus(laid, position.rack):
        raise illegal("not_in_rack", pieces=strangers, count=len(strangers))
    return laid


def require_valid_melds(position: BasePosition[R], after: Table, code: str = "invalid_meld") -> None:
    for meld in after:
        if meld not in position.table and (fault := position.fault(meld)):
            raise illegal(code, fault=fault)
