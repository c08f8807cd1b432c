"""What the light and a phone do to a scene."""

import math

import cv2
import numpy as np

from training.photo.dice import Array, Dice, blend


def viewpoint(dice: Dice, size: tuple[int, int], tile: float, tilt: float, roll: float) -> Array:
    """Return the homography from the table to the picture, in whose middle a tile is `tile` pixels wide."""

    def turned(angle: float) -> Array:
        return np.array([[math.cos(angle), -math.sin(angle), 0], [math.sin(angle), math.cos(angle), 0], [0, 0, 1]])

    distance = max(size) / tile * dice.uniform(1.2, 3)
    leaning = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, -math.sin(tilt) / distance, 1]])
    framing = np.array([[tile, 0, size[0] / 2], [0, tile, size[1] / 2], [0, 0, 1]])
    side = dice.gauss(0, 0.7)
    homography: Array = framing @ turned(roll - side) @ leaning @ turned(side)
    return homography


def lit(picture: Array, dice: Dice, harshness: float) -> Array:
    """Light a picture with a warm or a cold lamp, unevenly, with a shadow and a glare."""
    size = (picture.shape[1], picture.shape[0])
    small = (size[0] // 4, size[1] // 4)
    warmth, green = dice.triangular(-0.3, 0.6, 0) * harshness, dice.gauss(0, 0.035) * harshness
    lamp = np.exp(np.array([warmth * 0.45, green, -warmth], np.float32))
    light = np.multiply.outer(np.exp(dice.clouds(small, 1, 1) * dice.uniform(0, 0.2) * harshness), lamp / lamp.max())
    light *= dice.triangular(0.4, 1.3, 0.95) ** harshness
    if dice.chance(0.45):
        edge = np.clip((dice.clouds(small, 2, 2) - 0.3) * dice.scale(1, 15), 0, 1)
        blend(light, light * dice.colour((200, 400), (0, 0.15), (0.35, 0.8)), edge * harshness)
    picture = np.asarray(picture * cv2.resize(light, size))
    if dice.chance(0.35):
        glare = np.clip(dice.clouds(small, 3, 3) - 0.5, 0, 1) * dice.uniform(0.1, 0.6) * harshness
        blend(picture, lamp / lamp.max(), cv2.resize(glare, size))
    return picture


def exposed(picture: Array, dice: Dice, blur: float, harshness: float) -> Array:
    """Return a picture's bytes as a phone would save them. `blur` is in pixels, and comes of the lens or the hand."""
    if dice.chance(0.3) and blur > 0.7:
        reach = round(blur * 1.7)
        streak = np.zeros((2 * reach + 1,) * 2, np.float32)
        cv2.line(streak, (0, (end := dice.randint(0, 2 * reach))), (2 * reach, 2 * reach - end), 1)
        picture = cv2.filter2D(picture, -1, (streak.T if dice.chance(0.5) else streak) / streak.sum())
    else:
        picture = cv2.GaussianBlur(picture, (0, 0), blur)
    if dice.chance(0.4):
        picture = picture + (picture - cv2.GaussianBlur(picture, (0, 0), dice.uniform(1, 3))) * dice.uniform(0.2, 1)
    vivid = dice.uniform(0.7, 1.25) ** harshness
    picture = np.asarray(cv2.transform(picture, np.eye(3) * vivid + (1 - vivid) / 3), np.float32)
    picture += dice.grain(*picture.shape[:2], 1) * (dice.scale(0.002, 0.03) * harshness)
    curve = np.linspace(0, 1, 256) ** (dice.scale(0.75, 1.4) ** harshness)
    pixels = cv2.LUT(cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255), (curve * 255).astype(np.uint8))
    _, saved = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, dice.randint(55, 95)])
    return np.asarray(cv2.imdecode(saved, cv2.IMREAD_COLOR_RGB))
