"""The cards, their notation, and the options of the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from chevalet.core.melds import MeldReader
from chevalet.core.notation import Notation
from chevalet.core.pieces import Meld, Piece, Pieces
from chevalet.core.position import BasePosition
from chevalet.core.rules import BaseRules, option
from chevalet.rami.state import RamiState
from chevalet.support.text import Text

SUITS = ("S♠♤", "H♥♡", "D♦♢", "C♣♧")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FRENCH_RANKS = {"J": "V", "Q": "D", "K": "R"}
PENALTIES = (11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)


class Card(Piece):
    """A playing card. The ace's number is 1."""


JOKER = Card(192, "JK", -1, 0, 20, is_joker=True)
CARDS = Pieces(
    Card(128 + 4 * number + suit, rank + signs[0], suit, number, PENALTIES[number - 1])
    for suit, signs in enumerate(SUITS)
    for number, rank in enumerate(RANKS, 1)
)
LADDERS = [Pieces([*CARDS[13 * suit : 13 * suit + 13], CARDS[13 * suit]]) for suit in range(len(SUITS))]
READER = MeldReader(LADDERS, (1, *PENALTIES[1:], PENALTIES[0]), JOKER, naturals=2)


def _spellings() -> dict[str, Piece]:
    spellings: dict[str, Piece] = {"JK": JOKER, "JOKER": JOKER}
    for card in CARDS:
        rank = RANKS[card.number - 1]
        for sign in SUITS[card.suit]:
            spellings[rank + sign] = spellings[FRENCH_RANKS.get(rank, rank) + sign] = card
    return spellings


@dataclass(frozen=True)
class Rules(BaseRules):
    """The options of rami. A value that is not allowed raises `MalformedInput`."""

    STATE: ClassVar[type] = RamiState
    PRESETS: ClassVar[Mapping[str, Mapping[str, object]]] = {"classic": {}, "rami51": {"opening": 51}}

    opening: int = option(0, range(121))

    @cached_property
    def box(self) -> Mapping[Piece, int]:
        return {**dict.fromkeys(CARDS, 2), JOKER: 6}


class Position(BasePosition[Rules]):
    """A hand after the draw. `taken` is the card that came from the discard pile, if one did."""

    NOTATION = Notation(_spellings(), "10H, KS, JK", colours=("reset", "red", "red", "reset"))
    RULES = Rules

    def fault(self, meld: Meld) -> Text | None:
        return READER.fault(meld)
