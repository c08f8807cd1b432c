"""Made-up editions of the game, each with its own proportions, typeface, inks and joker."""

from collections.abc import Sequence

import cv2
import numpy as np

from training.photo import emblems
from training.photo.dice import Array, Dice, blend
from training.photo.typefaces import lettering

WIDTH = 64  # Of a face, in pixels.
JOKER = 0  # As a number.
BRANDS = ("Rummy", "RUMMY", "Rami", "Original", "Classic", "Rummy Club")


def _inks(dice: Dice) -> list[Array]:
    """Black, red, blue and orange. Blue goes from turquoise to navy, and orange as far as yellow."""
    return [
        dice.colour(saturation=(0, 0.25), value=(0.03, 0.22)),
        dice.colour((-16, 7), (0.72, 1), (0.55, 0.95)),
        dice.colour((183, 230), (0.65, 1), (0.42, 0.9)),
        dice.colour((21, 40) if dice.chance(0.7) else (38, 52), (0.62, 1), (0.82, 1)),
    ]


class Edition:
    """Lengths are in widths of a tile, and are measured from its top."""

    def __init__(self, dice: Dice, typefaces: Sequence[str]) -> None:
        self._dice, self._typeface = dice, dice.choice(typefaces)
        self.height, self.thickness = dice.uniform(1.25, 1.55), dice.uniform(0.08, 0.28)
        self.body = dice.colour((30, 58), (0, 0.22) if dice.chance(0.7) else (0.2, 0.42), (0.85, 1))
        self._inks, self._joker = _inks(dice), emblems.joker(dice)
        self._digits = dice.uniform(0.36, 0.58) if dice.chance(0.6) else dice.uniform(0.55, 0.9)
        is_centred = dice.chance(0.12)
        highest = self._digits / 2 + 0.1
        self._level = self.height / 2 if is_centred else dice.uniform(highest, max(highest, self.height * 0.39))
        self._is_underlined = is_centred or dice.chance(0.15)
        self._widest, self._stretch = dice.uniform(0.58, 0.86), dice.uniform(0.8, 1.15)
        self._widest = max(self._widest, min(0.86, self._digits * 1.1))
        self._bold = dice.choice([1, 1, 1, 3, 4, 6])
        self._joker_size = dice.uniform(0.55, 0.84)
        self._below = (self._level + self._digits / 2 + self.height) / 2
        has_room = self.height - self._below > 0.2
        self._sign = emblems.sign(dice) if has_room and dice.chance(0.3) else None
        self._sign_size, self._relief = dice.uniform(0.12, 0.3), dice.uniform(0, 0.3)
        self.outline = self._outline(dice.randint(1, 9))
        self._blank = self._moulded()
        if has_room and self._sign is None and dice.chance(0.6):
            brand, tone = lettering(dice.choice(typefaces), dice.choice(BRANDS)), dice.choice([0.9, 0.85, 0.75, 0.3])
            self._print(self._blank, brand, self.body * tone, self._below + 0.05, dice.uniform(0.5, 0.75), 0.13)

    def _outline(self, radius: int) -> Array:
        mask = np.zeros((round(WIDTH * self.height), WIDTH), np.uint8)
        mask[radius:-radius, radius:-radius] = 255
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
        return cv2.dilate(mask, disc).astype(np.float32) / 255

    def _moulded(self) -> Array:
        """A face with no ink, whose bevel, hollow or frame shows by its shading."""
        dice = self._dice
        depth = np.pad(self.outline, 4)
        if dice.chance(0.55):
            level = self._level if dice.chance(0.5) else self.height - dice.uniform(0.35, 0.5)
            cv2.circle(
                depth, (WIDTH // 2 + 4, int(level * WIDTH) + 4), dice.randint(15, 28), dice.uniform(0.2, 0.9), -1
            )
        if dice.chance(0.35):
            depth[(inset := dice.randint(8, 12)) : -inset, inset:-inset] -= dice.uniform(0.1, 0.5)
        depth = cv2.GaussianBlur(depth, (0, 0), dice.uniform(0.7, 2.2))
        down, across = np.gradient(depth)
        shade = (
            1 + dice.gauss(0, 0.6) * down + dice.gauss(0, 0.6) * across - dice.uniform(0, 0.9) * np.hypot(down, across)
        )
        shade -= dice.uniform(0, 0.12) * (1 - depth)
        face: Array = (shade[4:-4, 4:-4, None] * self.body).astype(np.float32)
        return face

    def _print(self, face: Array, mask: Array, ink: Array, level: float, width: float, height: float) -> None:
        across, down = max(2, round(width * WIDTH)), max(2, round(height * WIDTH))
        cover = cv2.resize(mask, (across, down), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        left, top = (face.shape[1] - across) // 2, min(max(1, round(level * WIDTH - down / 2)), len(face) - down)
        spot = face[top : top + down, left : left + across]
        blend(spot, ink, cover)
        spot[1:] += np.diff(cover, axis=0)[..., None] * self._relief * 0.5

    def _write(self, face: Array, text: str, ink: Array) -> None:
        mask = cv2.dilate(np.pad(lettering(self._typeface, text), 2), np.ones((self._bold, self._bold), np.uint8))
        width = min(self._widest, self._digits * self._stretch * mask.shape[1] / mask.shape[0])
        self._print(face, mask, ink, self._level, width, self._digits)
        if text in ("6", "9") and self._is_underlined:
            self._print(face, np.full((2, 2), 255, np.uint8), ink, self._level + self._digits / 2 + 0.07, width, 0.06)

    def face(self, number: int, colour: int) -> Array:
        dice, face = self._dice, self._blank.copy()
        ink = self._inks[colour] + (self.body - self._inks[colour]) * dice.uniform(0, 0.12)
        if number == JOKER:
            size = self._joker_size
            self._print(face, self._joker, ink, max(self._level, size / 2 + 0.08), size, size)
        else:
            self._write(face, str(number), ink)
        if self._sign is not None:
            self._print(face, self._sign, ink, self._below, self._sign_size, self._sign_size)
        return face * dice.uniform(0.96, 1.03)

    def back(self) -> Array:
        """A tile that lies face down. Some backs bear a name."""
        face = np.ones_like(self._blank) * self.body
        if self._bold > 1:
            self._print(face, lettering(self._typeface, BRANDS[self._bold - 1]), self.body * 0.6, 0.7, 0.75, 0.16)
        return face

    def stranger(self) -> Array:
        """A piece of another game: a letter that looks like no digit, or a card."""
        dice, face = self._dice, self._blank.copy()
        if dice.chance(0.4):
            self._write(face, dice.choice("ACFHKMNPRUVWXY"), dice.choice(self._inks))
            return face
        ink, pip = dice.choice(self._inks[:2]), emblems.sign(dice)
        self._print(face[:, :14], lettering(self._typeface, dice.choice("23456789AK")), ink, 0.15, 0.13, 0.17)
        for column in dice.choice([[face], [face[:, 12:32], face[:, 32:52]]]):
            for level in np.linspace(0.3, self.height - 0.3, dice.randint(2, 4)):
                self._print(column, pip, ink, level, 0.2, 0.2)
        return np.minimum(face, face[::-1, ::-1])
