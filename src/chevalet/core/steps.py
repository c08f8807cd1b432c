"""One move with real pieces, as data and as a sentence."""

from typing import Any, Literal, NamedTuple

from chevalet.core.melds import SHORTEST
from chevalet.core.pieces import Pieces, Table, loose, minus
from chevalet.support.text import Text

Kind = Literal["split", "swap", "take", "dismantle", "join", "add", "make", "reorder", "discard", "put_back"]
_NONE = Pieces()


class Step(NamedTuple):
    """One move: the melds `source` become the melds `result`.

    `pieces` are those that the sentence names, and `laid` those that come from the rack. Any other piece that
    appears was set aside by an earlier step.
    """

    kind: Kind
    source: Table
    result: Table
    pieces: Pieces = _NONE
    laid: Pieces = _NONE

    def sentence(self, language: str = "en") -> str:
        """Return this step as an instruction, in English (`en`) or French (`fr`)."""
        source, result = self.source, self.result
        kind = "pick_up" if is_pick_up(self) else self.kind
        return Text(
            f"step.{kind}",
            pieces=self.pieces,
            meld=source[0] if source else "",
            other=source[-1] if source else "",
            result=result[0] if result else "",
            sourced=self._sourced(),
        ).render(language)

    def _sourced(self) -> Text:
        """Name the pieces, and where each comes from. A new meld that comes from one place is named once."""
        aside = minus(loose(self.pieces), self.laid)
        places = [(self.laid, self.laid[0].held_in if self.laid else ""), (aside, "aside")]
        parts = [Text(f"from.{place}", pieces=pieces) for pieces, place in places if pieces]
        if len(parts) == 2:
            both = Text("from.both", first=parts[0], second=parts[1])
            return Text("from.made_with", result=self.result[0], both=both) if self.kind == "make" else both
        whole = self.result[0] if self.kind == "make" else self.pieces
        return Text(parts[0].key if parts else "from.aside", pieces=whole)

    def __str__(self) -> str:
        return self.sentence()

    def apply(self, table: Table) -> Table:
        """Return the table after this step. The results take the place of the first source."""
        melds = list(table)
        place = melds.index(self.source[0]) if self.source else len(melds)
        for meld in self.source:
            melds.remove(meld)
        melds[place:place] = self.result
        return Table(melds)

    def to_json(self) -> dict[str, Any]:
        """Return the fields, with pieces in notation."""
        return {name: value if isinstance(value, str) else value.to_json() for name, value in self._asdict().items()}


def is_pick_up(step: Step) -> bool:
    """Say whether a step only gathers rows that are too short to be melds."""
    return step.kind == "dismantle" and all(len(row) < SHORTEST for row in step.source)
