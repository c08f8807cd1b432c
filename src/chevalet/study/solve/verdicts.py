"""The referee's verdict on a turn, as the command line and the server give it."""

from typing import Any

from typing_extensions import TypedDict

from chevalet.core.game import Game
from chevalet.core.pieces import Piece, Table
from chevalet.core.play import Play
from chevalet.games import KITS, Kits
from chevalet.study.solve.queries import Query, read_query
from chevalet.support.errors import IllegalTurn
from chevalet.support.jsondata import required


class Verdict(TypedDict):
    legal: bool
    reason: str | None
    message: str | None


def verdict_on(
    game: Game, position: Any, after: Table, discard: Piece | None, language: str
) -> tuple[Verdict, Play | None]:
    """Return the verdict, and the play if the turn is legal."""
    try:
        play = game.check(position, after, discard)
    except IllegalTurn as error:
        return {"legal": False, "reason": error.code, "message": error.message(language)}, None
    return {"legal": True, "reason": None, "message": None}, play


def check(query: Query, language: str = "en", kits: Kits = KITS) -> Verdict:
    kit, position = read_query(query, kits)
    after, discard = position.parse_after(required(query, "after")), kit.game.parse_discard(query.get("discard"))
    return verdict_on(kit.game, position, after, discard, language)[0]
