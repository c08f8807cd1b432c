"""The position as it was read, shown on a terminal so that a piece that was not meant is seen at once."""

import sys
from collections.abc import Sequence

import click

from chevalet.cli.pieces import show_row
from chevalet.core.pieces import Piece
from chevalet.games import Kits
from chevalet.study.solve.queries import Query, read_query, read_spoilt
from chevalet.support.text import Text

Rows = Sequence[Sequence[Piece]]


def show_reading(query: Query, kits: Kits, language: str, spoilt: bool = False) -> None:
    """The table's melds are not judged yet: a meld that was misread is often an invalid one."""
    if not sys.stdout.isatty():
        return
    kit, position = read_spoilt(query, kits) if spoilt else read_query(query, kits, trust_table=True)
    sections: dict[str, Rows] = {"table": position.table, "rack": [position.rack] if position.rack else []}
    if position.taken is not None:
        sections["taken"] = [[position.taken]]
    if "after" in query:
        sections["after"] = position.parse_after(query["after"])
    if (discard := kit.game.parse_discard(query.get("discard"))) is not None:
        sections["discard"] = [[discard]]

    labels = {name: Text(f"cli.read_{name}").render(language) for name in sections}
    width = max(map(len, labels.values()))
    click.echo(Text("cli.read").render(language))
    for name, rows in sections.items():
        lines = [show_row(row, language) for row in rows] or [Text("cli.empty").render(language)]
        for at, line in enumerate(lines):
            click.echo(f"  {labels[name] if at == 0 else '':{width}}  {line}")
    click.echo()
