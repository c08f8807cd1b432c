"""A quick tunnel, which `cloudflared` keeps open from a public address to a port of this machine."""

import re
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Self

from chevalet.server.db.connecting import CannotStart
from chevalet.support.text import Text

PROGRAM = "cloudflared"
ADDRESS_SECONDS = 45
CONNECTING_SECONDS = 5
# Its errors name api.trycloudflare.com, which is where it asks for an address.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


def how_to_get_it() -> Text:
    return Text({"win32": "host.get_windows", "darwin": "host.get_macos"}.get(sys.platform, "host.get_linux"))


class Tunnel:
    def __init__(self, local_url: str, say: Callable[[str], None], language: str) -> None:
        self.url = ""
        self._local_url, self._say, self._language = local_url, say, language
        self._last_lines: deque[str] = deque(maxlen=5)
        self._has_answered, self._has_connected = threading.Event(), threading.Event()
        self.is_wanted: Callable[[], bool] = lambda: False

    def __enter__(self) -> Self:
        program = shutil.which(PROGRAM)
        if program is None:
            raise CannotStart(Text("host.no_cloudflared", how=how_to_get_it()).render(self._language))
        self._say(Text("host.opening").render(self._language))
        command = [program, "tunnel", "--no-autoupdate", "--url", self._local_url]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
        except OSError as error:
            raise self._failure(str(error)) from None
        try:
            self._wait_until_open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.is_wanted = lambda: False
        self._process.terminate()
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:  # It would wait half a minute for connections that have nowhere to go.
            self._process.kill()
            self._process.wait()

    def _wait_until_open(self) -> None:
        reader = threading.Thread(target=self._read, daemon=True)
        reader.start()
        self._has_answered.wait(ADDRESS_SECONDS)
        is_connected = bool(self.url) and self._has_connected.wait(CONNECTING_SECONDS)
        if not self.url or not reader.is_alive():
            raise self._failure("\n".join(self._last_lines))
        if not is_connected:
            self._say(Text("host.not_connected").render(self._language))

    def _read(self) -> None:
        """Read to the end, or the program would stop once the pipe is full. No line is logged: they name tables."""
        for line in self._process.stdout or ():
            text = line.decode(errors="replace").strip()
            self._last_lines.append(text[:300])
            if not self.url and (found := _ADDRESS.search(text)):
                self.url = found[0]
                self._has_answered.set()
            if "Registered tunnel connection" in text:
                self._has_connected.set()
        self._has_answered.set()
        if self.is_wanted():
            time.sleep(1)  # Ctrl+C reaches the program too, and it may end before the server has heard.
        if self.is_wanted():
            self._say(Text("host.tunnel_closed").render(self._language))

    def _failure(self, said: str) -> CannotStart:
        return CannotStart(f"{Text('host.no_tunnel').render(self._language)}\n{said}".strip())
