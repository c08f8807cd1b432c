"""How well and how fast photos are read: python -m benchmarks.photo FOLDER [--model FILE]

The folder has real photos and their labels, as `training/photo/labelled.py` reads them.
"""

import argparse
import io
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import cv2
import numpy as np
from PIL import Image

from benchmarks.timing import against, seconds, typical
from chevalet import MalformedInput, photo, tiles
from chevalet.photo.eye import MODEL, look
from chevalet.photo.pictures import opened
from chevalet.photo.reading import reading_of
from harness.photos import HUNDRED_TILES, drawn, saved
from training.photo.labelled import Label, labelled


def outcomes(seen: Sequence[photo.SeenTile], labels: Sequence[Label]) -> Counter[str]:
    """A label goes with the reading whose centre is deepest inside its outline."""
    counts, left = Counter[str](), list(seen)
    for label in labels:
        depths = [cv2.pointPolygonTest(label.outline, np.mean(it.corners, 0).tolist(), True) for it in left]
        if max(depths, default=-1) < 0:
            counts.update(["missed", "unmarked"])
            continue
        found = left.pop(depths.index(max(depths)))
        is_right = found.tile.number == label.number and (found.tile.is_joker or found.tile.suit == label.colour)
        counts.update(["right"] if is_right else ["misread"] if found.doubt else ["misread", "unmarked"])
    counts.update(invented=len(left), unmarked=sum(not it.doubt for it in left))
    counts.update(doubtful=sum(bool(it.doubt) for it in seen))
    return counts


def accuracy(folder: Path, model: Path) -> None:
    photos = []
    for path, labels in labelled(folder):
        try:
            rows = reading_of([look(opened(path), model)], tiles.Rules()).rows
        except MalformedInput:
            rows = []
        photos.append(outcomes([it for row in rows for it in row], labels))
    total = sum(photos, Counter[str]())
    share = 100 * total["right"] / sum(total[it] for it in ("right", "misread", "missed", "invented"))
    print(", ".join(f"{total[it]} {it}" for it in ("right", "misread", "missed", "invented", "doubtful")))
    print(f"Tiles right: {share:.1f}% {against(share, 98.5 if model == MODEL else 93)}")
    clean = sum(not it["unmarked"] for it in photos)
    print(f"Photos with no unmarked error: {clean} of {len(photos)} {against(clean / len(photos), 0.9)}")


def whole_tables() -> None:
    """Real photos have no labels for rows, so these are drawn. Two of the rows are wrong, and must stay so."""
    table = "R4 J R6 | K9 B9 O9 | B10 B11 B12 B13 | O6 | K1 K2 K3 | O5 O7 O8 | R1 R7 R11"
    counts = Counter[str]()
    for seed in range(1000, 1200):
        reading = photo.read(saved(drawn(table, seed, degrees=seed * 37, blur=0.02, upside_down=[4, 11])))
        is_right = sorted(map(str, reading.table)) == sorted(table.split(" | "))
        counts[f"{'right' if is_right else 'wrong'} with {'a' if reading.doubtful else 'no'} doubt"] += 1
    print("Drawn tables:", ", ".join(f"{count} {name}" for name, count in counts.most_common()))


def speed() -> None:
    """A drawing has less detail than a photo, so it gets a sensor's noise."""
    pixels = np.asarray(drawn(HUNDRED_TILES, 10, (4000, 3000)))
    noisy = np.clip(pixels + np.random.default_rng(0).normal(0, 3, pixels.shape), 0, 255).astype(np.uint8)
    file = saved(Image.fromarray(noisy), quality=92)
    print(f"A photo of 12 megapixels and {len(file) / 1e6:.1f} MB, with {len(photo.read(file).tiles)} tiles seen")
    jobs = (lambda: Image.open(io.BytesIO(file)).load(), lambda: photo.read(file))
    pairs = [[seconds(job) for job in jobs] for _ in range(21)]
    decoding, reading = (median(it) * 1000 for it in zip(*pairs, strict=True))
    ratio = median(ours / peer for peer, ours in pairs)
    print(f"Decoding {decoding:.0f} ms, reading {reading:.0f} ms: {ratio:.1f} times {against(ratio, 3, at_most=True)}")
    small = opened(file)
    sight = look(small)
    parts = {
        "opening": lambda: opened(file),
        "the model": lambda: look(small),
        "rows and rules": lambda: reading_of([sight], tiles.Rules()),
    }
    print("Of which", ", ".join(f"{name} {typical(job) * 1000:.0f} ms" for name, job in parts.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="without it, only drawn photos are read")
    parser.add_argument(
        "--model", type=Path, default=MODEL, help="one that has seen no real photo, to read the folder with"
    )
    given = parser.parse_args()
    if given.folder:
        accuracy(given.folder, given.model)
    if given.model == MODEL:
        speed()
        whole_tables()
