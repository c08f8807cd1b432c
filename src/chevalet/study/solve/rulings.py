"""Settling an argument at a real table: whether a turn was legal, and whether a word is allowed."""

from dataclasses import replace
from typing import Literal

from typing_extensions import TypedDict

from chevalet.core.pieces import Pieces, loose, minus
from chevalet.games import KITS, Kits
from chevalet.study.shapes import Row
from chevalet.study.solve.queries import Query, read_query, read_rules
from chevalet.study.solve.verdicts import Verdict
from chevalet.support.errors import IllegalTurn, malformed
from chevalet.support.jsondata import required
from chevalet.support.text import Text, quote


class TurnRuling(Verdict):
    """`missing` has the pieces that left the table. `faulty` has the indices of the invalid rows of `after`, and
    `disturbed` those of the melds of `table` that the message says had to stay."""

    laid: Row
    missing: Row
    faulty: list[int]
    disturbed: list[int]
    opening: int | None


class ListUsed(TypedDict):
    """A word list: `fr`, `en`, or the name of the host's `own` file."""

    name: str
    own: bool
    words: int


class WordRuling(TypedDict):
    word: str
    allowed: bool
    reason: Literal["too_short", "not_letters", "unknown_word"] | None
    message: str
    list: ListUsed


def on_turn(query: Query, language: str = "en", kits: Kits = KITS) -> TurnRuling:
    """Judge a turn from the two tables. The player is taken to have held whatever they laid or threw."""
    kit, position = read_query({**query, "rack": "", "taken": None}, kits)
    after, discard = position.parse_after(required(query, "after")), kit.game.parse_discard(query.get("discard"))
    taken = query.get("taken") or None
    if taken is not None:
        if not kit.game.has_discard:
            raise malformed("no_discard", game=kit.game.name)
        taken = position.NOTATION.piece(taken, Text("where.taken"))
    old, new = loose(position.table.pieces), loose(after.pieces)
    laid = minus(new, old)
    shown = [*laid, *([] if discard is None else [discard])]
    rack = Pieces(shown if taken is None or taken in shown else [*shown, taken])
    position.require_in_box(after, minus(rack, laid), "after")
    position = replace(position, rack=rack, taken=taken)
    ruling: TurnRuling = {
        "legal": True,
        "reason": None,
        "message": None,
        "laid": laid.to_json(),
        "missing": minus(old, new).to_json(),
        "faulty": list(replace(position, table=after).faulty_rows()),
        "disturbed": [],
        "opening": None,
    }
    try:
        play = kit.game.check_seen(position, after, discard)
    except IllegalTurn as error:
        named = error.text.fields.get("meld")
        ruling.update({"legal": False, "reason": error.code, "message": error.message(language)})
        ruling["disturbed"] = [at for at, meld in enumerate(position.table) if meld == named][-1:]
        total = error.text.fields.get("total")
        ruling["opening"] = total if isinstance(total, int) else None
    else:
        if laid and not position.opened:
            ruling["opening"] = kit.game.opening_total(position, play.after)
    return ruling


def on_word(query: Query, language: str = "en", kits: Kits = KITS) -> WordRuling:
    kit, rules = read_rules(query, kits)
    found = kit.game.look_up(rules, required(query, "word"))
    if not found.word:
        raise malformed("no_word")
    name = Text("word.own_list", name=quote(found.list_name)) if found.is_own else Text(f"word.{found.list_name}_list")
    return {
        "word": found.word,
        "allowed": found.reason is None,
        "reason": found.reason,
        "message": Text(f"word.{found.reason or 'allowed'}", word=quote(found.word), list=name).render(language),
        "list": {"name": found.list_name, "own": found.is_own, "words": found.list_size},
    }
