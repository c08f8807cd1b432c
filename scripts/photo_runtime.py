"""Put ONNX Runtime for the browser in the package: `python -m scripts.photo_runtime`.

It is shipped, and not fetched as Pyodide is, so that the camera also works on a server whose machine has no Node.
"""

import gzip
import io
import tarfile
import tempfile
from pathlib import Path

from chevalet.site.pins import Pin
from chevalet.site.runtime import from_npm
from chevalet.support.text import WEB

PIN = Pin("onnxruntime-web", "1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c")

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(fileobj=io.BytesIO(from_npm(PIN, Path(scratch)))) as archive:
            archive.extractall(scratch, filter="data")
        built = Path(scratch, "package", "dist")
        (WEB / "photo/onnxruntime.js").write_bytes((built / "ort.wasm.bundle.min.mjs").read_bytes())
        # A file server would not compress it, and might take a name in .gz for an encoding.
        wasm = (built / "ort-wasm-simd-threaded.wasm").read_bytes()
        (WEB / "photo/onnxruntime.bin").write_bytes(gzip.compress(wasm, mtime=0))
