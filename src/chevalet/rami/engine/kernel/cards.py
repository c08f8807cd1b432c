"""Sets of cards as bits.

A suit has 16 bits: the ace, 2 to king, the ace again for runs that end on it, and two that stay empty, so that a shift
never carries a card into the next suit. A card is the index of its bit, and an ace is its low one.
"""

from chevalet.support.jit import Ints, inline

SUIT_BITS = 16
HIGH_ACE = 13
ACES = 0x0001_0001_0001_0001
HIGH_ACES = ACES << HIGH_ACE
CARDS = HIGH_ACES - ACES
RUNGS = CARDS | HIGH_ACES
JOKER, NO_CARD = 62, 63
JOKER_PENALTY = 20

# The columns of a hand: the cards of which it has a copy, those of which it has two, two counts and a flag.
ONE, TWO, JOKERS, SIZE, OPENED = range(5)


@inline
def count(cards: int) -> int:
    total = 0
    while cards:  # LLVM knows this loop, and makes one instruction of it.
        cards &= cards - 1
        total += 1
    return total


@inline
def lowest(cards: int) -> int:
    return count((cards & -cards) - 1)


@inline
def as_rungs(cards: int) -> int:
    """Return the cards with each ace at both ends of its suit."""
    return cards | (cards & ACES) << HIGH_ACE


@inline
def as_cards(rungs: int) -> int:
    return rungs & CARDS | (rungs & HIGH_ACES) >> HIGH_ACE


@inline
def of_rank(card: int) -> int:
    return ACES << (card & SUIT_BITS - 1)


@inline
def paired_ranks(cards: int) -> int:
    """Return all four cards of each rank that is there in two suits or more."""
    spades, hearts, diamonds, clubs = cards, cards >> SUIT_BITS, cards >> 2 * SUIT_BITS, cards >> 3 * SUIT_BITS
    ranks = spades & hearts | diamonds & clubs | (spades | hearts) & (diamonds | clubs)
    return (ranks & (1 << HIGH_ACE) - 1) * ACES


@inline
def run_value(rungs: int) -> int:
    """Return what some rungs of a run count towards an opening."""
    total = 0
    while rungs:
        rung = lowest(rungs) & SUIT_BITS - 1
        total += 11 if rung == HIGH_ACE else min(rung + 1, 10)
        rungs &= rungs - 1
    return total


@inline
def penalty(cards: int) -> int:
    return run_value(cards) + 10 * count(cards & ACES)


@inline
def add(hand: Ints, card: int) -> None:
    hand[SIZE] += 1
    if card == JOKER:
        hand[JOKERS] += 1
    else:
        hand[TWO] |= hand[ONE] & 1 << card
        hand[ONE] |= 1 << card


@inline
def remove_all(hand: Ints, cards: int, jokers: int) -> None:
    hand[SIZE] -= count(cards) + jokers
    hand[JOKERS] -= jokers
    hand[ONE] &= ~cards | hand[TWO]
    hand[TWO] &= ~cards


@inline
def remove(hand: Ints, card: int) -> None:
    remove_all(hand, 1 << card & CARDS, int(card == JOKER))
