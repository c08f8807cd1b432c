"""The ways to write a card."""

from chevalet.core.notation.reading import Notation
from chevalet.core.notation.suited import NUMBER_NAMES, SuitedNotation
from chevalet.core.pieces import Piece, Pieces
from chevalet.support.text import Text

SUITS = ("S♠♤", "H♥♡", "D♦♢", "C♣♧")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FRENCH_RANKS = {"J": "V", "Q": "D", "K": "R"}
RANK_NAMES = (
    "A 1 ACE AS",
    *NUMBER_NAMES[1:9],
    "10 T TEN DIX",
    "J V JACK VALET",
    "Q D QUEEN DAME REINE",
    "K R KING ROI",
)
SUIT_NAMES = (
    "S ♠ ♤ SPADE SPADES PIQUE PIQUES",
    "H ♥ ♡ ❤ HEART HEARTS COEUR COEURS",
    "D ♦ ♢ ◆ 🔶 DIAMOND DIAMONDS CARREAU CARREAUX",
    "C ♣ ♧ ☘ 🍀 CLUB CLUBS TREFLE TREFLES",
)


def card_notation(cards: Pieces, joker: Piece) -> Notation:
    spellings: dict[str, Piece] = {"JK": joker, "JOKER": joker}
    for card in cards:
        rank = RANKS[card.number - 1]
        for sign in SUITS[card.suit]:
            spellings[rank + sign] = spellings[FRENCH_RANKS.get(rank, rank) + sign] = card
    suits = [[card for card in cards if card.suit == suit] for suit in range(len(SUITS))]
    ladders = [Pieces([*suit, suit[0]]) for suit in suits]
    examples = Text("notation.rami_in_words"), "5H-9H"
    return SuitedNotation(spellings, Text("notation.rami"), ladders, RANK_NAMES, SUIT_NAMES, examples)
