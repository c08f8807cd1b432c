"""The ways to write a card."""

from chevalet.core.notation import Notation
from chevalet.core.pieces import Piece, Pieces

SUITS = ("S♠♤", "H♥♡", "D♦♢", "C♣♧")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FRENCH_RANKS = {"J": "V", "Q": "D", "K": "R"}


def card_notation(cards: Pieces, joker: Piece) -> Notation:
    spellings: dict[str, Piece] = {"JK": joker, "JOKER": joker}
    for card in cards:
        rank = RANKS[card.number - 1]
        for sign in SUITS[card.suit]:
            spellings[rank + sign] = spellings[FRENCH_RANKS.get(rank, rank) + sign] = card
    return Notation(spellings, "10H, KS, JK", colours=("reset", "red", "red", "reset"))
