"""Judges a turn of tiles by the table before and after it."""

from collections.abc import Iterable
from functools import cache
from itertools import chain, product

from chevalet.core.checks import pieces_laid, require_valid_melds
from chevalet.core.layout import pair_untouched
from chevalet.core.melds import MeldReader
from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Meld, Pieces, Table, difference, holds, minus
from chevalet.core.play import Play
from chevalet.support.errors import illegal, wrong_game
from chevalet.tiles.locked_jokers import broken_joker_meld
from chevalet.tiles.rules import JOKER, Position, Rules, without_jokers


def check(position: Position, after: Table | TableInput) -> Play:
    """Return the play that leads to `after`.

    Raises `IllegalTurn` for the first rule that the turn breaks, and `MalformedInput` for text that cannot be read.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    after = after if isinstance(after, Table) else position.parse_after(after)
    laid = pieces_laid(position, after)
    require_valid_melds(position, after)
    if not laid:
        raise illegal("nothing_laid")
    if not position.opened:
        require_opening(position, after)
    rules = position.rules
    if rules.jokers != "free":
        require_jokers_replaced(rules.reader, position.table, after, laid)
    if rules.jokers == "locked" and (meld := broken_joker_meld(rules.reader, position.table, after, laid)):
        raise illegal("joker_meld_broken", meld=meld)
    return with_opening(position, Play(laid, after, position.table))


def with_opening(position: Position, play: Play) -> Play:
    """Note in a play the melds that have to come first, if it opens and goes on to the table."""
    if position.opened or position.rules.opening_turn == "locked" or not difference(play.before, play.after)[0]:
        return play
    return play._replace(opening=opening_melds(position, play.after))


def require_opening(position: Position, after: Table) -> None:
    rules = position.rules
    total = opening_total(position, after)
    has_opened = total >= max(rules.opening, 1)
    if rules.opening_turn == "locked" or not has_opened:  # Then all that was laid is the opening.
        if meld := touched_meld(rules.reader, position.table, after):
            raise illegal("table_locked", meld=meld)
        if not rules.opening_jokers and after.pieces.jokers > position.table.pieces.jokers:
            raise illegal("joker_in_opening")
    if not has_opened:
        raise illegal("opening_too_low", total=total, needed=rules.opening)


def touched_meld(reader: MeldReader, before: Table, after: Table) -> Meld | None:
    """Return a meld of `before` that lost or gained a tile, or whose joker changed its face."""
    kept = pair_untouched(before, after)
    for old, meld in enumerate(before):
        if old not in kept or not joker_faces(reader, [meld]) & joker_faces(reader, [after[kept[old]]]):
            return meld
    return None


def for_opening(tiles: Pieces, rules: Rules) -> Pieces:
    """Return those of some tiles that the melds of an opening may hold."""
    return tiles if rules.opening_jokers else without_jokers(tiles)


def opening_total(position: Position, after: Table) -> int:
    return sum(map(position.rules.reader.value, opening_melds(position, after)))


def opening_melds(position: Position, after: Table) -> Table:
    """Return the valid melds of `after`, made from the rack alone, that are worth the most together."""
    laid, reader = minus(after.pieces, position.table.pieces), position.rules.reader
    laid = for_opening(laid, position.rules)
    # On a free table, a meld from the rack may be the twin of one that was taken apart.
    kept = pair_untouched(position.table, after).values() if position.rules.opening_turn == "locked" else ()
    melds = [meld for new, meld in enumerate(after) if new not in kept and reader.readings(meld) and holds(laid, meld)]
    if holds(laid, Table(melds).pieces):
        return Table(melds)
    # Some of these melds owe a tile to the table. Taken low to high, few choices among them stay open at once.
    melds.sort(key=min)

    @cache
    def best(index: int, left: Pieces) -> tuple[int, tuple[Meld, ...]]:
        if index == len(melds):
            return 0, ()
        meld, wanted = melds[index], set(Table(melds[index + 1 :]).pieces).__contains__
        without = best(index + 1, Pieces(filter(wanted, left)))
        if not holds(left, meld):
            return without
        value, others = best(index + 1, Pieces(filter(wanted, minus(left, meld))))
        return max(without, (value + reader.value(meld), (meld, *others)))

    return Table(best(0, laid)[1])


def joker_faces(reader: MeldReader, melds: Iterable[Meld]) -> set[Pieces]:
    """Return each set of faces that the jokers of `melds` can have together."""
    choices = [[reading.faces for reading in reader.readings(meld)] for meld in melds if JOKER in meld]
    return {Pieces(sorted(chain.from_iterable(faces))) for faces in product(*choices)}


def require_jokers_replaced(reader: MeldReader, before: Table, after: Table, laid: Pieces) -> None:
    if not any(JOKER in meld for meld in difference(before, after)[0]):
        return
    olds, news = sorted(joker_faces(reader, before)), sorted(joker_faces(reader, after))
    owed = (minus(old, new + laid) for old in olds for new in news)
    if faces := min(owed, key=len):
        raise illegal("joker_not_replaced", pieces=faces, count=len(faces))
