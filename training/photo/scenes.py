"""Drawn photos of tiles, with what is in them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from training.photo import camera, layouts
from training.photo.dice import Array, Dice, blend
from training.photo.editions import Edition
from training.photo.layouts import FACE_DOWN, STRANGER, Laid
from training.photo.surfaces import surface

SIDE = 512
TILE = 50  # The usual width of a tile as it is drawn, in pixels.


@dataclass(frozen=True)
class Shot:
    """A photo and its tiles. A pose is a tile's centre, then its top edge and its left edge as vectors, in pixels.

    A joker's number is 0, and a tile that shows no number has a negative one. A tile that is not `whole` is cut by
    the edge of the photo.
    """

    pixels: Array
    poses: Array
    numbers: Array
    colours: Array
    whole: Array


def pose_of(corners: Array) -> Array:
    """The corners go clockwise from the top left."""
    a, b, c, d = corners
    return np.array([(a + b + c + d) / 4, (b - a + c - d) / 2, (d - a + c - b) / 2], np.float32)


def _seen(view: Array, points: Sequence[complex]) -> Array:
    return np.asarray(cv2.perspectiveTransform(np.array([[(it.real, it.imag) for it in points]], np.float32), view)[0])


def _fill(picture: Array, corners: Array, colour: Sequence[float]) -> None:
    cv2.fillConvexPoly(picture, (cv2.convexHull(corners) * 16).astype(np.int32), colour, cv2.LINE_AA, 4)


def _paste(picture: Array, face: Array, outline: Array, corners: Array) -> None:
    left, top = np.maximum(corners.min(0).astype(int) - 1, 0)
    right, bottom = np.maximum(corners.max(0).astype(int) + 2, 0)
    if (spot := picture[top:bottom, left:right]).size:
        height, width = outline.shape
        source = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - 0.5
        warp = cv2.getPerspectiveTransform(source, (corners - (left, top)).astype(np.float32))
        size = (spot.shape[1], spot.shape[0])
        warped = cv2.warpPerspective(face, warp, size, borderMode=cv2.BORDER_REPLICATE)
        blend(spot, warped, cv2.warpPerspective(outline, warp, size))


def lay(picture: Array, tiles: Sequence[Laid], edition: Edition, view: Array, dice: Dice) -> Array:
    """Draw tiles with their shadows and their sides, and return their poses."""
    corners = [_seen(view, it.corners(edition.height)) for it in tiles]
    unit = float(np.linalg.norm(np.diff(_seen(view, [0, 1]), axis=0)))
    side = np.array([dice.gauss(0, 0.4), dice.gauss(0, 0.4)], np.float32) * edition.thickness * unit
    cast = side + np.array([dice.gauss(0, 0.08), dice.gauss(0, 0.08)], np.float32) * unit
    shadow = np.zeros(picture.shape[:2], np.uint8)
    for it in corners:
        _fill(shadow, np.concatenate([it, it + cast]), [255])
    soft = cv2.blur(shadow, (2 + int(unit * dice.uniform(0.02, 0.25)),) * 2)
    picture *= 1 - soft[..., None] * np.float32(dice.uniform(0.1, 0.7) / 255)
    flank = (edition.body * dice.uniform(0.5, 0.95)).tolist()
    for it in corners:
        inner = it + (it.mean(0) - it) * 0.05
        _fill(picture, np.concatenate([inner, inner + side]), flank)
    for tile, it in zip(tiles, corners, strict=True):
        other = {FACE_DOWN: edition.back, STRANGER: edition.stranger}.get(tile.number)
        _paste(picture, other() if other else edition.face(tile.number, tile.colour), edition.outline, it)
    return np.array([pose_of(it) for it in corners], np.float32).reshape(-1, 3, 2)


def _rack(picture: Array, view: Array, dice: Dice) -> None:
    colour = dice.colour(value=(0.03, 0.2)) if dice.chance(0.5) else dice.colour()
    for top, bottom in ((-2.5, 2.5), (-0.7, -0.55), (0.7, 0.85), (2.2, 2.5)):
        outline = _seen(view, [complex(x, y) for x in (-7.5, 7.5) for y in (top, bottom)])
        _fill(picture, outline, (colour * dice.uniform(0.6, 1.3)).tolist())


def any_scene(seed: str, typefaces: Sequence[str]) -> Shot:
    """A small part of a table or a rack. A few are too blurred to read, so that the reader learns to say so."""
    dice, size = Dice(seed), (SIDE, SIDE)
    edition, picture = Edition(dice, typefaces), surface(dice, size, typefaces)
    tile = TILE * dice.uniform(0.85, 1.15)
    view = camera.viewpoint(dice, size, tile, math.radians(dice.triangular(0, 58, 10)), dice.uniform(0, math.tau))
    if dice.chance(0.15):
        _rack(picture, view, dice)
        tiles = layouts.on_a_rack(dice, edition.height)
    else:
        tiles = layouts.on_a_table(dice, SIDE / tile * 0.6, edition.height)
    tiles = [it for it in tiles if abs(_seen(view, [it.centre]) - SIDE / 2).max() < SIDE / 2 + tile]
    poses = lay(picture, tiles, edition, view, dice)
    zoom = min(1, dice.scale(0.36, 1.4))
    picture = cv2.resize(camera.lit(picture, dice, 1), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    blur = tile * zoom * (dice.uniform(0.05, 0.13) if dice.chance(0.03) else dice.scale(0.005, 0.04))
    poses *= zoom
    poses[:, 0] -= (1 - zoom) / 2
    digits = poses[:, 0] - poses[:, 2] * 0.12
    whole = abs(digits - len(picture) / 2).max(1) < len(picture) / 2 - tile * zoom * 0.2
    numbers, colours = (np.array([it[at] for it in tiles], int) for at in (0, 1))
    return Shot(camera.exposed(picture, dice, blur, 1), poses, numbers, colours, whole)
