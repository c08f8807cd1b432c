"""Reading one position, in the JSON form that batches and the server share."""

from collections.abc import Mapping, Sequence
from typing import Any

from chevalet.games import DEFAULT_GAME, KITS, Kits, kit_for
from chevalet.kit import Kit
from chevalet.study.shapes import Melds
from chevalet.support.jsondata import required, typed

Query = Mapping[str, Any]


def read_query(query: Query, kits: Kits = KITS, trust_table: bool = False) -> tuple[Kit, Any]:
    """Return the game and the position that a query is about."""
    kit, rules = read_rules(query, kits)
    read = kit.game.position_type.read if trust_table else kit.game.position_type.parse
    table, opened = _or_empty(query, "table"), typed(query, "opened", bool, True)
    return kit, read(table, required(query, "rack"), opened, rules, query.get("taken"))


def read_spoilt(query: Query, kits: Kits = KITS) -> tuple[Kit, Any]:
    """Return the same for a table that is to be mended. It needs no rack."""
    kit, rules = read_rules(query, kits)
    table, rack, opened = _or_empty(query, "table"), _or_empty(query, "rack"), typed(query, "opened", bool, True)
    return kit, kit.game.position_type.read(table, rack, opened, rules, query.get("taken"), spoilt=True)


def read_texts(game: str, texts: Sequence[str], kits: Kits = KITS) -> list[Melds]:
    """Return the rows of pieces that each text names."""
    notation = kit_for(game, kits).game.position_type.NOTATION
    return [notation.any_table(text, "typed").to_json() for text in texts]


def read_rules(query: Query, kits: Kits = KITS) -> tuple[Kit, Any]:
    kit = kit_for(typed(query, "game", str, DEFAULT_GAME), kits)
    rules = kit.game.rules(typed(query, "preset", str, ""), typed(query, "rules", dict, {}))
    return kit, kit.game.accepting(rules, [str(word) for word in typed(query, "agreed", list, [])])


def _or_empty(query: Query, name: str) -> Any:
    return "" if query.get(name) is None else query[name]
