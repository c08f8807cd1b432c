"""States of rami as the arrays that the compiled playouts work on, and back."""

from collections.abc import Iterable

import numpy as np

from chevalet.core.pieces import Meld, Piece, Pieces, Table
from chevalet.rami.engine.kernel import cards, layout
from chevalet.rami.engine.kernel.cards import NO_CARD, SUIT_BITS
from chevalet.rami.engine.kernel.layout import COLUMNS, HANDS, MELDS, ROUND, RULES, SEEN
from chevalet.rami.engine.kernel.search import WORK_ROWS
from chevalet.rami.memory import RESHUFFLES
from chevalet.rami.rules import CARDS, JOKER, LADDERS, READER
from chevalet.rami.state import State
from chevalet.support.jit import Ints

INDEX = {card: SUIT_BITS * card.suit + card.number - 1 for card in CARDS} | {JOKER: cards.JOKER}
CARD_AT = {index: card for card, index in INDEX.items()}


def indices(pieces: Iterable[Piece], length: int = 0) -> Ints:
    """Return the kernel's numbers for some cards, with zeros after them up to `length`."""
    return np.frombuffer(bytearray([INDEX[piece] for piece in pieces]).ljust(length, b"\0"), np.uint8).astype(np.int64)


def new_work() -> Ints:
    return np.zeros((WORK_ROWS, COLUMNS), np.int64)


def board_of(state: State) -> Ints:
    rules, board = state.rules, np.zeros((layout.ROWS, COLUMNS), np.int64)
    now = {
        layout.TURN: state.turn,
        layout.HAS_DRAWN: state.phase == "meld",
        layout.TAKEN: NO_CARD if state.taken is None else INDEX[state.taken],
        layout.STOCK_SIZE: len(state.pool),
        layout.PILE_SIZE: len(state.discards),
        layout.RESHUFFLES_LEFT: RESHUFFLES - state.reshuffles,
        layout.MELDS_END: MELDS + len(state.table),
        layout.OVER: state.over,
        layout.DOUBLED: state.doubled,
    }
    house = {
        layout.SEATS: len(state.racks),
        layout.OPENING: rules.opening,
        layout.PURE_RUN: rules.pure_run,
        layout.MOST_JOKERS: rules.reader.most_jokers,
        layout.TO_LAY: rules.take_discard == "to_lay",
        layout.RAMI_SEC: rules.rami_sec,
        layout.UNOPENED_PENALTY: rules.unopened_penalty,
    }
    for row, values in ((ROUND, now), (RULES, house)):
        for column, value in values.items():
            board[row, column] = value
    board[SEEN, : cards.OPENED] = _hand_row([*state.table.pieces, *state.discards])
    for seat, hand in enumerate(state.racks):
        board[HANDS + seat, : cards.OPENED + 1] = (*_hand_row(hand), state.opened[seat])
    for slot, meld in enumerate(state.table, MELDS):
        board[slot, : layout.IS_RUN + 1] = _meld_row(meld)
    return board


def table_of(board: Ints) -> Table:
    return Table(
        [_meld_of(*row) for row in board[MELDS : board[ROUND, layout.MELDS_END], : layout.IS_RUN + 1].tolist()]
    )


def _hand_row(hand: Pieces | list[Piece]) -> tuple[int, int, int, int]:
    one = two = 0
    for card in hand:
        if card is not JOKER:
            two |= one & 1 << INDEX[card]
            one |= 1 << INDEX[card]
    return one, two, hand.count(JOKER), len(hand)


def _meld_row(meld: Meld) -> tuple[int, int, int, bool]:
    reading = READER.readings(meld)[0]
    if not reading.is_run:
        return _hand_row(meld)[0], 0, len(reading.faces), False
    rungs = {card: 1 << rung for rung, card in enumerate(reading.shown, INDEX[reading.shown[0]])}
    faces = sum([rungs[face] for face in reading.faces])
    return sum(rungs.values()) - faces, faces, len(reading.faces), True


def _meld_of(naturals: int, faces: int, jokers: int, is_run: int) -> Meld:
    row, shown = [], naturals | faces
    while shown:
        bit = shown & -shown
        suit, rung = divmod(bit.bit_length() - 1, SUIT_BITS)
        row.append(JOKER if bit & faces else LADDERS[suit][rung])
        shown ^= bit
    return Meld(row if is_run else row + [JOKER] * jokers)
