"""Real photos with their labels: `images/`, `labels/` with a polygon for each tile, and `classes.txt` above them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.photo.dice import Array

COLOURS = ("black", "red", "blue", "orange")


class Label(NamedTuple):
    """A joker's number is 0. The outline is in fractions of the photo."""

    number: int
    colour: int
    outline: Array


def _label(line: str, classes: list[str]) -> Label:
    index, *figures = line.split()
    points = np.array(figures, np.float32).reshape(-1, 2)
    if len(points) == 2:  # A box, by its centre and its size.
        points = points[0] + points[1] * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32) / 2
    colour, _, number = classes[int(index)].partition("_")
    return Label(int(number), COLOURS.index(colour), points) if number else Label(0, 0, points)


def labelled(folder: Path) -> Iterator[tuple[Path, list[Label]]]:
    classes = (folder.parent / "classes.txt").read_text().split()
    for photo in sorted((folder / "images").iterdir()):
        lines = (folder / "labels" / f"{photo.stem}.txt").read_text().splitlines()
        yield photo, [_label(it, classes) for it in lines if it.strip()]
