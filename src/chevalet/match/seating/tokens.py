"""The secrets of a match: its id, which is its invitation, and a token for each person's seat."""

import base64
import hashlib
import json
import re
import secrets

from chevalet.club.shapes import Player

MATCH_ID = "^[0-9a-f]{20}$"
# Who asks: the bearer of a seat's token, a player, or nobody.
Caller = str | Player | None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_match_id() -> str:
    return secrets.token_hex(10)


def new_sheet_id() -> str:
    return secrets.token_hex(16)


def is_match_id(text: str) -> bool:
    return re.fullmatch(MATCH_ID, text) is not None


def hashed(token: str | None) -> str | None:
    """A token is long and random, so a fast hash protects it as well as a slow one would."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else None


def holder_of(caller: Caller) -> str | None:
    """Return what a match knows a caller by: the hash of their token, or their id."""
    return caller.id if isinstance(caller, Player) else hashed(caller)


def derived_token(secret: str, *purpose: object) -> str:
    """Return a token that only those who know `secret` can work out, and that is the same each time they do."""
    return base64.urlsafe_b64encode(_digest("token", secret, purpose)[:24]).decode()


def derived_match_id(secret: str, *purpose: object) -> str:
    return _digest("match", secret, purpose)[:10].hex()


def _digest(*parts: object) -> bytes:
    return hashlib.sha3_256(json.dumps(parts, sort_keys=True).encode()).digest()
