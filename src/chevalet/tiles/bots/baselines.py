"""The bots that look no further than this turn."""

from dataclasses import replace
from functools import lru_cache

from chevalet.core.bots.bot import play_or_draw, repeatable_random
from chevalet.core.melds import MeldReader
from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import EMPTY_TABLE, Action, SeatView
from chevalet.tiles.rules import JOKER, TILES, Position
from chevalet.tiles.solver import best_play


def plain_play(position: Position) -> Play | None:
    """Lay melds from the rack, then add single tiles to melds. Nothing on the table moves."""
    own = best_play(replace(position, table=EMPTY_TABLE))
    melds = [*position.table, *(own.after if own else ())]
    rack = minus(position.rack, own.laid if own else ())
    while position.opened and (found := addition(position.rules.reader, melds, rack)):
        at, longer = found
        rack, melds[at] = minus(rack, minus(longer, melds[at])), longer
    laid = minus(position.rack, rack)
    return Play(laid, Table(melds), position.table) if laid else None


def addition(reader: MeldReader, melds: list[Meld], rack: Pieces) -> tuple[int, Meld] | None:
    """Return the place of the first meld that takes the lowest tile that any does, and that meld with the tile."""
    ways = [_longer_melds(reader, meld) for meld in melds]
    for tile in sorted(set(rack)):
        for at, longer in enumerate(ways):
            if tile in longer:
                return at, longer[tile]
    return None


@lru_cache(maxsize=4096)
def _longer_melds(reader: MeldReader, meld: Meld) -> dict[Piece, Meld]:
    """Return what a meld becomes with each tile that it takes."""
    first, shown = min(meld), set(reader.readings(meld)[0].shown)
    longer: dict[Piece, Meld] = {}
    for tile in (*TILES, JOKER):
        if tile not in shown and (tile.is_joker or tile.suit == first.suit or tile.number == first.number):
            for reading in reader.readings_in_any_order(Meld([*meld, tile])):
                if shown <= set(reading.shown):
                    longer.setdefault(tile, reader.write(reading))
    return longer


class Easy:
    """Plain melds and additions, with a tile overlooked now and then."""

    OVERLOOKS = 0.03

    def choose(self, view: SeatView[Position]) -> Action:
        seen = Pieces([tile for tile in view.position.rack if repeatable_random(view, tile) >= self.OVERLOOKS])
        return play_or_draw(plain_play(replace(view.position, rack=seen)))


class Medium:
    """Plain play, or else the best that can be done by remaking one meld of the table with the rack."""

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        best = plain_play(position)
        for meld in position.table if position.opened else ():
            play = best_play(replace(position, table=Table([meld])))
            if play and (best is None or len(play.laid) > len(best.laid)):
                others = list(position.table)
                others.remove(meld)
                best = play._replace(after=Table([*others, *play.after]))
        return play_or_draw(best)


class Greedy:
    """Always the most tiles."""

    def choose(self, view: SeatView[Position]) -> Action:
        return play_or_draw(best_play(view.position))
