"""The proxies of the manual, each run on loopback with a certificate of its own."""

import os
import re
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from harness.servers.postgres import free_port
from harness.servers.proxies import program, running
from harness.servers.server import Seat, Server, until

ROOT = Path(__file__).parents[3]


@contextmanager
def caddy(folder, port, upstream):
    """Only global options are added: they keep Caddy on loopback, and out of the system's trusted certificates."""
    options = "{\nadmin off\nskip_install_trust\nlocal_certs\nauto_https disable_redirects\n"
    recipe = (ROOT / "deploy/Caddyfile").read_text().replace("{\n", options, 1)
    (folder / "Caddyfile").write_text(recipe.replace("{$DOMAIN} {", "{$DOMAIN} {\nbind 127.0.0.1"))
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    command = ["caddy", "run", "--config", folder / "Caddyfile", "--adapter", "caddyfile"]
    with running(command, port, folder / "log", DOMAIN=f"localhost:{port}", UPSTREAM=upstream, **homes):
        until(lambda: "certificate obtained successfully" in (folder / "log").read_text())
        yield folder / "caddy/pki/authorities/local/root.crt"


@contextmanager
def nginx(folder, port, upstream):
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, *files], check=True)
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosts/deploying.md").read_text(), re.DOTALL)[1]
    for old, new in (("443", f"127.0.0.1:{port}"), ("/etc/ssl/rami.example", folder), ("127.0.0.1:8000", upstream)):
        recipe = recipe.replace(old, str(new))
    spools = "".join(f"{it}_temp_path {folder};" for it in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = f"daemon off; master_process off; pid {folder}/pid; error_log stderr;"
    (folder / "nginx.conf").write_text(f"{alone} events {{}} http {{ access_log {folder}/log; {spools} {recipe} }}")
    with running(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"], port, folder / "log"):
        yield folder / "fullchain.pem"


@pytest.mark.parametrize("proxy", [caddy, nginx])
def test_a_round_is_played_through_the_proxy_which_hides_the_metrics_and_logs_no_table(tmp_path, proxy):
    if not program(proxy.__name__) and not os.environ.get("EVERY_BROWSER"):
        pytest.skip(f"{proxy.__name__} is not installed")
    public = f"https://localhost:{(port := free_port())}"
    with (
        Server(str(tmp_path / "db"), "--public-url", public, "--trusted-proxy", "127.0.0.1") as server,
        proxy(tmp_path, port, f"127.0.0.1:{server.port}") as authority,
    ):
        trust = ssl.create_default_context(cafile=authority)
        server.http.close()
        server.http = httpx.Client(base_url=public, verify=trust, trust_env=False, timeout=60)
        seat = server.create()
        live = f"wss://localhost:{port}/api/tables/{seat.id}/live"
        with connect(live, ssl=ssl.create_default_context(cafile=authority), origin=public, proxy=None) as socket:
            socket.send("{}")
            assert '"status":"playing"' in socket.recv(10)
        assert seat.play_round()["status"] == "finished"
        assert [server.http.get(it).status_code for it in ("/", "/metrics", "/%6detrics")] == [200, 404, 404]
        server.kill()
        assert Seat(server, seat.id, None).send("GET").status_code == 502
    assert seat.id not in (tmp_path / "log").read_text()
