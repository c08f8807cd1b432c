"""A push service on loopback, over HTTPS. It checks each signature and decrypts each notice, by the RFCs alone."""

import base64
import json
import re
import secrets
import ssl
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple, Self

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from harness.servers.server import Json, until

CURVE = ec.SECP256R1()
# A test's server knows no real service, so that it can reach none.
PRELUDE = """
import os
from chevalet.server.live.notices import endpoints, looking, news, notifier
os.environ["SSL_CERT_FILE"] = {certificate!r}
endpoints.SERVICES = {services!r}
notifier.POLL_SECONDS, notifier.FIRST_REST_SECONDS, news.GRACE_SECONDS, looking.LOOK_SECONDS = 0.05, 0.1, 0.1, 1.5
"""
# For a test of the routes alone: a server that takes subscriptions at this address, and sends nothing.
NOWHERE = "https://push.invalid/nowhere"
SENDING_NOTHING = """
from chevalet.server.live.notices import endpoints, news
endpoints.SERVICES, news.GRACE_SECONDS = {"Nobody": "push[.]invalid"}, 86400
"""


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")


def zone_where_it_is(hour: int) -> str:
    """Return a time zone in which it is now that hour."""
    ahead = (hour - datetime.now(UTC).hour + 12) % 24 - 12
    return f"Etc/GMT{-ahead:+}"


class Pushed(NamedTuple):
    """One request, and the status that it was given. `key` signed it, with these `claims`."""

    content: Json
    headers: dict[str, str]
    key: str
    claims: Json
    size: int
    status: int
    at: float


class Inbox:
    """One browser's subscription. Its next requests get the `answers`, and the others 201, while it is `open`."""

    def __init__(self, endpoint: str) -> None:
        self.endpoint, self._private, self._auth = endpoint, ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._public = self._private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.pushed: list[Pushed] = []
        self.answers: list[tuple[int, dict[str, str]]] = []
        self.open = Event()
        self.open.set()

    def subscription(self, hour: int = 12) -> Json:
        """Return the body of `PUT /api/me/notices`, for a player whose clock says this hour."""
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        return {"endpoint": self.endpoint, "keys": keys, "time_zone": zone_where_it_is(hour)}

    def wait_for(self, count: int = 1) -> Pushed:
        until(lambda: len(self.pushed) >= count, 60)
        return self.pushed[count - 1]

    def decrypted(self, body: bytes) -> bytes:
        salt, their_key, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._private.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, their_key))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + their_key).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2"), "a notice is one record"
        return padded[:-1]


def _verified(authorization: str, origin: str) -> tuple[str, Json]:
    found = re.fullmatch(r"vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)", authorization)
    assert found, authorization
    head, body, signature, key = found.groups()
    pair = int.from_bytes(_decoded(signature)[:32]), int.from_bytes(_decoded(signature)[32:])
    signer = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, _decoded(key))
    signer.verify(encode_dss_signature(*pair), f"{head}.{body}".encode(), ec.ECDSA(SHA256()))
    claims = json.loads(_decoded(body))
    assert (json.loads(_decoded(head))["alg"], claims["aud"]) == ("ES256", origin)
    assert time.time() < claims["exp"] <= time.time() + 86400
    return key, claims


def _write_certificate(path: Path) -> None:
    key, name, now = ec.generate_private_key(CURVE), x509.Name.from_rfc4514_string("CN=stand-in"), datetime.now(UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    host = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = builder.add_extension(host, critical=False).sign(key, SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(certificate.public_bytes(Encoding.PEM) + private)


class PushService:
    """It listens on two ports, which a server that is started with its `prelude` takes for two services."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self._inboxes: dict[str, Inbox] = {}
        self.faults: list[Exception] = []
        _write_certificate(certificate := Path(self._folder.name, "certificate.pem"))
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                try:
                    service._take(self)
                except Exception as fault:
                    service.faults.append(fault)

        self._ports = [ThreadingHTTPServer(("127.0.0.1", 0), Handler) for _ in range(2)]
        for port in self._ports:
            port.socket = tls.wrap_socket(port.socket, server_side=True, do_handshake_on_connect=False)
            Thread(target=port.serve_forever, args=[0.02], daemon=True).start()
        services = {f"Stand-in {at}": re.escape(f"127.0.0.1:{it.server_port}") for at, it in enumerate(self._ports)}
        self.prelude = PRELUDE.format(certificate=str(certificate), services=services)

    def inbox(self, service: int = 0) -> Inbox:
        inbox = Inbox(f"https://127.0.0.1:{self._ports[service].server_port}/w/?token={secrets.token_hex(8)}%2f%3d")
        self._inboxes[inbox.endpoint] = inbox
        return inbox

    def _take(self, request: BaseHTTPRequestHandler) -> None:
        headers = {name.lower(): value for name, value in request.headers.items()}
        origin, body = f"https://{headers['host']}", request.rfile.read(int(headers["content-length"]))
        inbox, (key, claims) = self._inboxes[origin + request.path], _verified(headers["authorization"], origin)
        assert (headers["content-encoding"], headers["ttl"].isdecimal(), len(body) <= 4096) == ("aes128gcm", True, True)
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        status, more = inbox.answers.pop(0) if inbox.answers else (201, {})
        content = json.loads(inbox.decrypted(body))
        inbox.pushed.append(Pushed(content, headers, key, claims, len(body), status, time.time()))
        inbox.open.wait()
        with suppress(OSError):  # The sender has given up, or was killed.
            request.send_response_only(status)
            for name, value in ({"Content-Length": "0"} | more).items():
                request.send_header(name, value)
            request.end_headers()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for inbox in self._inboxes.values():
            inbox.open.set()
        for port in self._ports:
            port.shutdown()
            port.server_close()
        self._folder.cleanup()
        assert not self.faults, self.faults
