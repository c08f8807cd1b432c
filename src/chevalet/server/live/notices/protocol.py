"""Web Push: delivery (RFC 8030), encryption (RFC 8291) and the server's signature (RFC 8292).

Its libraries are heavy, so this module is imported only once somebody subscribes.
"""

import logging
import time
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher
from yarl import URL

from chevalet.server.db.notices import Subscription
from chevalet.server.live.notices import endpoints
from chevalet.server.live.notices.message import Message

PATIENCE_SECONDS = 10
SIGNATURE_SECONDS = 12 * 3600  # The most is a day, and clocks differ.
LONGEST_REST_SECONDS = 86400
log = logging.getLogger(__name__)


class Answer(NamedTuple):
    """A notice that is `refused` would be refused again. One for `later` may come with the `rest` that is asked for."""

    outcome: Literal["sent", "gone", "refused", "later"]
    rest: float = 0


def _encrypted(subscription: Subscription, content: bytes) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    body: bytes = WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(content, "aes128gcm")["body"]
    return body


class Sender:
    def __init__(self, private_key: str) -> None:
        self._vapid = Vapid.from_raw(private_key.encode())
        self._vapid.conf = {"no-strict": True}  # It would refuse some hosts' names as a contact.
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._signatures: dict[tuple[str, str], str] = {}
        self._signed_at = 0.0
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS), cookie_jar=aiohttp.DummyCookieJar()
        )

    def can_encrypt_for(self, subscription: Subscription) -> bool:
        try:
            return bool(_encrypted(subscription, b"{}"))
        except ValueError:
            return False

    async def send(self, subscription: Subscription, message: Message, contact: str) -> Answer:
        """pywebpush's own request would follow redirects, and read an answer of any length. This reads no body."""
        if (service := endpoints.service_of(subscription.endpoint)) is None:
            return Answer("gone")
        url = URL(subscription.endpoint, encoded=True)
        headers = {
            "Authorization": self._signature(str(url.origin()), contact),
            "Content-Encoding": "aes128gcm",
            "TTL": str(message.ttl),
            "Topic": message.topic,
            "Urgency": "high" if message.is_urgent else "normal",
        }
        body = _encrypted(subscription, message.content)
        try:
            async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as response:
                answer = _answer_to(response.status, response.headers.get("Retry-After", ""))
                cause = str(response.status)
        except (aiohttp.ClientError, TimeoutError) as error:
            answer, cause = Answer("later"), type(error).__name__  # Its text would name the subscription.
        if answer.outcome in ("refused", "later"):
            log.warning("notice not delivered", extra={"service": service, "cause": cause})
        return answer

    def _signature(self, audience: str, contact: str) -> str:
        """Services check a signature more cheaply if they have seen it, so each is used for some hours."""
        now = time.time()
        if not 0 <= now - self._signed_at < SIGNATURE_SECONDS / 2:
            self._signatures, self._signed_at = {}, now
        if (audience, contact) not in self._signatures:
            claims = {"aud": audience, "sub": contact, "exp": int(now) + SIGNATURE_SECONDS}
            self._signatures[audience, contact] = self._vapid.sign(claims)["Authorization"]
        return self._signatures[audience, contact]

    async def close(self) -> None:
        await self._session.close()


def _answer_to(status: int, retry_after: str) -> Answer:
    if 200 <= status < 300:
        return Answer("sent")
    if status in (404, 410):
        return Answer("gone")
    # A signature is refused while this server's clock is wrong, which passes.
    if status in (401, 403, 408, 429) or status >= 500:
        return Answer("later", min(_seconds_of(retry_after), LONGEST_REST_SECONDS))
    return Answer("refused")


def _seconds_of(retry_after: str) -> float:
    """It is a number of seconds, or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0
