"""A turn in the making: how each of its rows reads, and how the whole stands."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from chevalet.core.game import Game
from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.core.rules import BaseRules
from chevalet.study.shapes import Melds
from chevalet.study.solve.verdicts import Verdict, verdict_on


class Mark(TypedDict):
    """Why a row is not a meld, if it is not; and for each of its jokers, what it may stand for."""

    fault: str | None
    faces: Melds


class DraftVerdict(Verdict):
    """`rows` has what each row of the draft becomes, and `marks` one mark for each of those parts."""

    score: int
    rows: list[Melds]
    marks: list[Mark]
    opening: int | None


def faces_json(game: Game, rules: BaseRules, meld: Meld) -> Melds:
    return [[str(piece) for piece in faces] for faces in game.faces(meld, rules)]


def arrange(game: Game, rules: BaseRules, after: Table, touched: Sequence[int], added: Pieces) -> list[list[Meld]]:
    """Return the rows that each row of a draft becomes: in order, split, or with a freed joker beside it."""
    return [
        game.arrange(meld, added if at == touched[0] else Pieces(), rules) if at in touched else [meld]
        for at, meld in enumerate(after)
    ]


def judge(game: Game, position: Any, rows: list[list[Meld]], discard: Piece | None, language: str) -> DraftVerdict:
    after = Table([meld for parts in rows for meld in parts])
    verdict, play = verdict_on(game, position, after, discard, language)
    return {
        **verdict,
        "score": play.score if play else 0,
        "rows": [Table(parts).to_json() for parts in rows],
        "marks": [_mark(game, position, meld, language) for meld in after],
        "opening": None if position.opened else game.opening_total(position, after),
    }


def _mark(game: Game, position: Any, meld: Meld, language: str) -> Mark:
    fault = None if meld in position.table else position.fault(meld)
    return {"fault": fault.render(language) if fault else None, "faces": faces_json(game, position.rules, meld)}
