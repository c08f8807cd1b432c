"""`serve --share`, against a stand-in for cloudflared that opens no connection."""

import os
import re
import signal
import subprocess
from pathlib import Path

import httpx
import psutil
import pytest

from harness.servers import cloudflared
from harness.servers.cloudflared import PUBLIC
from harness.servers.forked import COMMAND
from harness.servers.server import Server, client, until
from tests.helpers import chevalet

LASTING = "https://rami.example"
NAMED = ("--tunnel", "family", "--public-url", LASTING)


@pytest.fixture(autouse=True)
def only_the_imitation(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture
def share(tmp_path):
    """Return a function that starts a shared server, and gives it with its tunnel's process."""
    started = []

    def start(*options, **world):
        cloudflared.install(tmp_path, **world)
        server = Server(str(tmp_path / "db"), "--share", *options).wait_until_ready()
        started.append((server, *psutil.Process(server.process.pid).children()))
        return started[-1]

    yield start
    for server, tunnel in started:
        server.__exit__()
        if tunnel.is_running():
            tunnel.kill()


def test_the_link_is_printed_and_used_and_visitors_are_told_apart_and_get_no_metrics(share, tmp_path):
    server, _ = share("--tables-per-hour", "2")
    assert all(
        it in server.output for it in (f"open {PUBLIC} or scan", "█", "Anyone on the internet who has this link")
    )
    assert server.create().send("GET", "/invite").json()["url"].startswith(f"{PUBLIC}/t/")

    target = cloudflared.choice(tmp_path)["service"]
    with httpx.Client(base_url=target, trust_env=False) as through:

        def create(forwarded):
            headers = {"X-Forwarded-For": forwarded}
            return through.post("/api/tables", json={"seats": ["human"] * 2}, headers=headers).status_code

        assert [create(f"10.0.0.{claimed}, 203.0.113.1") for claimed in range(3)] == [200, 200, 429]
        assert create("203.0.113.2") == 200
        disguise = {"Host": f"127.0.0.1:{server.port}", "X-Forwarded-For": "127.0.0.1"}
        assert [through.get(path, headers=disguise).status_code for path in ("/metrics", "/%6detrics")] == [404, 404]
    assert (server.http.get("/metrics").status_code, "secret" in server.output) == (200, False)


def published(tmp_path, server):
    """Return the name of the tunnel, and what a new player is told through it and at the local address."""
    chosen, made = cloudflared.choice(tmp_path), {"Authorization": f"Bearer {server.new_player()['token']}"}
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+", chosen["service"])
    with client(headers=made) as asking:
        answers = [asking.get(f"{it}/api/me").raise_for_status().json() for it in (chosen["service"], server.url)]
    return chosen["tunnel"], *(it["temporary_address"] for it in answers)


@pytest.mark.parametrize(("options", "expected"), [((), (None, True, False)), (NAMED, ("family", False, False))])
@pytest.mark.parametrize("own", ["file", "variables"])
def test_the_hosts_own_settings_for_cloudflared_change_nothing(share, tmp_path, monkeypatch, own, options, expected):
    if own == "file":
        (tmp_path / ".cloudflared").mkdir()
        (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n  - service: http_status:418\n")
    else:
        for name, value in {"NAME": "photos", "TOKEN": "photos", "HELLO_WORLD": "true"}.items():
            monkeypatch.setenv(f"TUNNEL_{name}", value)
    server, _ = share(*options, tunnels={"family": "local", "photos": "local"})
    assert published(tmp_path, server) == expected


def test_a_quick_tunnel_opens_where_udp_is_blocked(share):
    server, tunnel = share(blocks_udp=True)
    assert (PUBLIC in server.output, "not connected" in server.output, tunnel.is_running()) == (True, False, True)


def test_a_named_tunnel_gives_a_link_that_lasts(share):
    server, _ = share(*NAMED, tunnels={"family": "local"})
    assert (f"open {LASTING} or scan" in server.output, "different each time" in server.output) == (True, False)
    assert server.create().send("GET", "/invite").json()["url"].startswith(f"{LASTING}/t/")


def test_a_tunnel_whose_rules_come_from_the_dashboard_is_closed(tmp_path):
    cloudflared.install(tmp_path, tunnels={"family": "dashboard"})
    server = Server(str(tmp_path / "db"), "--share", *NAMED)
    try:  # Its rules may arrive before the server has started, or after.
        until(lambda: re.search("has closed|could not run", server.output), 20)
        assert "managed from Cloudflare’s dashboard" in server.output
    finally:
        server.__exit__()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGTERM])
