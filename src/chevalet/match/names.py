"""Players' names."""

import unicodedata

from chevalet.support.errors import malformed

MAX_NAME = 40
# Control characters and lone surrogates, and the marks that reverse the text that follows a name.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REVERSING = ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    odd = any(unicodedata.category(it) in _UNPRINTABLE or unicodedata.bidirectional(it) in _REVERSING for it in name)
    if odd or not 1 <= len(name) <= MAX_NAME:
        raise malformed("bad_name", limit=MAX_NAME)
    return name
