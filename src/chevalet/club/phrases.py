"""The secrets that a person copies by hand: a recovery phrase, and the short code that signs in another device."""

import secrets
import unicodedata

from chevalet.club.phrase_words import WORDS

PHRASE_WORDS = 10  # Of 8 bits each.
# Crockford's alphabet, which has no two signs that look alike. A code has 60 bits, so that it needs no lock-out,
# which a stranger could use to keep everybody from signing in.
CODE_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_GROUPS, GROUP_SIGNS = 3, 4
_LOOK_ALIKES = str.maketrans("oilu", "011v")


def phrase_from(secret: bytes, language: str) -> str:
    """Return the phrase that the first bytes of a secret spell."""
    return " ".join(WORDS[language][byte] for byte in secret[:PHRASE_WORDS])


def plain_phrase(typed: str) -> str:
    """Keep only the letters, in lower case and without accents. Numbers that count the words go too."""
    return "".join(it for it in _folded(typed) if it.isalpha())


def first_unknown_word(typed: str) -> int | None:
    """Return the number of a word that is in no list, if a phrase was typed as the right number of words."""
    words = [plain for word in typed.split() if (plain := plain_phrase(word))]
    known = {plain_phrase(word) for language in WORDS.values() for word in language}
    unknown = [number for number, word in enumerate(words, 1) if word not in known]
    return unknown[0] if unknown and len(words) == PHRASE_WORDS else None


def new_code(groups: int = CODE_GROUPS, signs: int = GROUP_SIGNS) -> str:
    return "-".join("".join(secrets.choice(CODE_SIGNS) for _ in range(signs)) for _ in range(groups))


def plain_code(typed: str) -> str:
    return "".join(it for it in _folded(typed) if it.isalnum()).translate(_LOOK_ALIKES)


def _folded(typed: str) -> str:
    return unicodedata.normalize("NFKD", typed).casefold()
