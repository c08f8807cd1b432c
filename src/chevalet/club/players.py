"""A player's token, and what a device is called."""

import base64
import hashlib
import json
import secrets

# No seat's token has a full stop, so the two kinds are told apart without a query.
TOKEN_PREFIX = "p."
MOST_DEVICES = 20
MOST_CODES = 3  # That one device can have shown, and are still good.
CODE_SECONDS = 600
UNNAMED = {"en": "Player", "fr": "Joueur"}
# The first that a user agent mentions is the true one: Edge also says Chrome, and Chrome also says Safari.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def new_id() -> str:
    return secrets.token_hex(10)


def drawn(key: str | None, *purpose: str) -> bytes:
    """Return 32 secret bytes. They are random, or else the same each time for one idempotency key and purpose."""
    return hashlib.sha3_256(json.dumps([key, *purpose]).encode()).digest() if key else secrets.token_bytes(32)


def token_from(secret: bytes) -> str:
    return TOKEN_PREFIX + base64.urlsafe_b64encode(secret[:24]).decode()


def is_player_token(token: str) -> bool:
    return token.startswith(TOKEN_PREFIX)


def device_name(user_agent: str) -> str:
    """Return a name such as "iPhone · Safari", or "" for a program. Nothing else of the user agent is kept."""
    names = [next((name for sign, name in it.items() if sign in user_agent), "") for it in (_SYSTEMS, _BROWSERS)]
    return " · ".join(name for name in names if name)
