"""`serve --share`, against a stand-in for cloudflared that opens no connection."""

import os
import re
import signal
import sys

import httpx
import psutil
import pytest

from harness.servers.server import Server, until
from tests.helpers import chevalet

PUBLIC = "https://quiet-green-rack.trycloudflare.com"
WORKS = f"""
say("INF Requesting new quick Tunnel on trycloudflare.com...")
say("INF |  {PUBLIC}    |")
say("INF Registered tunnel connection connIndex=0")
for _ in range(5000):
    say("ERR more than a pipe holds, about dest={PUBLIC}/t/secret")
time.sleep(300)
"""
FAILS = """
say('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
sys.exit(1)
"""
DEAF = "signal.signal(signal.SIGTERM, signal.SIG_IGN)\n" + WORKS


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def write(script):
        start = (
            f"#!{sys.executable}\nimport signal, sys, time\nsay = lambda it: print(it, file=sys.stderr, flush=True)\n"
        )
        (tmp_path / "cloudflared").write_text(start + script)
        (tmp_path / "cloudflared").chmod(0o755)

    return write


@pytest.fixture
def share(tmp_path, install):
    """Return a function that starts a shared server, and gives it with its tunnel's process."""
    started = []

    def start(*options, script=WORKS):
        install(script)
        server = Server(str(tmp_path / "db"), "--share", *options).wait_until_ready()
        started.append((server, *psutil.Process(server.process.pid).children()))
        return started[-1]

    yield start
    for server, tunnel in started:
        server.__exit__()
        if tunnel.is_running():
            tunnel.kill()


def test_the_link_is_printed_and_used_and_visitors_are_told_apart_and_get_no_metrics(share):
    server, tunnel = share("--tables-per-hour", "2")
    assert all(
        it in server.output for it in (f"open {PUBLIC} or scan", "█", "Anyone on the internet who has this link")
    )
    assert server.create().send("GET", "/invite").json()["url"].startswith(f"{PUBLIC}/t/")

    *command, target = tunnel.cmdline()[-4:]
    assert (command, bool(re.fullmatch(r"http://127\.0\.0\.1:\d+", target))) == (
        ["tunnel", "--no-autoupdate", "--url"],
        True,
    )
    with httpx.Client(base_url=target, trust_env=False) as through:

        def create(forwarded):
            headers = {"X-Forwarded-For": forwarded}
            return through.post("/api/tables", json={"seats": ["human"] * 2}, headers=headers).status_code

        assert [create(f"10.0.0.{claimed}, 203.0.113.1") for claimed in range(3)] == [200, 200, 429]
        assert create("203.0.113.2") == 200
        disguise = {"Host": f"127.0.0.1:{server.port}", "X-Forwarded-For": "127.0.0.1"}
        assert [through.get(path, headers=disguise).status_code for path in ("/metrics", "/%6detrics")] == [404, 404]
    assert (server.http.get("/metrics").status_code, "secret" in server.output) == (200, False)


@pytest.mark.parametrize(("stop", "script"), [(signal.SIGINT, WORKS), (signal.SIGHUP, WORKS), (signal.SIGTERM, DEAF)])
def test_the_tunnel_closes_with_the_server(share, stop, script):
    server, tunnel = share(script=script)
    if stop == signal.SIGINT:  # A terminal sends Ctrl+C to both.
        tunnel.send_signal(stop)
    server.process.send_signal(stop)
    assert (server.process.wait(20), tunnel.is_running()) == (0, False)
    assert ("Traceback" in server.output, "has closed" in server.output) == (False, False)


def test_a_tunnel_that_dies_is_reported_and_the_game_goes_on(share):
    server, tunnel = share("--lang", "fr")
    os.kill(tunnel.pid, signal.SIGKILL)
    until(lambda: "Le tunnel s’est fermé" in server.output, 10)
    assert server.create().view()["status"] == "playing"


def test_without_the_program_or_without_a_tunnel_the_cause_is_named(tmp_path, install):
    command = ("serve", "--share", "--port", 0, "--database", tmp_path / "db")
    status, said = chevalet(*command)
    assert (status, "was not found" in said, "github.com/cloudflare/cloudflared" in said) == (2, True, True)
    install(FAILS)
    status, said = chevalet(*command)
    assert (status, "could not open a tunnel" in said, "no such host" in said, "ready" in said) == (
        2,
        True,
        True,
        False,
    )
    assert "cannot go with --public-url" in chevalet(*command, "--public-url", PUBLIC)[1]
