"""The tiles and the options of the game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from chevalet.core.melds import MeldReader
from chevalet.core.pieces import Meld, Piece, Pieces
from chevalet.core.position import BasePosition
from chevalet.core.rules import OFF_OR_ON, BaseRules, option
from chevalet.support.text import Text
from chevalet.tiles.notation import tile_notation

COLOURS = "KRBO"
NUMBERS = range(1, 14)


class Tile(Piece):
    """A numbered tile. Tiles sort by number and then by colour, since a tile's code is `4 * number + colour`."""


JOKER = Tile(64, "J", -1, 0, 30, is_joker=True)
LADDERS = [
    Pieces(Tile(4 * n + suit, f"{colour}{n}", suit, n, n) for n in NUMBERS) for suit, colour in enumerate(COLOURS)
]
TILES = Pieces(tile for ladder in LADDERS for tile in ladder)
READER = MeldReader(LADDERS, NUMBERS, JOKER, naturals=1)
HIGH_ONE_READER = MeldReader([Pieces([*ladder, ladder[0]]) for ladder in LADDERS], [*NUMBERS, 1], JOKER, naturals=1)


def without_jokers(tiles: Pieces) -> Pieces:
    return Pieces([tile for tile in tiles if tile != JOKER])


@dataclass(frozen=True)
class Rules(BaseRules):
    """The options of tiles. A value that is not allowed raises `MalformedInput`."""

    PRESETS: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "classic": {},
        "official": {"jokers": "free", "scoring": "zero_sum"},
    }

    opening: int = option(30, range(121))
    opening_turn: Literal["locked", "free"] = option("locked", ("locked", "free"))
    jokers: Literal["swap", "free", "locked"] = option("swap", ("swap", "free", "locked"))
    scoring: Literal["penalty", "zero_sum"] = option("penalty", ("penalty", "zero_sum"))
    sets: int = option(2, range(2, 4))
    joker_count: int = option(2, range(5))
    high_one: bool = option(False, OFF_OR_ON)
    timeout_draw: int = option(1, (1, 3))
    unopened_penalty: int = option(0, range(201))
    joker_penalty: int = option(JOKER.penalty, range(101))
    opening_jokers: bool = option(True, OFF_OR_ON)

    def penalty(self, pieces: Iterable[Piece]) -> int:
        return sum([self.joker_penalty if tile.is_joker else tile.penalty for tile in pieces])

    @property
    def reader(self) -> MeldReader:
        """What reads runs and groups under these rules."""
        return HIGH_ONE_READER if self.high_one else READER

    @cached_property
    def box(self) -> Mapping[Piece, int]:
        return {**dict.fromkeys(TILES, self.sets), JOKER: self.joker_count}


class Position(BasePosition[Rules]):
    """The table, one player's rack, and whether that player has opened."""

    NOTATION = tile_notation(TILES, JOKER)
    RULES = Rules

    def fault(self, meld: Meld) -> Text | None:
        return self.rules.reader.fault(meld)
