"""The bots that look no further than this turn."""

from dataclasses import replace

from chevalet.core.bots import play_or_draw, repeatable_random
from chevalet.core.melds import MeldReader
from chevalet.core.pieces import Meld, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import EMPTY_TABLE, Action, SeatView
from chevalet.tiles.rules import Position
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
    for tile in sorted(set(rack)):
        for at, meld in enumerate(melds):
            first = min(meld)
            if tile.is_joker or tile.suit == first.suit or tile.number == first.number:
                shown = set(reader.readings(meld)[0].shown)
                for reading in reader.readings_in_any_order(Meld([*meld, tile])) if tile not in shown else ():
                    if shown <= set(reading.shown):
                        return at, reader.write(reading)
    return None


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
