"""Reading one position, in the JSON form that batches and the server share."""

from collections.abc import Mapping
from typing import Any

from chevalet.core.kit import Kit
from chevalet.games import DEFAULT_GAME, KITS, Kits, kit_for
from chevalet.support.jsondata import required, typed

Query = Mapping[str, Any]


def read_query(query: Query, kits: Kits = KITS, trust_table: bool = False) -> tuple[Kit, Any]:
    """Return the game and the position that a query is about."""
    kit = kit_for(typed(query, "game", str, DEFAULT_GAME), kits)
    game = kit.game
    rules = game.rules(typed(query, "preset", str, ""), typed(query, "rules", dict, {}))
    table = "" if query.get("table") is None else query["table"]
    read = game.position_type.read if trust_table else game.position_type.parse
    return kit, read(table, required(query, "rack"), typed(query, "opened", bool, True), rules, query.get("taken"))
