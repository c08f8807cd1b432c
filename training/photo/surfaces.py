"""What tiles lie on, and what else lies there."""

from collections.abc import Sequence

import cv2
import numpy as np

from training.photo.dice import Array, Dice, blend
from training.photo.typefaces import lettering

Size = tuple[int, int]
SCRIBBLES = ("Score", "12", "7", "+35", "-8", "10 4 13", "3", "Total 96", "A", "K", "Rummy", "5", "21", "9")


def wood(dice: Dice, size: Size) -> Array:
    rings = np.sin(dice.clouds(size, 2, dice.uniform(3, 12)) * dice.uniform(2, 12)) * dice.uniform(0, 0.12)
    fibres = dice.clouds(size, dice.scale(4, 30), dice.scale(60, 300)) * dice.uniform(0.02, 0.14)
    knots = np.clip(dice.clouds(size, 14, 20) - 2, 0, 0.7) * dice.chance(0.5)
    return np.asarray(np.multiply.outer(1 + rings + fibres - knots, dice.colour((10, 42), (0.2, 0.8), (0.25, 0.95))))


def cloth(dice: Dice, size: Size) -> Array:
    threads = dice.scale(50, 300)
    weave = dice.clouds(size, threads, threads / dice.scale(1, 12)) + dice.clouds(size, threads / 2, threads) * 0.7
    colour = dice.colour(saturation=(0, dice.choice([0.15, 0.9])), value=(0.2, 0.9))
    return np.multiply.outer(1 + weave * dice.scale(0.02, 0.35), colour)


def rough(dice: Dice, size: Size) -> Array:
    """Wicker, wool or a carpet: lumps of several sizes, with dark gaps between them."""
    bumps, stretch = dice.scale(10, 60), dice.scale(1, 3)
    lumps = sum(abs(dice.clouds(size, bumps * it, bumps * it * stretch)) ** 0.6 / it for it in (1, 2, 4))
    shades = dice.colour(saturation=(0, 0.3), value=(0, 0.5)), dice.colour((20, 230), (0, 0.25), (0.6, 1))
    return np.asarray(shades[0] + np.multiply.outer(lumps / 1.8, shades[1] - shades[0]))


def stone(dice: Dice, size: Size) -> Array:
    field = dice.clouds(size, 2, 3) + 0.2 * dice.clouds(size, 14, 14) + 0.04 * dice.clouds(size, 70, 70)
    veins = np.exp(-np.abs(field) * dice.scale(8, 60)) * dice.uniform(0, 0.7)
    return np.multiply.outer(1 - veins, dice.colour((20, 240), (0, 0.12), (0.55, 1)))


def checks(dice: Dice, size: Size) -> Array:
    period, share = dice.scale(12, 130), dice.uniform(0.06, 0.6)
    across, down = ((np.arange(it) / period % 1 < share).astype(np.float32) / 2 for it in size)
    picture: Array = np.full((size[1], size[0], 3), dice.colour(saturation=(0, 0.25), value=(0.6, 1)))
    blend(picture, dice.colour(), down[:, None] + across * dice.chance(0.7))
    return picture


def flowers(dice: Dice, size: Size) -> Array:
    picture: Array = np.full((size[1], size[0], 3), dice.colour(saturation=(0, 0.4), value=(0.4, 1)))
    bumps = dice.scale(6, 45)
    for _ in range(dice.randint(1, 3)):
        blend(picture, dice.colour(), np.clip((dice.clouds(size, bumps, bumps) - dice.uniform(0.5, 1.5)) * 8, 0, 1))
    return picture


def plain(dice: Dice, size: Size) -> Array:
    colour = dice.colour() if dice.chance(0.5) else dice.colour((25, 60), (0, 0.25), (0.6, 1))
    return np.multiply.outer(1 + dice.clouds(size, 200, 200) * dice.uniform(0, 0.03), colour)


KINDS = (wood, wood, cloth, cloth, cloth, rough, rough, stone, checks, flowers, plain, plain)


def _litter(picture: Array, dice: Dice, typefaces: Sequence[str]) -> None:
    """Add a saucer, a pencil, a paper or some writing."""
    height, width = picture.shape[:2]
    x, y, kind = dice.randrange(width), dice.randrange(height), dice.randrange(5)
    colour = dice.colour() if dice.chance(0.6) else dice.colour(saturation=(0, 0.1), value=(0.8, 1))
    if kind == 0:
        axes = (int(dice.scale(6, 90)), int(dice.scale(6, 90)))
        cv2.ellipse(picture, (x, y), axes, dice.uniform(0, 180), 0, 360, colour.tolist(), dice.choice([-1, -1, 3, 8]))
    elif kind == 1:
        cv2.line(picture, (x, y), (dice.randrange(width), dice.randrange(height)), colour.tolist(), dice.randint(1, 14))
    elif kind == 2:
        box = cv2.boxPoints(((x, y), (dice.scale(20, 300), dice.scale(20, 300)), dice.uniform(0, 180)))
        cv2.fillPoly(picture, [box.astype(np.int32)], colour.tolist())
    else:
        zoom = dice.scale(0.15, 0.9)
        cover = cv2.resize(lettering(dice.choice(typefaces), dice.choice(SCRIBBLES)), None, fx=zoom, fy=zoom)
        spot = picture[y : y + cover.shape[0], x : x + cover.shape[1]]
        blend(spot, dice.colour(value=(0, 0.8)), cover[: spot.shape[0], : spot.shape[1]] / np.float32(255))


def surface(dice: Dice, size: Size, typefaces: Sequence[str]) -> Array:
    picture = dice.choice(KINDS)(dice, size).astype(np.float32)
    for _ in range(dice.choice([0, 0, 3, 8, 20])):
        _litter(picture, dice, typefaces)
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), dice.uniform(0, 360), max(1, dice.scale(0.4, 3)))
    return cv2.warpAffine(picture, turn, size, borderMode=cv2.BORDER_REFLECT)
