"""Real photos as the networks learn from them. Their labels do not say which way up a tile is, so the namer does."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch

from training.photo.dice import Array
from training.photo.fitting import as_input
from training.photo.labelled import Label
from training.photo.networks import Namer
from training.photo.samples import close_up, quarter_turned
from training.photo.scenes import Shot, pose_of


def _pose(outline: Array) -> Array:
    hull = cv2.convexHull(outline)
    corners = cv2.approxPolyN(hull, 4).reshape(4, 2) if len(hull) > 3 else cv2.boxPoints(cv2.minAreaRect(hull))
    pose = pose_of(corners)
    return pose if np.linalg.det(pose[1:]) > 0 else pose_of(corners[::-1])


def _upright(pixels: Array, pose: Array, number: int, namer: Namer) -> Array:
    turned = [quarter_turned(pose, it) for it in range(4)]
    with torch.no_grad():
        _, numbers, _, turns = (it.log_softmax(1) for it in namer(as_input([close_up(pixels, it) for it in turned])))
    return turned[int((turns[:, 0] + numbers[:, number]).argmax())]


def _is_whole(pixels: Array, pose: Array) -> bool:
    """Photos that were turned have black corners, so the photo ends where there is no light at all."""
    beyond = pose[0] + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.55 @ pose[1:]
    return all(min(x, y) >= 0 and max(x, y) < len(pixels) and pixels[y, x].max() > 3 for x, y in beyond.astype(int))


def shot_of(photo: Path, labels: Sequence[Label], namer: Namer) -> Shot:
    """The photo has to be square."""
    pixels = np.asarray(cv2.imread(str(photo), cv2.IMREAD_COLOR_RGB))
    poses = [_upright(pixels, _pose(it.outline * len(pixels) - 0.5), it.number, namer) for it in labels]
    whole = np.array([_is_whole(pixels, it) for it in poses], bool)
    numbers, colours = (np.array([it[at] for it in labels], int) for at in (0, 1))
    return Shot(pixels, np.array(poses, np.float32).reshape(-1, 3, 2), numbers, colours, whole)
