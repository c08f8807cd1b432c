"""What players write: their names, the name of a match, and what they say."""

import unicodedata

from chevalet.support.errors import malformed

MAX_NAME = 40
MAX_CHAT_TEXT = 300
_UNNAMED = {"en": "Player {}", "fr": "Joueur {}"}
# Control characters and lone surrogates, and the marks that reverse the text that follows a name.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REVERSING = ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")


def name_for(at: int, given: str | None, language: str) -> str:
    """Return the name of a person who takes a seat: the one that they gave, or else one with the seat's number."""
    return _UNNAMED[language].format(at + 1) if given is None else clean_name(given)


def clean_name(name: str) -> str:
    if not (line := _one_line(name, MAX_NAME)):
        raise malformed("bad_name", limit=MAX_NAME)
    return line


def clean_chat_text(text: str) -> str:
    if not (line := _one_line(text, MAX_CHAT_TEXT)):
        raise malformed("bad_message", limit=MAX_CHAT_TEXT)
    return line


def _one_line(text: str, limit: int) -> str | None:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    odd = any(unicodedata.category(it) in _UNPRINTABLE or unicodedata.bidirectional(it) in _REVERSING for it in line)
    return None if odd or len(line) > limit else line