def test_the_tunnel_closes_with_the_server(share, stop):
    server, tunnel = share(is_deaf=stop == signal.SIGTERM)
    config = Path(tunnel.cmdline()[tunnel.cmdline().index("--config") + 1])
    if stop == signal.SIGINT:  # A terminal sends Ctrl+C to both.
        tunnel.send_signal(stop)
    server.process.send_signal(stop)
    assert (server.process.wait(20), tunnel.is_running(), config.exists()) == (0, False, False)
    assert ("Traceback" in server.output, "has closed" in server.output) == (False, False)


def test_a_tunnel_that_dies_is_reported_and_the_game_goes_on(share):
    server, tunnel = share("--lang", "fr")
    os.kill(tunnel.pid, signal.SIGKILL)
    until(lambda: "Le tunnel s’est fermé" in server.output, 10)
    assert server.create().view()["status"] == "playing"


def test_without_the_program_or_without_a_tunnel_the_cause_is_named(tmp_path):
    command = ("serve", "--share", "--port", 0, "--database", tmp_path / "db")
    status, said = chevalet(*command)
    assert (status, "was not found" in said, "github.com/cloudflare/cloudflared" in said) == (2, True, True)
    cloudflared.install(tmp_path, is_offline=True)
    status, said = chevalet(*command)
    assert (status, "could not open a tunnel" in said, "no such host" in said, "ready" in said) == (
        2,
        True,
        True,
        False,
    )
    cloudflared.install(tmp_path)
    status, said = chevalet(*command, *NAMED)
    assert (status, "tunnel create" in said, "neither the ID nor the name" in said) == (2, True, True)


@pytest.mark.parametrize("command", ["serve", "doctor"])
@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (("--share", "--public-url", LASTING), "name your tunnel with --tunnel"),
        (("--share", "--tunnel", "family"), "--tunnel goes with --share"),
        (NAMED, "--tunnel goes with --share"),
        (("--share", *NAMED, "--tunnel=--hello-world"), "name or id"),
        (("--share", *NAMED, "--tunnel", "eyJh" * 45), "never its token"),
    ],
)
def test_options_that_make_no_tunnel_are_refused(tmp_path, command, options, advice):
    status, said = chevalet(command, "--port", 0, "--database", tmp_path / "db", *options)
    assert (status > 0, advice in said, "eyJh" in said) == (True, True, False)


def test_only_a_terminal_is_given_the_owners_link_which_is_at_the_local_address(share, tmp_path):
    server, _ = share()
    assert ("chevalet owner" in server.output, "#key=" in server.output) == (True, False)
    screen, terminal = os.openpty()
    command = [*COMMAND, "serve", "--port", "0", "--database", tmp_path / "other", "--public-url", LASTING]
    with subprocess.Popen(command, stdout=terminal) as process, os.fdopen(screen, encoding="utf-8") as lines:
        os.close(terminal)
        try:
            url, key = next(
                found for it in lines if (found := re.search(r"ALONE.* (\S+)/owner#key=(\S+)", it))
            ).groups()
            assert url.startswith("http://127.0.0.1:")
            with client(headers={"Owner-Key": key}) as owner:
                assert owner.get(f"{url}/api/owner/address").json() == {"url": LASTING, "players": []}
        finally:
            process.terminate()
