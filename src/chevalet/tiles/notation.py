"""The ways to write a tile."""

from chevalet.core.notation.reading import Notation
from chevalet.core.notation.suited import NUMBER_NAMES, SuitedNotation
from chevalet.core.pieces import Piece, Pieces
from chevalet.support.text import Text

LETTERS = ("KN", "R", "B", "O")
COLOUR_NAMES = (
    "K N BLACK BLACKS NOIR NOIRE NOIRS NOIRES ⚫ ⬛",
    "R RED REDS ROUGE ROUGES 🔴 🟥",
    "B BLUE BLUES BLEU BLEUE BLEUS BLEUES 🔵 🟦",
    "O Y ORANGE ORANGES YELLOW YELLOWS JAUNE JAUNES 🟠 🟧 🟡 🟨",
)


def tile_notation(tiles: Pieces, joker: Piece) -> Notation:
    spellings: dict[str, Piece] = {"J": joker, "JOKER": joker}
    for tile in tiles:
        for letter in LETTERS[tile.suit]:
            spellings[f"{letter}{tile.number}"] = spellings[f"{tile.number}{letter}"] = tile
    ladders = [Pieces(tile for tile in tiles if tile.suit == suit) for suit in range(len(LETTERS))]
    examples = Text("notation.tiles_in_words"), "R1-5"
    return SuitedNotation(spellings, Text("notation.tiles"), ladders, NUMBER_NAMES, COLOUR_NAMES, examples)
