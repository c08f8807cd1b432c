"""Opening a photo as a phone saves it. The page does the same with the browser's means, in `parts/photo/picture.js`."""

import io
import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.files import read_bytes

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Source = str | os.PathLike[str] | bytes
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
MOST_BYTES, MOST_PIXELS = 60 << 20, 120_000_000
LONG_SIDE, LEAST_SIDE = 1536, 32  # Of what the model is given.


def opened(source: Source) -> "NDArray[np.uint8]":
    """Return a photo's pixels, upright and at the model's size."""
    import numpy as np
    from PIL import Image, ImageOps
    from pillow_heif import register_heif_opener

    register_heif_opener()
    too_large = malformed("too_large-photo", megabytes=MOST_BYTES >> 20, megapixels=MOST_PIXELS // 10**6)
    try:
        data = source if isinstance(source, bytes) else read_bytes(Path(source), MOST_BYTES)
    except MalformedInput as error:
        raise (too_large if error.code == too_large.code else error) from None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if len(data) <= MOST_BYTES and image.width * image.height <= MOST_PIXELS:
                width, height = (max(LEAST_SIDE, round(it * LONG_SIDE / max(image.size))) for it in image.size)
                image.draft("RGB", (width, height))
                small = image.convert("RGB").resize((width, height), Image.Resampling.BILINEAR)
                return np.asarray(ImageOps.exif_transpose(small))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, EOFError, SyntaxError, RuntimeError):
        raise malformed("bad_photo") from None
    raise too_large
