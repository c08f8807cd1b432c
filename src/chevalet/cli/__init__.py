"""The `chevalet` command. Each subcommand imports its heavy parts only when it runs."""

import io
import sys

import click

from chevalet import __version__
from chevalet.cli.arena import arena
from chevalet.cli.backup import backup
from chevalet.cli.check import check
from chevalet.cli.relink import relink
from chevalet.cli.replay import replay
from chevalet.cli.serve import serve
from chevalet.cli.solve import solve

__all__ = ["main"]


@click.group(
    commands=[serve, check, solve, arena, replay, backup, relink],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def main() -> None:
    """Play, check and solve tile rummy, French rami and word rummy.

    Exit status: 0 done or legal, 1 illegal, 2 malformed input.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
