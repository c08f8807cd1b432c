"""What is printed on tiles apart from numbers: jokers, and the small signs under the digits."""

import math

import cv2
import numpy as np

from training.photo.dice import Array, Dice

SIDE, MIDDLE = 200, 100


def _star(points: int, inner: float, outer: float) -> Array:
    turns, radii = np.arange(2 * points) * math.pi / points, np.tile([outer, inner], points)
    return np.asarray(MIDDLE + np.stack([np.sin(turns), -np.cos(turns)], 1) * radii[:, None], np.int32)


def _trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


def sign(dice: Dice) -> Array:
    """A dot, a ring, a heart, a star or a polygon."""
    mask, kind = np.zeros((SIDE, SIDE), np.uint8), dice.randrange(5)
    if kind < 2:
        cv2.circle(mask, (MIDDLE, MIDDLE), 70, 255, 25 if kind else -1)
    elif kind == 2:
        for x in (65, 135):
            cv2.circle(mask, (x, 70), 40, 255, -1)
        cv2.fillPoly(mask, [np.array([(30, 90), (170, 90), (100, 180)])], 255)
    else:
        cv2.fillPoly(mask, [_star(dice.randint(2, 6), dice.uniform(35, 75), 90)], 255)
    return _trimmed(mask)


def _features(mask: Array, radius: int, ink: int, dice: Dice) -> None:
    def arc(x: float, y: float, wide: float, high: float, start: int, end: int, is_filled: bool = False) -> None:
        centre, axes = (int(MIDDLE + x * radius), int(MIDDLE + y * radius)), (int(wide * radius), int(high * radius))
        cv2.ellipse(mask, centre, axes, 0, start, end, ink, -1 if is_filled else line)

    line, apart, level = dice.randint(4, 11), dice.uniform(0.3, 0.45), dice.uniform(-0.35, -0.12)
    eye = (dice.uniform(0.08, 0.24), dice.uniform(0.07, 0.18), dice.choice([0, 0, 180]), 360, dice.chance(0.6))
    has_brows, has_cheeks = dice.chance(0.6), dice.chance(0.4)
    for side in (-1, 1):
        arc(side * apart, level, *eye)
        if has_brows:
            arc(side * apart, level - 0.13, 0.27, 0.2, 200, 340)
        if has_cheeks:
            arc(side * 0.58, 0.25, 0.16, 0.14, 150, 390)
    if dice.chance(0.7):
        arc(0, 0.08, dice.uniform(0.08, 0.2), dice.uniform(0.08, 0.2), 0, dice.choice([180, 360]), dice.chance(0.4))
    arc(0, dice.uniform(0.2, 0.42), dice.uniform(0.3, 0.6), dice.uniform(0.15, 0.4), 5, 175, dice.chance(0.4))


def joker(dice: Dice) -> Array:
    """A face, as a moon, a sun or a jester, or else a star."""
    mask, kind = np.zeros((SIDE, SIDE), np.uint8), dice.choices(["moon", "sun", "jester", "star"], [5, 2, 2, 1])[0]
    line, radius = dice.randint(4, 12), 90 if kind == "moon" else dice.randint(48, 66)
    if kind in ("sun", "star"):
        rays = _star(dice.randint(8, 16), radius, 95) if kind == "sun" else _star(dice.randint(5, 8), 42, 95)
        cv2.drawContours(mask, [rays], 0, 255, dice.choice([-1, line]))
    if kind == "jester":
        for tip in ((12, dice.randint(20, 80)), (MIDDLE, 10), (188, dice.randint(20, 80))):
            cv2.drawContours(mask, [np.array([tip, (65, 75), (135, 75)])], 0, 255, dice.choice([-1, line]))
            cv2.circle(mask, tip, 9, 255, -1)
        cv2.fillPoly(mask, [_star(7, 25, 50) + np.array([0, 48], np.int32)], 255)
    if kind != "star":
        is_solid = dice.chance(0.15)
        cv2.circle(mask, (MIDDLE, MIDDLE), radius, 255 * is_solid, -1)
        if dice.chance(0.9):
            cv2.circle(mask, (MIDDLE, MIDDLE), radius, 255, line)
        _features(mask, radius, 255 * (not is_solid), dice)
    return _trimmed(mask)
