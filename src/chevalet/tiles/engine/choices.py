"""The really different things that a player of tiles can do in a turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from chevalet.core.pieces import Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import EMPTY_TABLE, Action, SeatView
from chevalet.engine.candidates import distinct
from chevalet.tiles.bots.baselines import plain_play
from chevalet.tiles.bots.hard import thinnest
from chevalet.tiles.game import GAME
from chevalet.tiles.rules import JOKER, Position, without_jokers
from chevalet.tiles.solver import best_play

KINDS = (
    *("draw", "most", "points", "no_joker", "one", "plain"),
    *("one_joker", "own_melds", "additions", "loners", "one_low", "keep_one"),
)


def candidates(view: SeatView[Position]) -> list[Action]:
    """Return up to 12 legal actions that lay different tiles, or none out of turn. Going out is one, if it can be done.

    They come in a fixed order of kinds, which starts: draw, the most tiles, the most points, the most without a joker,
    one tile.
    """
    return list(by_kind(view).values())


def by_kind(view: SeatView[Position]) -> dict[str, Action]:
    if GAME.turn_in(view) != view.seat:
        return {}
    plays = [(kind, Action.play(play.after)) for kind, play in _plays(view.position) if play]
    return distinct([("draw", Action.draw()), *plays])


def _plays(position: Position) -> Iterator[tuple[str, Play | None]]:
    most = best_play(position)
    if not most:
        return
    naturals = without_jokers(position.rack)
    careful = best_with(position, naturals) if JOKER in most.laid else most
    own = _own_melds(position, naturals)
    yield "most", most
    yield "points", best_play(position, "points")
    yield "no_joker", careful
    yield "one", thinnest(position, careful or most)
    yield "plain", plain_play(position)
    yield "one_joker", best_with(position, [*naturals, JOKER]) if most.laid.jokers > 1 else None
    yield "own_melds", own
    if careful and position.opened:
        loose = minus(naturals, own.laid if own else ())
        yield "additions", best_with(position, loose) if own else None
        yield "loners", best_with(position, [tile for tile in loose if not _has_partner(tile, loose)])
        yield "one_low", next(filter(None, (best_with(position, [tile]) for tile in sorted(careful.laid))), None)
        yield "keep_one", _all_but_one(position, careful)


def best_with(position: Position, rack: Iterable[Piece]) -> Play | None:
    return best_play(replace(position, rack=Pieces(rack)))


def _own_melds(position: Position, rack: Pieces) -> Play | None:
    play = best_with(replace(position, table=EMPTY_TABLE), rack)
    return play and Play(play.laid, Table(position.table + play.after), position.table)


def _has_partner(tile: Piece, rack: Pieces) -> bool:
    """Say whether a tile is one of a pair, or of two that could start a run."""
    near = [other for other in rack if other != tile and abs(other.number - tile.number) <= 2]
    return any(other.number == tile.number or other.suit == tile.suit for other in near)


def _all_but_one(position: Position, play: Play) -> Play | None:
    """Return the same play less its lowest tile that the others can do without."""
    for tile in sorted(set(play.laid)):
        fewer = best_with(position, minus(play.laid, [tile]))
        if fewer and len(fewer.laid) == len(play.laid) - 1:
            return fewer
    return None
