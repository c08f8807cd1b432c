"""`chevalet serve` as a process on loopback, and a client for it."""

import re
import signal
import ssl
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import httpx

from chevalet.games import KITS
from chevalet.study.solve.queries import read_query
from harness.servers.forked import COMMAND, Forked, Setting

T = TypeVar("T")
Json = dict[str, Any]


def until(condition: Callable[[], T | None], seconds: float = 120) -> T:
    """Poll until `condition` gives something true."""
    deadline, pause = time.monotonic() + seconds, 0.004
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {seconds} s")
        time.sleep(pause := min(1.5 * pause, 0.1))
    return outcome


def client(**options: Any) -> httpx.Client:
    """Return a client for plain HTTP. It trusts no certificate, since loading them all is slow."""
    return httpx.Client(timeout=120, trust_env=False, verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), **options)


class Server:
    """In the tests it is forked, after any Python in `prelude`. Elsewhere, or given a `command`, it starts anew."""

    may_fork = False
    encoding = "utf-8"  # Of its output.

    def __init__(self, database: str, *options: str, command: Sequence[str] = (), prelude: str = "") -> None:
        self.database, self.port = database, 0
        self._arguments = ["serve", "--database", database, *options]
        self._command, self._prelude = command or (() if self.may_fork or prelude else COMMAND), prelude
        self.http = client()
        self._folder = tempfile.TemporaryDirectory()
        self.folder = Path(self._folder.name)  # It runs there.
        self._output = self.folder / "output"
        self.launch()

    def launch(self) -> None:
        """Start the process, on the port that it had before if it had one."""
        arguments, folder = [*self._arguments, "--port", str(self.port)], self.folder
        self.process: subprocess.Popen[bytes] | Forked
        with self._output.open("wb") as output:
            if self._command:
                self.process = subprocess.Popen([*self._command, *arguments], stdout=output, stderr=output, cwd=folder)
            else:
                self.process = Forked(arguments, Setting(folder, self._output, self._output, prelude=self._prelude))

    def wait_until_ready(self) -> Self:
        def address() -> re.Match[str] | None:
            if self.process.poll() is not None:
                raise RuntimeError(f"the server ended: {self.output}")
            return re.search(r"http://127\.0\.0\.1:(\d+)", self.output)

        found = until(address)
        self.url, self.port = found[0], int(found[1])
        self.http.base_url = httpx.URL(self.url)
        self.http.get("/healthz").raise_for_status()
        return self

    @property
    def output(self) -> str:
        return self._output.read_text(encoding=self.encoding)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.launch()
        self.wait_until_ready()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Freeze the process, as closing a laptop's lid does."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def __enter__(self) -> Self:
        try:
            return self.wait_until_ready()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()
        self._folder.cleanup()

    def new_player(self, name: str = "Player") -> Json:
        """Return the `id`, `token` and `recovery` of a new player."""
        made: Json = self.http.post("/api/players", json={"name": name}).raise_for_status().json()
        return made

    def create(self, game: str = "tiles", seats: Sequence[str] = ("human", "bot:greedy"), **more: Any) -> "Seat":
        body = {"game": game, "seats": list(seats), "name": "Host", "bot_seconds": 0} | more
        created = self.http.post("/api/tables", json=body).raise_for_status().json()
        return Seat(self, created["id"], created["token"])


class Seat:
    """One player's hold on a table."""

    def __init__(self, server: Server, table_id: str, token: str | None) -> None:
        self.server, self.id, self.token = server, table_id, token

    @property
    def socket_url(self) -> str:
        return f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"

    def send(self, method: str, path: str = "", body: object = None, key: str | None = None) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if key is not None:
            headers["Idempotency-Key"] = key
        return self.server.http.request(method, f"/api/tables/{self.id}{path}", json=body, headers=headers)

    def view(self) -> Json:
        view: Json = self.send("GET").raise_for_status().json()
        return view

    def detailed_view(self) -> Json:
        """Return the view that the page gets. Unlike `view`, it does not start a timer that waits for this seat."""
        view: Json = self.send("GET", "?detail=1").raise_for_status().json()
        return view

    def join(self, name: str | None = "Guest") -> "Seat":
        joined = Seat(self.server, self.id, None).send("POST", "/join", {"name": name})
        return Seat(self.server, self.id, joined.raise_for_status().json()["token"])

    def act(self, action: Json, version: int | None = None) -> httpx.Response:
        return self.send("POST", "/actions", {"version": version or self.view()["version"], "action": action})

    def wait_for_turn(self) -> Json:
        """Return the view once it is this seat's turn, or the round has ended."""
        return until(lambda: view if (view := self.view())["turn"] in (view["you"], None) else None)

    def play_round(self) -> Json:
        while (view := self.wait_for_turn())["status"] == "playing":
            self.act(best_action(view), view["version"]).raise_for_status()
        return view


def position_of(view: Json) -> Any:
    return read_query(view | {"opened": view["seats"][view["you"]]["opened"]}, trust_table=True)[1]


def best_action(view: Json) -> Json:
    """Return a legal action for a view: the most that can be laid, or else a draw."""
    if view["phase"] == "draw":
        return {"type": "draw", "from": "stock"}
    play = KITS[view["game"]].solver.quick_play(position_of(view))
    if not play.laid and not play.discard:
        return {"type": "draw"}
    return {"type": "play", "table": play.after.to_json(), "discard": play.discard and str(play.discard)}
