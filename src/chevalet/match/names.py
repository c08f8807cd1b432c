"""Players' names."""

import unicodedata

from chevalet.support.errors import malformed

MAX_NAME = 40
_UNNAMED = {"en": "Player {}", "fr": "Joueur {}"}
# Control characters and lone surrogates, and the marks that reverse the text that follows a name.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REVERSING = ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")


def name_for(at: int, given: str | None, language: str) -> str:
    """Return the name of a person who takes a seat: the one that they gave, or else one with the seat's number."""
    return _UNNAMED[language].format(at + 1) if given is None else clean_name(given)


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    odd = any(unicodedata.category(it) in _UNPRINTABLE or unicodedata.bidirectional(it) in _REVERSING for it in name)
    if odd or not 1 <= len(name) <= MAX_NAME:
        raise malformed("bad_name", limit=MAX_NAME)
    return name
