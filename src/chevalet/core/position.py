"""A position: the table, one player's rack, and the rules."""

from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from chevalet.core.notation import drawing
from chevalet.core.notation.reading import Notation, RowInput, TableInput, require_in_box
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.rules import BaseRules
from chevalet.support.errors import malformed, wrong_game
from chevalet.support.text import Text

R = TypeVar("R", bound=BaseRules)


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
                where = Text("where.table_meld", number=index + 1)
                raise malformed("invalid_table", number=index + 1, fault=fault, where=where)
        return self

    @classmethod
    def read(
        cls, table: object, rack: object, opened: bool, rules: R | None, taken: object, spoilt: bool = False
    ) -> Self:
        """Read a position without judging the melds on its table. On a `spoilt` one, a joker needs no face."""
        if rules is not None and not isinstance(rules, cls.RULES):
            raise wrong_game(rules, cls.RULES)
        card = None if taken in (None, "") else cls.NOTATION.piece(taken, Text("where.taken"))
        rows = cls.NOTATION.any_table(table) if spoilt else cls.NOTATION.table(table)
        self = cls(rows, cls.NOTATION.rack(rack), opened, rules or cls.RULES(), card)  # type: ignore[arg-type]
        self.require_in_box(self.table, self.rack, "table")
        if card is not None and card not in self.rack:
            raise malformed("taken_not_in_rack", piece=card)
        return self

    def to_json(self) -> dict[str, Any]:
        """Return the fields as plain JSON, with pieces in notation and the value of each rule."""
        return {
            "table": self.table.to_json(),
            "rack": self.rack.to_json(),
            "opened": self.opened,
            "rules": self.rules.to_json(),
            "taken": None if self.taken is None else str(self.taken),
        }

    def _repr_html_(self) -> str:
        return drawing.picture(drawn(self))

    def require_in_box(self, table: Table, rack: Pieces, name: str) -> None:
        """Raise `MalformedInput` for more copies of a piece than the game has. `name` is `table` or `after`."""
        require_in_box(self.rules.box, table, rack, name)

    def parse_after(self, after: TableInput) -> Table:
        """Read the table as a turn leaves it, or raise `MalformedInput`."""
        table = self.NOTATION.table(after, "after")
        self.require_in_box(table, Pieces(), "after")
        return table

    def faulty_rows(self) -> tuple[int, ...]:
        """Return the indices of the table's rows that may not stand there."""
        return tuple([index for index in range(len(self.table)) if self.table_fault(index)])

    def table_fault(self, index: int) -> Text | None:
        """Say why the table's meld at `index` may not stand there, if it may not."""
        return self.fault(self.table[index])

    def fault(self, meld: Meld) -> Text | None:
        """Say why a meld may not stand on the table, if it may not."""
        raise NotImplementedError


def drawn(position: BasePosition[Any]) -> str:
    """Return the sections of a position's picture."""
    label = "Rack" if position.opened else "Rack (not opened yet)"
    if position.taken is not None:
        label += f", with {position.taken} from the discard pile"
    table = drawing.caption("Table") + drawing.table(position.table)
    return table + drawing.caption(label) + drawing.rack(position.rack)
