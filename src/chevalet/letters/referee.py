"""Judges and scores a turn of letters."""

from chevalet.core.checks import pieces_laid, require_valid_melds
from chevalet.core.notation.reading import TableInput
from chevalet.core.pieces import Pieces, Table, difference, minus
from chevalet.core.play import Play
from chevalet.letters.rules import JOKER, LETTERS, Position, spelling
from chevalet.support.errors import illegal, wrong_game
from chevalet.support.text import Text


def check(position: Position, after: Table | TableInput) -> Play:
    """Return the play that leads to `after`.

    Raises `IllegalTurn` for the first rule that the turn breaks, and `MalformedInput` for text that cannot be read.
    """
    if not isinstance(position, Position):
        raise wrong_game(position, Position)
    after = after if isinstance(after, Table) else position.parse_after(after)
    laid = pieces_laid(position, after)
    if not laid:
        raise illegal("nothing_laid")
    if not position.opened:
        require_opening(position, after)
    require_jokers_replaced(position.table, after, laid)
    require_valid_melds(position, after, "not_a_word")
    require_each_word_once(after)
    return scored(position, after, laid)


def require_opening(position: Position, after: Table) -> None:
    gone, fresh = difference(position.table, after)
    if gone:
        raise illegal("table_locked", meld=gone[0])
    if max(map(len, fresh)) < position.rules.opening:
        raise illegal("opening_too_low-word", needed=position.rules.opening)


def joker_tiles(table: Table) -> Pieces:
    return Pieces([tile for tile in table.pieces if tile.is_joker])


def require_jokers_replaced(before: Table, after: Table, laid: Pieces) -> None:
    changed = [LETTERS[joker.number - 1] for joker in minus(joker_tiles(before), joker_tiles(after))]
    if owed := minus(changed, laid):
        raise illegal("joker_not_replaced", pieces=owed, count=len(owed))


def require_each_word_once(after: Table) -> None:
    seen = set()
    for word in map(spelling, after):
        if word in seen:
            raise illegal("word_repeated", fault=Text("meld.repeated_word", meld=word))
        seen.add(word)


def scored(position: Position, after: Table, laid: Pieces) -> Play:
    """Score a play. Where a rack tile and a table tile are alike, the word that gains by it holds the rack's."""
    if position.rules.is_race:
        return Play(laid, after, position.table)
    from_rack = set(laid)
    if JOKER in laid:
        from_rack.update(minus(joker_tiles(after), joker_tiles(position.table)))
    old = set(map(spelling, position.table))
    longest = max(
        [len(word) for word in after if from_rack.intersection(word) and spelling(word) not in old], default=0
    )
    return Play(laid, after, position.table, score=longest * (2 if len(laid) == len(position.rack) else 1))
