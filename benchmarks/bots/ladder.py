"""Prints the levels' ratings and draws the chart of docs/programmers/bots.md: python -m benchmarks.bots.ladder

It plays nothing. It reads that page's ladder, whose figures come from `python -m benchmarks.bots.levels GAME`.
"""

import math
import re
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from chevalet.club.ratings import POINTS_PER_LOG_ODDS, Skill
from chevalet.core.bots.bot import LEVEL_NAMES
from chevalet.games import KITS

MANUAL = Path(__file__).parents[2] / "docs" / "programmers" / "bots.md"
CHART = MANUAL.parents[1] / "images" / "ladder.svg"
STEPS = [(f"`{upper}`", f"`{lower}`") for lower, upper in pairwise(LEVEL_NAMES)]
PLAIN = ("A plain player", f"`{LEVEL_NAMES[0]}`")
ANIMALS = ("Chick", "Rabbit", "Cat", "Fox", "Owl")
LEFT, SCALE, ROW = 190, 400, 26  # Where a share of 0 stands, the width of 100%, and the height of a row.


class Share(NamedTuple):
    """A share of rounds won, with its 95% interval."""

    rate: float
    low: float
    high: float


def table(heading: str) -> list[list[str]]:
    """Return the cells of the first table under a heading of the manual, without its head."""
    section = MANUAL.read_text(encoding="utf-8").partition(f"\n## {heading}\n")[2]
    found = re.search(r"(^\|.*\n)+", section, re.MULTILINE)
    if found is None:
        raise ValueError(f"{MANUAL.name} has no table under {heading!r}")
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in found[0].splitlines()[2:]]


def read(game: str) -> dict[tuple[str, str], Share]:
    """Return what each bot of the ladder wins against its opponent."""
    return {
        (first, other): Share(*(float(it) / 100 for it in re.findall(r"[\d.]+", f"{won} {interval}")))
        for name, first, other, won, interval, _ in table("The ladder")
        if name == game
    }


def lead(share: Share) -> float:
    """Return how far above an opponent the rating settles for a player who wins this share against them."""
    return POINTS_PER_LOG_ODDS * math.log(share.rate / (1 - share.rate))


def ratings(game: str) -> dict[str, int]:
    """Put the plain player at a newcomer's rating, and each level where its result against the one below puts it."""
    shares = read(game)
    exact = accumulate([lead(shares[step]) for step in STEPS], initial=Skill().rating - lead(shares[PLAIN]))
    return {level: int(round(rating, -1)) for level, rating in zip(LEVEL_NAMES, exact, strict=True)}


def text(x: float, y: int, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y}" {style}>{words}</text>'


def x_of(share: float) -> int:
    return round(LEFT + SCALE * share)


def panel(game: str, top: int) -> list[str]:
    """Draw a game's four steps, with the highest first."""
    shares, height = read(game), ROW * len(STEPS)
    parts = [
        text(12, top - 6, game.title(), 'font-weight="bold"'),
        *(f'<path d="M{x_of(it)} {top}v{height}" stroke="#bbb"/>' for it in (0, 0.25, 0.5, 0.75, 1)),
    ]
    for row, step in enumerate(reversed(range(len(STEPS)))):
        share, y = shares[STEPS[step]], top + ROW * row
        parts += [
            text(12, y + 18, f"{step + 2} {ANIMALS[step + 1]} against {step + 1} {ANIMALS[step]}"),
            f'<rect x="{LEFT}" y="{y + 4}" width="{x_of(share.rate) - LEFT}" height="18" fill="#5aa983"/>',
            f'<path d="M{x_of(share.low)} {y + 13}H{x_of(share.high)}" stroke="#000" stroke-width="3"/>',
            text(x_of(1) + 8, y + 18, f"{share.rate:.1%}"),
        ]
    return parts


def chart() -> str:
    pitch = ROW * len(STEPS) + 34
    bottom = 44 + pitch * len(KITS)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 {bottom + 14}" '
        'font-family="sans-serif" font-size="14">',
        f'<rect width="660" height="{bottom + 14}" fill="#fbf6e9"/>',
        text(12, 24, "Rounds won against the level below, with 95% intervals."),
    ]
    for number, game in enumerate(KITS):
        parts += panel(game, 60 + pitch * number)
    parts += [text(x_of(it), bottom, f"{it:.0%}", 'text-anchor="middle"') for it in (0, 0.25, 0.5, 0.75, 1)]
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    for name in KITS:
        print(name, ratings(name))
    CHART.write_text(chart(), encoding="utf-8")
