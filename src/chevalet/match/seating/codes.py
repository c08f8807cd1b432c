"""The short code of a match, to read over the telephone."""

import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 6
_LOOK_ALIKES = str.maketrans("OILU", "011V")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """Return the code that was meant, whatever its case, spacing and look-alike letters, if it can be one."""
    code = "".join(it for it in unicodedata.normalize("NFKD", typed).upper() if it.isalnum()).translate(_LOOK_ALIKES)
    return code if len(code) == LENGTH and all(it in ALPHABET for it in code) else None
