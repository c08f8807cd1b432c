"""Questions about one position, in the JSON form that batches and the server share."""

from collections.abc import Mapping
from typing import Any

from chevalet.core.errors import IllegalTurn
from chevalet.core.jsondata import required, typed
from chevalet.core.kit import Kit
from chevalet.core.position import Play
from chevalet.games import DEFAULT_GAME, kit_for

Json = dict[str, Any]


def read_query(query: Mapping[str, Any], words: object = None, trust_table: bool = False) -> tuple[Kit, Any]:
    """Return the game and the position that a query is about."""
    kit = kit_for(typed(query, "game", str, DEFAULT_GAME))
    game = kit.game
    rules = game.with_words(game.rules(typed(query, "preset", str, ""), typed(query, "rules", dict, {})), words)
    table = "" if query.get("table") is None else query["table"]
    read = game.position_type.read if trust_table else game.position_type.parse
    return kit, read(table, required(query, "rack"), typed(query, "opened", bool, True), rules, query.get("taken"))


def check(query: Mapping[str, Any], language: str = "en", words: object = None) -> Json:
    kit, position = read_query(query, words)
    after, discard = position.parse_after(required(query, "after")), kit.game.parse_discard(query.get("discard"))
    try:
        kit.game.check(position, after, discard)
    except IllegalTurn as error:
        return {"legal": False, "reason": error.code, "message": error.message(language)}
    return {"legal": True, "reason": None, "message": None}


def solve(query: Mapping[str, Any], words: object = None) -> Play:
    kit, position = read_query(query, words)
    return kit.solve(position, typed(query, "goal", str, "tiles").lower())  # type: ignore[arg-type]


def play_json(play: Play, language: str = "en") -> Json:
    return {
        "laid": play.laid.to_json(),
        "after": play.after.to_json(),
        "discard": play.discard and str(play.discard),
        "untouched": play.untouched,
        "steps": [step.sentence(language) for step in play.steps] if play.laid else [],
        "score": play.score,
        "proof": play.proof,
    }
