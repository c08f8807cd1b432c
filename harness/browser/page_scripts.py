"""The JavaScript that the harness runs inside a page."""

from functools import cache
from pathlib import Path


@cache
def script(name: str) -> str:
    """Return the one function that `NAME.js` beside this file exports, as an expression."""
    return Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8").partition("\nexport ")[2]
