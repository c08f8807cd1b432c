"""The secrets of a match: its id, which is its invitation, and a token for each person's seat."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_match_id() -> str:
    return secrets.token_hex(10)


def hashed(token: str | None) -> str | None:
    """A token is long and random, so a fast hash protects it as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else None
