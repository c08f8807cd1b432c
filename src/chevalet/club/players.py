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
    if not user_agent.startswith("Mozilla/"):
        return ""
    import ua_parser  # Its rules take a fifth of a second to load.

    found = ua_parser.parse(user_agent[:500]).with_defaults()
    system = found.device.family if found.device.brand == "Apple" else found.os.family
    browser = " ".join(
        word for word in found.user_agent.family.split() if word not in ("Mobile", "iOS", "UI/WKWebView")
    )
    return " · ".join(name[:28] for name in (system, browser) if name != "Other")
