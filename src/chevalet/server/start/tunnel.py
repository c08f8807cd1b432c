"""A tunnel, quick or named, which `cloudflared` keeps open from a public address to a port of this machine."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Self

from chevalet.server.db.connecting import CannotStart
from chevalet.server.settings import Settings
from chevalet.support.text import Text

PROGRAM = "cloudflared"
ADDRESS_SECONDS = 45
CONNECTING_SECONDS = 5
# Its errors name api.trycloudflare.com, which is where it asks for an address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
# A name or an id. A token, which is a secret, is far longer.
_NAME = re.compile(r"\w[\w.-]{0,99}", re.ASCII)
# Any other TUNNEL_ variable could choose another tunnel, publish another service, or silence the lines that we read.
_KEPT_VARIABLES = ("TUNNEL_ORIGIN_CERT", "TUNNEL_CRED_FILE", "TUNNEL_EDGE_IP_VERSION")


def how_to_get_it() -> Text:
    return Text({"win32": "host.get_windows", "darwin": "host.get_macos"}.get(sys.platform, "host.get_linux"))


def obstacle(settings: Settings) -> Text | None:
    """Say why these settings cannot make the tunnel that they ask for, if they cannot."""
    if settings.tunnel is None:
        return Text("host.tunnel_unnamed") if settings.share and settings.public_url else None
    if not (settings.share and re.fullmatch(r"https://[^/\s]+/?", settings.public_url or "")):
        return Text("host.tunnel_alone")
    return None if _NAME.fullmatch(settings.tunnel) else Text("host.tunnel_name")


class Tunnel:
    """It is a named one if the settings have a name, and else a quick one, whose `url` is known once it is open."""

    def __init__(self, local_url: str, settings: Settings, say: Callable[[str], None], language: str) -> None:
        self.url, self._name = settings.public_url or "", settings.tunnel
        self._local_url, self._say, self._language = local_url, say, language
        self._last_lines: deque[str] = deque(maxlen=5)
        self._has_answered, self._has_connected = threading.Event(), threading.Event()
        self._has_started = self._has_ended = False
        self.is_wanted: Callable[[], bool] = lambda: False

    def __enter__(self) -> Self:
        program = shutil.which(PROGRAM)
        if program is None:
            raise CannotStart(Text("host.no_cloudflared", how=how_to_get_it()).render(self._language))
        self._say(Text("host.opening").render(self._language))
        try:
            self._start(program)
        except OSError as error:
            raise self._failure(str(error)) from None
        try:
            self._wait_until_open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def _start(self, program: str) -> None:
        # Given no file, it reads the host's own, whose rules come before --url.
        self._folder = tempfile.TemporaryDirectory(prefix="chevalet-tunnel-")
        config = Path(self._folder.name, "config.yml")
        config.write_text("no-autoupdate: true\n", encoding="utf-8")
        # A quick tunnel that is told no protocol tries only QUIC, which needs UDP.
        options = ["--protocol", "auto", "--url", self._local_url]
        self._process = subprocess.Popen(
            [program, "tunnel", "--config", config, *(["run", *options, self._name] if self._name else options)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={key: it for key, it in os.environ.items() if key in _KEPT_VARIABLES or not key.startswith("TUNNEL_")},
        )

    def __exit__(self, *_: object) -> None:
        self.is_wanted = lambda: False
        self._process.terminate()
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:  # It would wait half a minute for connections that have nowhere to go.
            self._process.kill()
            self._process.wait()
        self._folder.cleanup()

    def _wait_until_open(self) -> None:
        threading.Thread(target=self._read, daemon=True).start()
        self._has_answered.wait(ADDRESS_SECONDS)
        is_connected = self._has_started and self._has_connected.wait(CONNECTING_SECONDS)
        if not self._has_started or self._has_ended:
            raise self._failure("\n".join(self._last_lines))
        if not is_connected:
            self._say(Text("host.not_connected").render(self._language))

    def _read(self) -> None:
        """Read to the end, or the program would stop once the pipe is full. No line is logged: they name tables."""
        for line in self._process.stdout or ():
            self._follow(line.decode(errors="replace").strip())
        self._has_ended = True
        self._has_answered.set()
        self._has_connected.set()
        time.sleep(1)  # Ctrl+C reaches the program too, and it may end before the server has heard.
        if self.is_wanted():
            self._say(Text("host.tunnel_closed").render(self._language))

    def _follow(self, line: str) -> None:
        self._last_lines.append(line[:300])
        if not self.url and (found := _ADDRESS.search(line)):
            self.url = found[0]
        if self.url and (not self._name or "Starting tunnel" in line):
            self._has_started = True
            self._has_answered.set()
        if "Registered tunnel connection" in line:
            self._has_connected.set()
        # Cloudflare has sent rules to replace ours. They cannot lead to our port, which is new at each start.
        if self._name and "Updated to new configuration" in line:
            self._say(Text("host.tunnel_managed").render(self._language))
            self._process.kill()

    def _failure(self, said: str) -> CannotStart:
        advice = Text("host.no_named_tunnel") if self._name else Text("host.no_tunnel")
        return CannotStart(f"{advice.render(self._language)}\n{said}".strip())
