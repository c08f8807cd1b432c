"""A view of tiles, as the evaluator reads it.

A rack's *playable* tiles are those that the best play would lay if the seat had opened. The others are *stuck*.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations, islice

from chevalet.core.pieces import Piece, Pieces, Table, holds, minus
from chevalet.core.play import Play
from chevalet.core.state import EMPTY_TABLE, NO_PIECES, Action, Move, SeatView
from chevalet.core.tally import Tally, penalties_of
from chevalet.engine.evaluator import Evaluator
from chevalet.engine.sight import Outlook
from chevalet.tiles.bots.hard import thinnest
from chevalet.tiles.engine.choices import best_with
from chevalet.tiles.engine.fitting import ALL, can_meld, completing, fitting, mask_of, movable
from chevalet.tiles.game import GAME
from chevalet.tiles.rules import JOKER, TILES, Position, without_jokers
from chevalet.tiles.solver import best_play

MOST_STEPS = 7  # The small plays that are weighed.
KEPT = (1, 3, 5)  # And how many of its playable tiles each of the large ones keeps.
NEARLY_OUT = 3  # With more stuck tiles, the draws that would let the whole rack be laid are not looked for.


class TileSight:
    def __init__(self, view: SeatView[Position]) -> None:
        self.view, self.position, self.rules = view, view.position, view.position.rules
        self.on_table = self.position.table.pieces
        self.movable, self.faces, self.ends = movable(self.position.table, self.rules)
        seen = Counter(self.on_table + self.position.rack)
        self.unseen_jokers = max(0, self.rules.joker_count - seen[JOKER])
        self.unseen = [mask_of([it for it in TILES if seen[it] <= copies]) for copies in range(self.rules.sets)]
        self.off_table = self.unseen[0] | mask_of(self.position.rack)

    @cached_property
    def fits(self) -> int:
        return self._fitting(self.movable, self.faces | self.ends)

    def _fitting(self, tiles: bytes, known: int) -> int:
        """Add to the tiles that are `known` to fit a table those, off it, for which its `tiles` can be melded anew."""
        return known | fitting(tiles, self.off_table & ~known, self.rules.high_one)

    @cached_property
    def most(self) -> Play | None:
        return best_play(self.position)

    @cached_property
    def playable(self) -> Pieces:
        if self.position.opened:
            return self.most.laid if self.most else NO_PIECES
        return self._playable(self.position.table, self.position.rack)

    @cached_property
    def playable_without_jokers(self) -> Pieces:
        if JOKER not in self.playable:
            return self.playable
        return self._playable(self.position.table, without_jokers(self.position.rack))

    def options(self) -> list[Action]:
        most = self.most
        if not most:
            return [Action.draw()]
        if len(most.laid) == len(self.position.rack):
            return [Action.play(most.after)]
        plays = {bytes(sorted(play.laid)): play for play in self._plays(most) if play}
        return [Action.draw(), *[Action.play(play.after) for play in plays.values()]]

    def is_cut_short(self) -> bool:
        return self.most is not None and self.most.proof == "budget"

    def _plays(self, most: Play) -> Iterator[Play | None]:
        position = self.position
        careful = best_with(position, without_jokers(position.rack)) if JOKER in most.laid else most
        yield from (most, careful, best_play(position, "points"))
        if not position.opened:
            yield thinnest(position, careful or most)
        elif careful:
            tiles = sorted(careful.laid, reverse=True)
            yield from (best_with(position, step) for step in islice(self._steps(tiles), MOST_STEPS))
            yield from (best_with(position, tiles[:-kept]) for kept in KEPT if kept < len(tiles) - 1)
            yield best_with(position, minus(tiles, [tile for tile in tiles if self.fits >> tile & 1][-KEPT[-1] :]))

    def _steps(self, tiles: list[Piece]) -> Iterator[Iterable[Piece]]:
        """Yield small sets of tiles that can be laid by themselves: single tiles, then melds, then pairs."""
        singles = [tile for tile in dict.fromkeys(tiles) if self.fits >> tile & 1]
        yield from ([tile] for tile in singles[: MOST_STEPS - 2])
        if own := best_play(Position(EMPTY_TABLE, Pieces(tiles), True, self.rules)):
            yield from own.after
        for high, low in combinations([tile for tile in dict.fromkeys(tiles) if tile not in singles], 2):
            are_near = high.number == low.number or (high.suit == low.suit and high.number - low.number < 3)
            if are_near and can_meld(self.movable + bytes([high, low]), self.rules.high_one):
                yield high, low

    def _playable(self, table: Table, rack: Pieces) -> Pieces:
        play = best_play(Position(table, rack, True, self.rules))
        return play.laid if play else NO_PIECES

    def _count(self, tiles: int) -> int:
        """Count the unseen copies of some tiles."""
        return sum([(tiles & copies).bit_count() for copies in self.unseen])

    def outlook(self, action: Action | None) -> Outlook:
        view, rules, table = self.view, self.rules, self.position.table
        laid, tiles, faces, ends, fits = NO_PIECES, self.movable, self.faces, self.ends, self.fits
        if action and action.table:
            table, laid = action.table, minus(action.table.pieces, self.on_table)
            tiles, faces, ends = movable(table, rules)
            fits = self._fitting(tiles, fits | faces | ends)
        rack = minus(self.position.rack, laid)
        playable = minus(self.playable, laid) if holds(self.playable, laid) else self._playable(table, rack)
        if JOKER not in playable:
            without = playable
        elif holds(self.playable_without_jokers, laid):
            without = minus(self.playable_without_jokers, laid)
        else:
            without = self._playable(table, without_jokers(rack))
        stuck, gifts, everything = minus(rack, playable), fits & ~self.fits, bytes(sorted(tiles + bytes(rack)))
        loose, present, unseen = mask_of(stuck), mask_of(everything), self._count(ALL) + self.unseen_jokers or 1
        outs = fitting(everything, self.unseen[0], rules.high_one) if len(stuck) <= NEARLY_OUT else 0
        helpers, room, own = self._count(completing(loose, present)), self._count(fits), mask_of(rack)
        is_draw = action is not None and action.table is None
        facts = (
            *(len(view.counts), view.pool, action is not None, is_draw and view.pool > 0, is_draw and not view.pool),
            *(len(laid), len(self.on_table) + len(laid), len(table), faces.bit_count()),
            *(len(rack), rules.penalty(rack), rack.jokers, self.unseen_jokers, self.unseen_jokers / unseen),
            *(len(playable), len(without), len(without) - sum([fits >> tile & 1 for tile in without])),
            *(len(stuck), rules.penalty(stuck), len(rack) - rack.jokers - len(without), len(stuck) - loose.bit_count()),
            *((loose & ~completing(present, present)).bit_count(), self._count(completing(loose, loose)) / unseen),
            *(helpers / unseen, self._count(outs) / unseen, room / unseen, self._count(gifts) / (unseen - room + 1)),
            *(self._count(gifts) > 0, self._count(faces) / unseen, self._count(completing(present, present)) / unseen),
            *((own & completing(own, own)).bit_count(), (own & ends).bit_count(), self._count(ends) / unseen),
            *(not laid and self.most is not None, *self._opening(laid), *self._house),
            max(0, view.pool - is_draw) % len(view.counts),  # Among hoarders, this says who gets the last draws.
        )
        move = action and Move(view.seat, "play" if laid else "draw", laid)
        held = len(playable) if self.position.opened else 0
        (penalty,) = penalties_of([Tally(rack, self.position.opened or bool(laid))], rules, rules.unopened_penalty)
        return Outlook(facts, move, len(rack), penalty, held, len(stuck), helpers, room)

    def _opening(self, laid: Pieces) -> tuple[int, int]:
        """Return the points that the rack's own melds lack to open, and how many unseen tiles would add a meld."""
        if self.position.opened or laid or self.most:
            return 0, 0
        own = self._playable(EMPTY_TABLE, self.position.rack)
        loose = mask_of(minus(self.position.rack, own))
        return max(1, self.rules.opening - without_jokers(own).penalty), self._count(completing(loose, loose))

    @cached_property
    def _house(self) -> tuple[float, ...]:
        rules = self.rules
        return (
            *(rules.opening, rules.opening_turn == "free", rules.opening_jokers, rules.unopened_penalty),
            *(rules.jokers == "free", rules.jokers == "locked", rules.joker_count, rules.joker_penalty),
            *(rules.sets, rules.high_one),
        )


EVALUATOR = Evaluator(GAME, TileSight)
