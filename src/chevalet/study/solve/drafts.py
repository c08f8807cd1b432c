"""A turn in the making: how each of its rows reads, and how the whole stands."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from chevalet.core.game import Game
from chevalet.core.pieces import Piece, Table
from chevalet.games import KITS, Kits
from chevalet.study.solve.queries import Query, read_query
from chevalet.study.solve.verdicts import Verdict, verdict_on


class Mark(TypedDict):
    """Why a row is not a meld, if it is not."""

    fault: str | None


class DraftVerdict(Verdict):
    """`marks` has one mark for each row of the draft. `unknown_word` is a row that only the word list refuses."""

    score: int
    marks: list[Mark]
    opening: int | None
    unknown_word: NotRequired[str]


def on_draft(query: Query, language: str, kits: Kits = KITS) -> DraftVerdict:
    kit, position = read_query(query, kits, trust_table=True)
    after, discard = position.parse_after(query["after"]), kit.game.parse_discard(query.get("discard"))
    return judge(kit.game, position, after, discard, language)


def judge(game: Game, position: Any, after: Table, discard: Piece | None, language: str) -> DraftVerdict:
    verdict, play = verdict_on(game, position, after, discard, language)
    faults = [None if meld in position.table else position.fault(meld) for meld in after]
    judged: DraftVerdict = {
        "legal": verdict["legal"],
        "reason": verdict["reason"],
        "message": verdict["message"],
        "score": play.score if play else 0,
        "marks": [{"fault": fault.render(language) if fault else None} for fault in faults],
        "opening": None if position.opened else game.opening_total(position, after),
    }
    unknown = [str(fault.fields["meld"]) for fault in faults if fault and fault.key == "meld.unknown_word"]
    return {**judged, "unknown_word": unknown[0]} if unknown else judged
