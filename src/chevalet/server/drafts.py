"""What the page asks about a turn in the making, since it knows no rules itself."""

from collections.abc import Sequence
from typing import Any

from chevalet import queries
from chevalet.core.errors import IllegalTurn
from chevalet.core.game import Game
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.position import Play
from chevalet.core.text import Text
from chevalet.queries import Json

DRAFT = Text("where.after")


def arrange(game: Game[Any], after: Table, touched: Sequence[int], added: Pieces) -> list[list[Meld]]:
    """Return the rows that each row of a draft becomes: in order, split, or with a freed joker beside it."""
    return [
        game.arrange(meld, added if at == touched[0] else Pieces()) if at in touched else [meld]
        for at, meld in enumerate(after)
    ]


def judge(game: Game[Any], position: Any, rows: list[list[Meld]], discard: Piece | None, language: str) -> Json:
    after = Table([meld for parts in rows for meld in parts])
    faults = [None if meld in position.table else position.fault(meld) for meld in after]
    marks = [
        {"fault": fault and fault.render(language), "faces": [[str(it) for it in faces] for faces in game.faces(meld)]}
        for meld, fault in zip(after, faults, strict=True)
    ]
    verdict: Json = {"legal": True, "reason": None, "message": None, "score": 0}
    try:
        verdict["score"] = game.check(position, after, discard).score
    except IllegalTurn as error:
        verdict |= {"legal": False, "reason": error.code, "message": error.message(language)}
    opening = None if position.opened else game.opening_total(position, after)
    return verdict | {"rows": [Table(parts).to_json() for parts in rows], "marks": marks, "opening": opening}


def play_json(play: Play, language: str) -> Json:
    """Add to a solver's answer the table after each step, with the pieces that are set aside as a last row."""
    table, in_play, frames = play.before, [piece.loose for piece in play.before.pieces], []
    for step in play.steps if play.laid else ():
        table = step.apply(table)
        in_play += step.laid if step.kind != "discard" else ()
        aside = minus(in_play, [piece.loose for piece in table.pieces])
        frames.append(table.to_json() + [aside.to_json()] * bool(aside))
    return queries.play_json(play, language) | {"frames": frames}
