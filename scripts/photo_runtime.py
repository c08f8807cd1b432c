"""Put ONNX Runtime for the browser in the package: `python -m scripts.photo_runtime`.

It is shipped, and not fetched as Pyodide is, so that the camera also works on a server whose machine has no Node.
"""

import gzip
import hashlib
import subprocess
import tarfile
import tempfile
from pathlib import Path

from chevalet.support.text import WEB

PACKAGE, SHA256 = "onnxruntime-web@1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", PACKAGE, "--silent"], cwd=scratch, check=True)
        [packed] = Path(scratch).iterdir()
        if hashlib.sha256(packed.read_bytes()).hexdigest() != SHA256:
            raise SystemExit(f"{PACKAGE} does not have the expected hash")
        with tarfile.open(packed) as archive:
            archive.extractall(scratch, filter="data")
        built = Path(scratch, "package", "dist")
        (WEB / "photo/onnxruntime.js").write_bytes((built / "ort.wasm.bundle.min.mjs").read_bytes())
        # A file server would not compress it, and might take a name in .gz for an encoding.
        wasm = (built / "ort-wasm-simd-threaded.wasm").read_bytes()
        (WEB / "photo/onnxruntime.bin").write_bytes(gzip.compress(wasm, mtime=0))
