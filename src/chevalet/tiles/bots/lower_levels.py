"""A player who does not see everything. The first four levels are this one, with more or less of an eye.

At each turn it studies some of the table's melds, picked at random, and can rearrange only those. A move that needs
three melds is therefore found much less often than one that needs a single meld.
"""

import random
import zlib
from dataclasses import replace

from chevalet.core.bots.bot import repeatable_random
from chevalet.core.layout import keep_places
from chevalet.core.pieces import Meld, Pieces, Table, minus
from chevalet.core.play import Play
from chevalet.core.state import EMPTY_TABLE, NO_PIECES, Action, SeatView, put
from chevalet.tiles.bots.baselines import addition
from chevalet.tiles.rules import JOKER, Position, without_jokers
from chevalet.tiles.solver import best_play


class LowerLevel:
    # The chance that it studies a meld. It has good and bad rounds: one of these holds for a whole round.
    ATTENTION: tuple[float, ...] = (1.0,)
    # Anyone can study a small table. That help fades, and is gone at this many melds.
    CROWDED = 20
    # About how many melds it checks for a tile to add, or None for all.
    GLANCES: int | None = None
    # Whether it ends its turn after one move, unless it can go out or the pool is empty.
    ONE_MOVE = False
    # Whether it keeps its jokers until it can go out or the pool runs low.
    KEEPS_JOKERS = False

    def choose(self, view: SeatView[Position]) -> Action:
        position = view.position
        studied, glanced, unnoticed = self._look(view)
        seen = replace(position, table=Table([*studied, *glanced]))
        play = _all_moves(seen, len(studied))
        if play and len(play.laid) < len(position.rack) and view.pool >= len(view.counts):
            if self.KEEPS_JOKERS and position.opened and JOKER in play.laid:
                play = _all_moves(replace(seen, rack=without_jokers(seen.rack)), len(studied))
            elif self.ONE_MOVE and position.opened:
                play = _one_plain_move(seen) or play
        if not play:
            return Action.draw()
        return Action.play(keep_places(position.table, Table([*unnoticed, *play.after])))

    def _look(self, view: SeatView[Position]) -> tuple[list[Meld], list[Meld], list[Meld]]:
        """Share the table's melds among those that it studies, those that it only glances at, and the others."""
        table, generator = view.position.table, random.Random(repeatable_random(view))
        attention = max(self._attention(view), 1 - len(table) / self.CROWDED) if view.position.opened else 0
        studied, glanced, unnoticed = [], [], []
        for meld in table:
            luck = generator.random()
            if luck < attention:
                studied.append(meld)
            elif self.GLANCES is None or luck < attention + self.GLANCES / len(table):
                glanced.append(meld)
            else:
                unnoticed.append(meld)
        return studied, glanced, unnoticed

    def _attention(self, view: SeatView[Position]) -> float:
        """Pick by the tiles of its opening, which are the same in every later view of the round."""
        opening = next((move.laid for move in view.history if move.seat == view.seat and move.laid), NO_PIECES)
        return self.ATTENTION[zlib.crc32(bytes(sorted(opening))) % len(self.ATTENTION)]


def _all_moves(position: Position, studied: int) -> Play | None:
    """Lay the most that the first `studied` melds allow, and then add single tiles to the others."""
    table, rack = position.table, position.rack
    play = best_play(replace(position, table=Table(table[:studied])))
    remade, others = play.after if play else table[:studied], list(table[studied:])
    left = minus(rack, play.laid if play else ())
    while position.opened and (found := addition(position.rules.reader, others, left)):
        at, longer = found
        left, others[at] = minus(left, minus(longer, others[at])), longer
    laid = minus(rack, left)
    return Play(laid, Table([*others, *remade]), table) if laid else None


def _one_plain_move(position: Position) -> Play | None:
    """Lay the longest meld of the rack, or else add one tile to a meld."""
    table = position.table
    if own := best_play(replace(position, table=EMPTY_TABLE)):
        meld = max(own.after, key=len)
        return Play(Pieces(meld), Table([*table, meld]), table)
    if found := addition(position.rules.reader, list(table), position.rack):
        at, longer = found
        return Play(minus(longer, table[at]), Table(put(table, at, longer)), table)
    return None
