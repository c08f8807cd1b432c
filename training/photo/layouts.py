"""Where tiles lie: in melds, loose, pushed together, or on a rack. Lengths are in widths of a tile."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from training.photo.dice import Dice

FACE_DOWN, STRANGER = -1, -2  # As numbers.
GRAIN = 8  # Cells to a tile's width, on the map of what is taken.


class Laid(NamedTuple):
    """A place is a complex number, and `turn` is the direction of the tile's top edge, of length 1."""

    number: int
    colour: int
    centre: complex
    turn: complex

    def corners(self, height: float, width: float = 1) -> list[complex]:
        """Clockwise from the top left."""
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [self.centre + self.turn * complex(x * width, y * height) / 2 for x, y in signs]


def _any_tile(dice: Dice, centre: complex, angle: float) -> Laid:
    number = dice.choices([*range(14), FACE_DOWN, STRANGER], [1] * 14 + [0.6, 0.35])[0]
    return Laid(number, dice.randrange(4), centre, cmath.rect(1, angle))


def _row(dice: Dice, start: complex, angle: float, count: int, tidiness: float) -> Iterator[Laid]:
    along, upside_down = 0.0, dice.choice([0, 0, 0, 0.3])
    for _ in range(count):
        centre = start + cmath.rect(1, angle) * complex(along, dice.gauss(0, tidiness))
        yield _any_tile(dice, centre, angle + dice.gauss(0, tidiness * 0.6) + math.pi * dice.chance(upside_down))
        along += 1.01 + abs(dice.gauss(0, tidiness * 2))


def on_a_table(dice: Dice, reach: float, height: float) -> list[Laid]:
    """Fill a square that goes `reach` each way from the origin."""
    longest, spread = dice.choice([1, 1, 5, 8, 13]), dice.choice([0.03, 0.2, 9, 9])
    taken, laid = np.zeros((int(2 * reach * GRAIN),) * 2, np.uint8), list[Laid]()
    for _ in range(int(dice.scale(25, 200) / longest**0.5)):
        start = complex(dice.uniform(-reach, reach), dice.uniform(-reach, reach)) * 0.9
        angle, tidiness = dice.gauss(0, spread), dice.scale(0.005, 0.07)
        block, lines = list[Laid](), dice.choice([1, 1, 1, 2, 3]) if longest > 1 else 1
        for line in range(lines):
            first = start + cmath.rect(1, angle) * complex(dice.uniform(-2, -1), line * (height + 0.02 + 2 * tidiness))
            block += _row(dice, first, angle, dice.randint(min(3, longest), longest), tidiness)
        wanted = np.zeros_like(taken)
        for tile in block:
            corners = [(it.real + reach, it.imag + reach) for it in tile.corners(height - 0.1, 0.9)]
            cv2.fillConvexPoly(wanted, (np.array(corners) * GRAIN).astype(np.int32), 1)
        if not (wanted & taken).any():
            taken |= wanted
            laid += block
    return laid


def on_a_rack(dice: Dice, height: float) -> list[Laid]:
    """Each shelf may hide the foot of the tiles on the shelf behind it."""
    step, full = height * dice.uniform(0.8, 1.25), dice.uniform(0.5, 1)
    shelves = [
        _row(dice, complex(dice.uniform(-7, -6), step * it), 0, 13, dice.scale(0.003, 0.03)) for it in (-1, 0, 1)
    ]
    return [tile for shelf in shelves[dice.randrange(2) :] for tile in shelf if dice.chance(full)]
