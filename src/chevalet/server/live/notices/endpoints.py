"""Where a notice may be sent. A subscription's address comes from a stranger, so only these services are accepted."""

import re

SERVICES = {
    "Google": r"fcm\.googleapis\.com|jmt17\.google\.com",  # The second is for Chromium's own builds.
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
    "Apple": r"[a-z0-9-]{1,63}\.push\.apple\.com",
    "Microsoft": r"[a-z0-9-]{1,63}\.notify\.windows\.com",
}
LONGEST = 2000


def service_of(endpoint: str) -> str | None:
    """Name the push service at an address. The whole of it is matched, so no parser can read another host in it."""
    for name, host in SERVICES.items():
        if re.fullmatch(rf"https://({host})/[A-Za-z0-9_.~%/?&=+:-]+", endpoint):
            return name
    return None
