"""A pack is many files as one: a line of JSON with each one's path and size, then their bytes, all compressed.

It comes compressed because a plain file server does not compress, and in parts so that a download can be taken up.
"""

import gzip
import hashlib
import json
from collections.abc import Mapping

Files = Mapping[str, bytes]
PART_BYTES = 512 << 10


def packed(files: Files) -> bytes:
    paths = sorted(files)
    heading = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return gzip.compress(b"".join([heading, b"\n", *[files[path] for path in paths]]), mtime=0)


def parts_of(name: str, pack: bytes) -> dict[str, bytes]:
    """Cut a pack into files whose names change with what they hold."""
    parts = [pack[start : start + PART_BYTES] for start in range(0, len(pack), PART_BYTES)]
    return {f"runtime/{name}.{digest({name: part})}.bin": part for part in parts}


def digest(files: Files) -> str:
    hashes = [(path, hashlib.sha256(files[path]).hexdigest()) for path in sorted(files)]
    return hashlib.sha256(repr(hashes).encode()).hexdigest()[:12]
