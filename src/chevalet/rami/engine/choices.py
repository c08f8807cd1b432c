"""The really different things that a player of rami can do in a turn."""

from collections.abc import Iterator
from dataclasses import replace

from chevalet.core.pieces import Meld, Piece, Pieces, Table, minus
from chevalet.core.state import NO_PIECES, Action, SeatView
from chevalet.engine.candidates import distinct
from chevalet.rami.bots.discards import by_use, costliest, safest
from chevalet.rami.game import GAME
from chevalet.rami.referee import check, must_lay_taken
from chevalet.rami.rules import READER, Position
from chevalet.rami.solver import best_play
from chevalet.rami.solver.lesser_plays import best_with_jokers
from chevalet.rami.solver.options import options
from chevalet.support.errors import IllegalTurn

KINDS = (
    *("draw", "take", "most", "most_second", "most_costly", "no_joker", "no_joker_second"),
    *("hold", "hold_second", "hold_third", "hold_costly", "hold_safe"),
    *("one_meld", "own_melds", "additions", "one_joker"),
)
Offer = tuple[str, Action | None]


def candidates(view: SeatView[Position]) -> list[Action]:
    """Return up to 16 legal and different actions, or none out of turn. Going out is one, if it can be done.

    They come in a fixed order of kinds. Before the draw they are the stock and the discard pile. After it they are the
    most cards, the most without a joker, laying nothing and some smaller plays, each with its sensible discards.
    """
    return list(by_kind(view).values())


def by_kind(view: SeatView[Position]) -> dict[str, Action]:
    if GAME.turn_in(view) != view.seat:
        return {}
    if view.phase == "draw":
        return distinct([("draw", Action.draw()), ("take", Action.draw("discard") if view.discards else None)])
    put_back = Action.draw() if must_lay_taken(view.position) else None
    offers = dict([("draw", put_back), *_turns(view)])
    return distinct([(kind, offers.get(kind)) for kind in KINDS])


def _turns(view: SeatView[Position]) -> Iterator[Offer]:
    position, most = view.position, best_play(view.position)
    melded = most.laid if most else NO_PIECES
    yield from _endings(view, position.table, melded, "hold", "hold_second", "hold_third")
    cards = by_use(view, position.rack, melded)
    yield "hold_costly", next(_legal(position, position.table, costliest(cards, melded)), None)
    yield "hold_safe", next(_legal(position, position.table, safest(view, cards, melded)), None)
    if not most:
        return
    cards = by_use(view, minus(position.rack, melded), NO_PIECES, has_laid=True)
    yield from _endings(view, most.after, melded, "most", "most_second")
    yield "most_costly", next(_legal(position, most.after, costliest(cards, NO_PIECES)), None)
    careful = best_with_jokers(position, 0) if melded.jokers else most
    yield from _endings(view, careful.after if careful else None, melded, "no_joker", "no_joker_second")
    if melded.jokers > 1 and (with_one := best_with_jokers(position, 1)):
        yield from _endings(view, with_one.after, melded, "one_joker")
    after, old = (careful or most).after, len(position.table)
    yield from _endings(view, _one_meld(position), melded, "one_meld")
    if len(after) > old and after[:old] != position.table:
        yield from _endings(view, Table(position.table + after[old:]), melded, "own_melds")
        yield from _endings(view, Table(after[:old]), melded, "additions")


def _endings(view: SeatView[Position], after: Table | None, melded: Pieces, *kinds: str) -> Iterator[Offer]:
    """Yield, under each kind in turn, a table with the next best discard. `melded` is all that could be laid."""
    if after is not None:
        position = view.position
        laid = minus(after.pieces, position.table.pieces)
        cards = by_use(view, minus(position.rack, laid), minus(melded, laid), has_laid=bool(laid))
        yield from zip(kinds, _legal(position, after, cards), strict=False)


def _legal(position: Position, after: Table, cards: list[Piece]) -> Iterator[Action]:
    """Yield the turns with these discards that the referee accepts. A joker is thrown only if nothing else can be."""
    has_found = False
    for card in cards:
        if card.is_joker and has_found:
            continue
        try:
            check(position, after, card)
        except IllegalTurn:
            continue
        has_found = True
        yield Action.play(after, card)


def _one_meld(position: Position) -> Table | None:
    """Return the table with the one new meld that is worth most, and that has no joker if one can do without."""
    alone = replace(position, table=Table())
    melds = [Meld(option.meld) for option in options(alone, min(1, position.rack.jokers), short=True)]
    if must_lay_taken(position):
        melds = [meld for meld in melds if position.taken in meld]
    best = max(melds, key=lambda meld: (-meld.jokers, READER.value(meld)), default=None)
    return None if best is None else Table([*position.table, best])
