"""The ways to write a tile."""

from chevalet.core.notation import Notation
from chevalet.core.pieces import Piece, Pieces


def tile_notation(tiles: Pieces, joker: Piece) -> Notation:
    spellings: dict[str, Piece] = {"J": joker, "JOKER": joker}
    for tile in tiles:
        for colour in ("KN", "R", "B", "O")[tile.suit]:
            spellings[f"{colour}{tile.number}"] = spellings[f"{tile.number}{colour}"] = tile
    return Notation(spellings, "R7, K13, J", colours=("reset", "red", "blue", "yellow"))
