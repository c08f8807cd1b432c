"""The short code of a match, to read over the telephone."""

from chevalet.club import phrases

LENGTH = 6


def new_code() -> str:
    return phrases.new_code(1, LENGTH)


def read_code(typed: str) -> str | None:
    """Return the code that was meant, whatever its case, spacing and look-alike letters, if it can be one."""
    code = phrases.plain_code(typed.upper()).upper()
    return code if len(code) == LENGTH and all(it in phrases.CODE_SIGNS for it in code) else None
