"""Pieces as HTML, for notebooks. A picture brings its own styles and background, so it reads on any theme.

As on the page, a piece's look follows from its notation, and each colour has a shape.
"""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Protocol

_BLACK, _RED, _BLUE, _ORANGE, _PURPLE = "#1c1c1c", "#c4161c", "#1257c9", "#a85800", "#6b2fa0"
_TILE_COLOURS = {"K": ("●", _BLACK), "R": ("◆", _RED), "B": ("■", _BLUE), "O": ("▲", _ORANGE)}
_SUITS = {"S": ("♠", _BLACK), "H": ("♥", _RED), "D": ("♦", _RED), "C": ("♣", _BLACK)}

_FELT = (
    "display:inline-block;box-sizing:border-box;max-width:100%;padding:10px 12px;border-radius:10px;"
    "background:#17603f;color:#f4f1e4;font:14px/1.4 system-ui,sans-serif;text-align:left"
)
_WOOD = "background:#7d4d20;padding:6px;border-radius:6px"
_FACE = (
    "display:inline-flex;flex-direction:column;align-items:center;justify-content:center;width:30px;height:42px;"
    "border-radius:4px;background:#fdf8ea;font-size:18px;font-weight:700;line-height:1.05"
)
# A bar as well as a colour, so that colour is not the only sign.
_NEW = "background:#ffe98a;border-bottom:5px solid #1c1c1c;box-sizing:border-box"


class Drawable(Protocol):
    notation: str
    is_joker: bool


def picture(*sections: str) -> str:
    return f'<div style="{_FELT}">{"".join(sections)}</div>'


def caption(text: str) -> str:
    return f'<div style="margin:4px 0">{escape(text)}</div>'


def table(melds: Sequence[Sequence[Drawable]], new: Iterable[tuple[int, int]] = ()) -> str:
    """Draw melds, and mark the pieces at the places in `new`: a meld's index, and an index in that meld."""
    marked = set(new)
    rows = [_row(meld, [at for index, at in marked if index == number]) for number, meld in enumerate(melds)]
    return f'<div style="display:flex;flex-wrap:wrap;gap:8px 16px">{"".join(rows) or "—"}</div>'


def rack(pieces: Sequence[Drawable]) -> str:
    return f'<div style="{_WOOD};width:fit-content">{_row(pieces) if pieces else "—"}</div>'


def _row(pieces: Sequence[Drawable], new: Sequence[int] = ()) -> str:
    faces = "".join([_face(piece, at in new) for at, piece in enumerate(pieces)])
    return f'<div style="display:flex;flex-wrap:wrap;gap:2px">{faces}</div>'


def _face(piece: Drawable, is_new: bool) -> str:
    text, sign, colour = _look(piece)
    name, style = escape(piece.notation), f"{_FACE};color:{colour};{_NEW if is_new else ''}"
    # U+FE0E asks for the plain sign, where a system would draw a suit as an emoji.
    under = sign and f'<span style="font-size:14px">{sign}&#xfe0e;</span>'
    return f'<span role="img" aria-label="{name}" title="{name}" style="{style}">{escape(text)}{under}</span>'


def _look(piece: Drawable) -> tuple[str, str, str]:
    """Return a piece's text, the sign under it, and its colour."""
    name = piece.notation
    if piece.is_joker:
        return name.strip("()"), "★", _PURPLE
    if name[0] in _TILE_COLOURS and name[1:].isdigit():
        return name[1:], *_TILE_COLOURS[name[0]]
    if len(name) > 1 and name[-1] in _SUITS:
        return name[:-1], *_SUITS[name[-1]]
    return name, "", _BLACK
