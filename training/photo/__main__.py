"""Trains the photo reader from nothing, on two cores of a CPU: python -m training.photo [--photos FOLDER]

It learns from drawn photos first. If it is given real ones, it then goes on with a mixture of both.
"""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import torch

from training.photo import typefaces
from training.photo.eye import export
from training.photo.fitting import fit
from training.photo.labelled import labelled
from training.photo.networks import Finder, Namer
from training.photo.real import shot_of
from training.photo.scenes import Shot, any_scene

ROOT = Path(__file__).parents[2]
SHIPPED, WORK = ROOT / "src/chevalet/web/photo/eye.onnx", ROOT / "build/photo"
SCENES = 12_000
# The finder's steps, the namer's, and the rate of learning.
ON_DRAWN, ON_BOTH = (20_000, 8_000, 0.02), (4_000, 1_600, 0.008)


def train(photos: Path | None, effort: float, out: Path) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    draw = partial(any_scene, typefaces=typefaces.fetch(WORK / "typefaces"))
    with ProcessPoolExecutor() as pool:
        drawn = list(pool.map(draw, [f"train {it}" for it in range(int(SCENES * effort))], chunksize=20))
    finder, namer = Finder(), Namer()

    def learn(real: Sequence[Shot], plan: tuple[int, int, float], name: str) -> None:
        def fit_one(network: Finder | Namer, steps: int) -> None:
            fit(network, drawn, real, int(steps * effort), plan[2])

        with ThreadPoolExecutor() as threads:
            list(threads.map(fit_one, (finder, namer), plan))
        torch.save([finder.state_dict(), namer.state_dict()], WORK / f"{name}.pt")
        export(finder, namer, WORK / f"{name}.onnx")
        out.write_bytes((WORK / f"{name}.onnx").read_bytes())

    learn([], ON_DRAWN, "drawn")
    if photos:
        learn([shot_of(*it, namer) for it in labelled(photos)], ON_BOTH, "both")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, help="a folder with images/ and labels/")
    parser.add_argument("--effort", type=float, default=1, help="as a share of the usual scenes and steps")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="by default, the model in the package")
    given = parser.parse_args()
    train(given.photos, given.effort, given.out)
