"""Running the model, which `training/photo` makes. The page runs the same file."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chevalet.photo.sightings import Sight
from chevalet.support.text import WEB

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MODEL = WEB / "photo" / "eye.onnx"


@cache
def _session(model: Path) -> Any:
    import onnxruntime

    return onnxruntime.InferenceSession(str(model), providers=["CPUExecutionProvider"])


def look(pixels: "NDArray[np.uint8]", model: Path = MODEL) -> Sight:
    [rows] = _session(model).run(None, {"pixels": pixels})
    return Sight(pixels.shape[1], pixels.shape[0], rows.tolist())
