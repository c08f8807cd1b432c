"""The really different things that a player of letters can do in a turn."""

from collections.abc import Iterator
from dataclasses import replace

from chevalet.core.layout import keep_places
from chevalet.core.pieces import Pieces
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.engine.candidates import distinct
from chevalet.letters.game import GAME
from chevalet.letters.referee import check
from chevalet.letters.rules import JOKER, Position
from chevalet.letters.solver.best import best_play, merit, near
from chevalet.letters.wordlist import ORDINARY, Tier

KINDS = ("draw", "most", "points", "no_joker", "one", "plain", "own_words", "everyday")


def candidates(view: SeatView[Position]) -> list[Action]:
    """Return up to 8 legal actions that lay different tiles, or none out of turn.

    They come in a fixed order of kinds, which starts: draw, the most tiles, the most points, the most without a joker,
    one tile. One of them lays the whole rack if `best_play` does. So does one if the rack can be shared among any
    number of new words, each of rack tiles and at most one whole table word, unless that search reaches its limit.
    """
    return list(by_kind(view).values())


def by_kind(view: SeatView[Position]) -> dict[str, Action]:
    if GAME.turn_in(view) != view.seat:
        return {}
    table = view.position.table
    plays = [(kind, Action.play(keep_places(table, play.after))) for kind, play in _plays(view.position) if play]
    return distinct([("draw", Action.draw()), *plays])


def _plays(position: Position) -> Iterator[tuple[str, Play | None]]:
    from chevalet.letters.solver.emptying import emptying_play  # It loads NumPy.

    by_score = not position.rules.is_race
    small = {
        "one": _one_tile(position),
        "plain": near(position, Tier.COMMON, by_score, pairs=False).play(),
        "own_words": near(position, ORDINARY, by_score, table=False).play(),
        "everyday": near(position, Tier.EVERYDAY, by_score, pairs=False, table=False).play(),
    }
    large = [best_play(position), emptying_play(position), _most_tiles(position)]
    if JOKER in position.rack:
        large.append(_most_tiles(replace(position, rack=Pieces([tile for tile in position.rack if tile != JOKER]))))
    # No search is exact, so each of the first kinds is the best for it of all that was found, scored on the whole rack.
    found = [check(position, play.after) for play in [*large, *small.values()] if play]
    yield "most", max(found, key=_size, default=None)
    yield "points", max(found, key=merit, default=None)
    yield "no_joker", max([play for play in found if JOKER not in play.laid], key=_size, default=None)
    yield from small.items()


def _size(play: Play) -> tuple[int, int]:
    return len(play.laid), play.score


def _most_tiles(position: Position) -> Play | None:
    return near(position, ORDINARY, by_score=False).play()


def _one_tile(position: Position) -> Play | None:
    """Add to a table word the rack's rarest letter that one of them takes."""
    if not position.opened:
        return None
    for tile in sorted(set(position.rack) - {JOKER}, key=lambda it: (position.rules.box[it], it)):
        if play := near(replace(position, rack=Pieces([tile])), ORDINARY, by_score=True, pairs=False).play():
            return play
    return None
