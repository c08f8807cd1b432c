"""Random choices, and the kinds of array that drawings are made of."""

import colorsys
import math
import random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# Pictures are rows of red, green and blue from 0 to 1. OpenCV's own types say no more than this.
Array = NDArray[Any]


class Dice(random.Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def scale(self, least: float, most: float) -> float:
        """A number that is as likely to be twice another as half of it."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def colour(
        self,
        hue: tuple[float, float] = (0, 360),
        saturation: tuple[float, float] = (0, 0.9),
        value: tuple[float, float] = (0.05, 1),
    ) -> Array:
        drawn = colorsys.hsv_to_rgb(self.uniform(*hue) / 360 % 1, self.uniform(*saturation), self.uniform(*value))
        return np.array(drawn, np.float32)

    def grain(self, *shape: int) -> Array:
        return np.random.default_rng(self.getrandbits(32)).standard_normal(shape, np.float32)

    def clouds(self, size: tuple[int, int], across: float, down: float) -> Array:
        """Smooth noise of a width and a height, with about so many bumps each way."""
        return cv2.resize(self.grain(int(down) + 2, int(across) + 2), size, interpolation=cv2.INTER_CUBIC)


def blend(under: Array, over: Array, cover: Array) -> None:
    """Paint a colour or a picture over another, as thickly as `cover` says."""
    under += (over - under) * cover[..., None]
