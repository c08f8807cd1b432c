"""What the two networks learn from, cut out of photos at random."""

import math

import cv2
import numpy as np

from training.photo.dice import Array, Dice
from training.photo.editions import JOKER
from training.photo.scenes import Shot

WINDOW, CELL, PLACED = 128, 4, 8
USUAL = 24  # The width of a tile, in pixels, in the middle of those that the finder looks for.
CLOSE_UP, MARGINS = (48, 64), (1.4, 1.25)  # In pixels, and as shares of the tile's sides.
NAMED = [2, 14, 4, 4]  # Whether it is a tile, its number, its colour, and how many quarter turns it is from upright.
UNKNOWN = -100  # The label that PyTorch skips.


def widths(poses: Array) -> Array:
    """How wide tiles would be if they had their area and the usual shape."""
    return np.asarray(np.sqrt(abs(np.linalg.det(poses[:, 1:])) / 1.4))


def quarter_turned(pose: Array, turns: int) -> Array:
    for _ in range(turns):
        pose = np.array([pose[0], pose[2], -pose[1]])
    return pose


def _window(shot: Shot, dice: Dice) -> tuple[Array, Array]:
    """Return a part of a photo, and the poses of all the photo's tiles as seen from it."""
    wanted = dice.choices([dice.scale(11, 48), dice.scale(44, 150), dice.scale(4, 10)], [73, 22, 5])[0]
    zoom = wanted / (np.median(widths(shot.poses)) if len(shot.poses) else dice.scale(20, 100))
    shrunk = 1 / max(1, round(0.9 / zoom))  # Shrinking by a whole number is much faster.
    pixels = cv2.resize(shot.pixels, None, fx=shrunk, fy=shrunk, interpolation=cv2.INTER_AREA)
    poses = shot.poses * shrunk
    poses[:, 0] -= (1 - shrunk) / 2
    middle = np.array([dice.uniform(0.2, 0.8) * len(pixels) for _ in "xy"])
    if len(poses) and dice.chance(0.6):
        middle = (dice.choice(poses)[0] * 3 + middle) / 4
    warp = cv2.getRotationMatrix2D(middle.tolist(), dice.uniform(0, 360), float(zoom / shrunk))
    warp[:, 2] += WINDOW / 2 - middle
    poses = poses @ warp[:, :2].T
    poses[:, 0] += warp[:, 2]
    return cv2.warpAffine(pixels, warp, (WINDOW, WINDOW)), poses


def finder_sample(shot: Shot, dice: Dice) -> tuple[Array, Array]:
    """Return a picture, and a grid with a cell for each four pixels. Its channels are:

    how near a tile's centre is; the way to that centre; the logarithms of the tile's width and height; its lean; the
    cosine and sine of twice its angle, which are the same upside down; and last whether the cell is to be learnt from.
    """
    pixels, poses = _window(shot, dice)
    grid = np.zeros((PLACED + 1, WINDOW // CELL, WINDOW // CELL), np.float32)
    grid[-1] = 1
    sizes = widths(poses)
    off_centre = abs(poses[:, 0] - WINDOW / 2).max(1)
    near = (shot.numbers >= 0) & (sizes > 9) & (sizes < 72) & (off_centre < WINDOW / 2 + sizes)
    if not near.any():
        return pixels, grid
    is_sought = (shot.whole & (sizes > 12) & (off_centre < WINDOW / 2 - sizes / 5))[near]
    # Large tiles fade out, and are not merely left unjudged: the finder would take each half of one for a tile.
    poses, strengths = poses[near].astype(np.float32), np.minimum((72 - sizes[near]) / 20, 1)
    cells = np.stack(np.meshgrid(*[np.arange(0, WINDOW, CELL, dtype=np.float32) + 1.5] * 2), -1).reshape(-1, 2)
    ways = poses[:, None, 0] - cells
    distances = np.square(ways @ np.linalg.inv(poses[:, 1:])) @ np.ones(2, np.float32)
    nearest, every = distances.argmin(0), np.arange(len(cells))
    heat = np.exp(distances[nearest, every] / (-2 * 0.22**2)) * strengths[nearest]
    across = poses[nearest, 1, 0] + 1j * poses[nearest, 1, 1]
    heading = across / abs(across)
    down = (poses[nearest, 2, 0] + 1j * poses[nearest, 2, 1]) / heading
    channels = [heat, *ways[nearest, every].T / 8, np.log(abs(across) / USUAL), np.log(abs(down.imag) / USUAL)]
    channels += [down.real / down.imag, (heading**2).real, (heading**2).imag, is_sought[nearest] | (heat < 0.03)]
    return pixels, np.array(channels, np.float32).reshape(grid.shape)


def close_up(pixels: Array, pose: Array) -> Array:
    axes = pose[1:].T * MARGINS / CLOSE_UP
    warp = np.column_stack([axes, pose[0] - axes @ (np.array(CLOSE_UP) - 1) / 2])
    return cv2.warpAffine(pixels, warp, CLOSE_UP, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def _shaken(pose: Array, dice: Dice) -> Array:
    """A pose as far out as the finder may be."""
    error = dice.scale(0.02, 0.09)
    angle = dice.gauss(0, error * 2)
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    bend = np.eye(2) * math.exp(dice.gauss(0, error)) + [[dice.gauss(0, error * 0.8) for _ in "xy"] for _ in "xy"]
    return np.array([pose[0] + [dice.gauss(0, error), dice.gauss(0, error)] @ pose[1:], *(bend @ pose[1:] @ turn)])


def _no_tile(shot: Shot, dice: Dice) -> Array:
    """A pose between two tiles, on the table, or much too small or too large."""
    numbered = shot.poses[shot.numbers >= 0]
    while True:
        pose = np.array([(0, 0), (30, 0), (0, 42)], np.float32) if not len(shot.poses) else dice.choice(shot.poses)
        pose = _shaken(quarter_turned(pose, dice.choice([0, 0, 1, 2, 2, 3])), dice)
        if len(shot.poses) and dice.chance(0.35):
            pose[0] += [dice.uniform(-0.8, 0.8), dice.uniform(-0.8, 0.8)] @ pose[1:]
        else:
            pose[0] = [dice.uniform(0, len(shot.pixels)) for _ in "xy"]
        if dice.chance(0.35):
            pose[1:] *= dice.choice([dice.uniform(0.15, 0.5), dice.uniform(2, 3.5)])
            return pose
        within = (pose[0] - numbered[:, None, 0]) @ np.linalg.inv(numbered[:, 1:])
        if (abs(within).max((1, 2)) > 0.36).all():
            return pose


def namer_sample(shot: Shot, dice: Dice) -> tuple[Array, Array]:
    """Return a close-up and its four labels."""
    digits = shot.poses[:, 0] - shot.poses[:, 2] * 0.12
    inside = np.flatnonzero(abs(digits - len(shot.pixels) / 2).max(1) < len(shot.pixels) / 2)
    if not len(inside) or dice.chance(0.22):
        return close_up(shot.pixels, _no_tile(shot, dice)), np.array([0, UNKNOWN, UNKNOWN, UNKNOWN])
    at, turns = dice.choice(inside), dice.choices(range(4), [47, 3, 47, 3])[0]
    pixels = close_up(shot.pixels, _shaken(quarter_turned(shot.poses[at], turns), dice))
    if (number := shot.numbers[at]) < 0:
        return pixels, np.array([0 if shot.whole[at] else UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN])
    return pixels, np.array([1, number, UNKNOWN if number == JOKER else shot.colours[at], turns])
