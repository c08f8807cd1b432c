"""An imitation of `cloudflared tunnel` that opens no connection. It runs alone, with only the standard library.

It chooses what to publish and how to connect as cloudflared's source does, and writes its choice beside itself.
A file `world.json` there says what it meets: `is_offline`, `blocks_udp`, `is_deaf`, and the account's `tunnels`.
"""

import argparse
import json
import os
import re
import signal
import sys
import time
from pathlib import Path
from typing import Any

PUBLIC = "https://quiet-green-rack.trycloudflare.com"


def install(folder: Path, **world: object) -> None:
    """Make it the `cloudflared` of a folder."""
    (folder / "world.json").write_text(json.dumps(world))
    (folder / "cloudflared").write_text(f"#!{sys.executable} -IS\n{Path(__file__).read_text()}")
    (folder / "cloudflared").chmod(0o755)


def choice(folder: Path) -> dict[str, Any]:
    """Return the `tunnel` that it last ran, which is None for a quick one, and the `service` that it published."""
    chosen: dict[str, Any] = json.loads((folder / "choice.json").read_text())
    return chosen


def _say(line: str) -> None:
    if line.startswith("ERR") or os.environ.get("TUNNEL_LOGLEVEL", "info") == "info":
        print(f"2027-01-01T00:00:00Z {line}", file=sys.stderr, flush=True)


def _arguments() -> argparse.Namespace:
    """As in the real one, --config has to come before `run`."""
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=Path, default=Path.home() / ".cloudflared/config.yml")
    parser.add_argument("--no-autoupdate", action="store_true")
    run = parser.add_subparsers(dest="subcommand").add_parser("run")
    run.add_argument("name")
    for each in (parser, run):
        each.add_argument("--url")
        each.add_argument("--protocol")
    return parser.parse_args()


def _main(folder: Path) -> None:
    world, given = json.loads((folder / "world.json").read_text()), _arguments()
    config = given.config.read_text() if given.config.exists() else ""
    if world.get("is_deaf"):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if world.get("is_offline"):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    # A token comes before the name that is given, and a name in the environment before a quick tunnel.
    name = os.environ.get("TUNNEL_TOKEN", given.name) if given.subcommand else os.environ.get("TUNNEL_NAME")
    if name is None:
        _say(f"INF |  {PUBLIC}    |")
    elif name in world.get("tunnels", {}):
        _say("INF Starting tunnel tunnelID=00000000-0000-0000-0000-000000000000")
    else:
        sys.exit(f"error parsing tunnel ID: {name} is neither the ID nor the name of any of your tunnels")
    # The rules of a file come first, then its test page, and only then --url.
    rule = re.search(r"service: (\S+)", config)
    service = rule[1] if rule else "hello_world" if "TUNNEL_HELLO_WORLD" in os.environ else given.url
    (folder / "choice.json").write_text(json.dumps({"tunnel": name, "service": service}))
    if world.get("blocks_udp") and (given.protocol or ("auto" if name else "quic")) == "quic":
        sys.exit("Failed to dial a quic connection: timeout: no recent network activity")
    _say("INF Registered tunnel connection connIndex=0")
    if name and world["tunnels"][name] == "dashboard":
        _say('INF Updated to new configuration config="{}" version=1')
    for _ in range(5000):
        _say(f"ERR more than a pipe holds, about dest={PUBLIC}/t/secret")
    time.sleep(300)


if __name__ == "__main__":
    _main(Path(sys.argv[0]).parent)
