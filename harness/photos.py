"""Photos of a given table, drawn as the reader's training draws its own, though from other seeds."""

import io
import math
from collections.abc import Collection, Mapping, Sequence

from PIL import ExifTags, Image

from chevalet import tiles
from chevalet.photo.sightings import Sight
from chevalet.support.text import WEB
from training.photo import camera
from training.photo.dice import Dice
from training.photo.editions import Edition
from training.photo.layouts import Laid
from training.photo.scenes import lay
from training.photo.surfaces import plain, wood

TYPEFACE = str(WEB / "fonts" / "nunito.woff2")
GAP, MARGIN, HARSHNESS = 1.2, 1.8, 0.4
HUNDRED_TILES = " | ".join(
    [
        *(f"{colour}1-6 | {colour}7-13" for colour in "KRBO"),
        *(f"K{number} R{number} B{number} O{number}" for number in range(1, 13)),
    ]
)


def _laid(table: str, width: float, height: float, upside_down: Collection[int], dice: Dice) -> list[Laid]:
    """Put the rows in lines, as words are on a page."""
    laid, x, y = list[Laid](), 0.0, 0.0
    for row in tiles.Position.NOTATION.any_table(table, "typed"):
        if x and x + len(row) > width:
            x, y = 0, y + height + GAP / 2
        for tile in row:
            turn = complex(1, dice.gauss(0, 0.015)) * (-1 if len(laid) in upside_down else 1)
            laid.append(Laid(tile.number, max(tile.suit, 0), complex(x, y + dice.gauss(0, 0.02)), turn))
            x += 1.04
        x += GAP
    return laid


def drawn(
    table: str,
    seed: int = 0,
    size: tuple[int, int] = (1024, 768),
    degrees: float = 0,
    blur: float = 0.015,
    upside_down: Collection[int] = (),
) -> Image.Image:
    """The camera is turned by `degrees`, `blur` is in widths of a tile, and `upside_down` counts tiles from 0."""
    dice = Dice(f"test {seed}")
    edition = Edition(dice, [TYPEFACE])
    count = len(tiles.Position.NOTATION.any_table(table, "typed").pieces)
    laid = _laid(table, max(9, math.sqrt(count * 4.6)), edition.height, upside_down, dice)
    far = complex(*(max((getattr(it.centre, axis) for it in laid), default=0) for axis in ("real", "imag")))
    laid = [it._replace(centre=it.centre - far / 2) for it in laid]
    wide, high = max(far.real + 2 * MARGIN, 8), far.imag + 2 * MARGIN
    cosine, sine = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    tile = min(size[0] / (wide * cosine + high * sine), size[1] / (wide * sine + high * cosine))
    picture = (plain if seed % 2 else wood)(dice, size).astype("float32")
    lay(picture, laid, edition, camera.viewpoint(dice, size, tile, math.radians(12), math.radians(degrees)), dice)
    return Image.fromarray(camera.exposed(camera.lit(picture, dice, HARSHNESS), dice, blur * tile, HARSHNESS))


def sighting(tile: str | Mapping[str, float], centre: complex, turn: complex = 1, presence: float = 1) -> list[float]:
    """What the model would say of a tile 40 pixels wide. It may hesitate between numbers or between colours."""
    numbers, colours = [0.0] * 14, [0.0] * 4
    for code, chance in ({tile: 1.0} if isinstance(tile, str) else tile).items():
        numbers[int(code[1:] or 0)] += chance
        colours["KRBO".find(code[0])] += chance
    pose = [part for it in (centre, turn * 40, turn * 56j) for part in (it.real, it.imag)]
    return [*pose, presence, *numbers, *colours]


def sight(*lines: Sequence[str | Mapping[str, float] | float]) -> Sight:
    """What it would say of tiles in lines. A number is a gap, in widths."""
    figures = []
    for y, line in enumerate(lines):
        x = 100.0
        for it in line:
            if not isinstance(it, float | int):
                figures.append(sighting(it, complex(x, 100 + y * 90)))
            x += 40 * (it if isinstance(it, float | int) else 1)
    return Sight(1000, 1000, figures)


def saved(image: Image.Image, kind: str = "JPEG", **options: object) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def saved_sideways(image: Image.Image, kind: str = "JPEG") -> bytes:
    """As a phone saves it: on its side, with EXIF data that says to turn it."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), kind, exif=exif.tobytes())
