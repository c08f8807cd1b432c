"""The cards and the options of the game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from chevalet.core.melds import MeldReader
from chevalet.core.pieces import Meld, Piece, Pieces
from chevalet.core.position import BasePosition
from chevalet.core.rules import OFF_OR_ON, BaseRules, option
from chevalet.rami.notation import RANKS, SUITS, card_notation
from chevalet.support.text import Text

PENALTIES = (11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)


class Card(Piece):
    """A playing card. The ace's number is 1."""

    held_in = "hand"


JOKER = Card(192, "JK", -1, 0, 20, is_joker=True)
CARDS = Pieces(
    Card(128 + 4 * number + suit, rank + signs[0], suit, number, PENALTIES[number - 1])
    for suit, signs in enumerate(SUITS)
    for number, rank in enumerate(RANKS, 1)
)
LADDERS = [Pieces([*CARDS[13 * suit : 13 * suit + 13], CARDS[13 * suit]]) for suit in range(len(SUITS))]
READER = MeldReader(LADDERS, (1, *PENALTIES[1:], PENALTIES[0]), JOKER, naturals=2)
ONE_JOKER_READER = MeldReader(LADDERS, READER.values, JOKER, naturals=2, one_joker=True)


@dataclass(frozen=True)
class Rules(BaseRules):
    """The options of rami. A value that is not allowed raises `MalformedInput`."""

    PRESETS: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "classic": {},
        "traditional": {
            "opening": 51,
            "pure_run": True,
            "jokers_per_meld": "one",
            "take_discard": "to_lay",
            "joker_count": 4,
            "rami_sec": True,
            "unopened_penalty": 100,
        },
    }

    opening: int = option(0, range(121))
    pure_run: bool = option(False, OFF_OR_ON)
    jokers_per_meld: Literal["any", "one"] = option("any", ("any", "one"))
    take_discard: Literal["free", "to_lay"] = option("free", ("free", "to_lay"))
    joker_count: int = option(6, range(7))
    hand_size: int = option(13, range(13, 15))
    rami_sec: bool = option(False, OFF_OR_ON)
    unopened_penalty: int = option(0, range(201))

    @property
    def reader(self) -> MeldReader:
        """What reads runs and groups under these rules."""
        return ONE_JOKER_READER if self.jokers_per_meld == "one" else READER

    @cached_property
    def box(self) -> Mapping[Piece, int]:
        return {**dict.fromkeys(CARDS, 2), JOKER: self.joker_count}


class Position(BasePosition[Rules]):
    """A hand after the draw. `taken` is the card that came from the discard pile, if one did."""

    NOTATION = card_notation(CARDS, JOKER)
    RULES = Rules

    def fault(self, meld: Meld) -> Text | None:
        return self.rules.reader.fault(meld)
