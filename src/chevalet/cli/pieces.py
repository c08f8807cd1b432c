"""Pieces on a terminal: in colour, and with a word or a sign that says the same."""

import os
import sys
from collections.abc import Iterable

import click

from chevalet.core.pieces import Piece
from chevalet.rami.notation import FRENCH_RANKS, RANKS, SUITS
from chevalet.rami.rules import Card
from chevalet.support.text import Text
from chevalet.tiles.rules import COLOURS, Tile

# Black is the terminal's own colour of text, which shows on any background.
TILE_INKS = ("reset", "red", "blue", "yellow")
CARD_INKS = ("reset", "red", "red", "reset")


def paint(text: str, piece: Piece) -> str:
    """Return text in the colour of a piece, unless the user wants no colour."""
    if os.environ.get("NO_COLOR"):
        return text
    if piece.is_joker:
        return click.style(text, fg="magenta", bold=True)
    if isinstance(piece, Tile | Card):
        inks = TILE_INKS if isinstance(piece, Tile) else CARD_INKS
        return click.style(text, fg=inks[piece.suit], bold=True)
    return text


def show_row(pieces: Iterable[Piece], language: str) -> str:
    """Return pieces in a form that leaves no doubt of their colour or suit."""
    row = list(pieces)
    names = [_name(piece, language) for piece in row]
    has_words = any(" " in name for name in names)
    separator = ", " if has_words else row[0].separator
    return separator.join(paint(name, piece) for name, piece in zip(names, row, strict=True))


def _name(piece: Piece, language: str) -> str:
    if not isinstance(piece, Tile | Card):
        return str(piece)
    if piece.is_joker:
        return "joker"
    if isinstance(piece, Tile):
        return Text(f"cli.tile_{COLOURS[piece.suit]}", number=piece.number).render(language)
    letter, sign = SUITS[piece.suit][0], SUITS[piece.suit][1]
    rank = RANKS[piece.number - 1]
    if language == "fr":
        rank = FRENCH_RANKS.get(rank, rank)
    return rank + sign if _can_print(sign) else Text(f"cli.card_{letter}", rank=rank).render(language)


def _can_print(text: str) -> bool:
    return bool(text.encode(sys.stdout.encoding, "ignore"))
