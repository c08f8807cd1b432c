"""The `chevalet` command. Each subcommand imports its heavy parts only when it runs."""

import io
import sys
from typing import Any

import click

from chevalet import __version__
from chevalet.cli.arena import arena
from chevalet.cli.backup import backup
from chevalet.cli.check import check
from chevalet.cli.doctor import doctor
from chevalet.cli.owner import owner
from chevalet.cli.read import read
from chevalet.cli.relink import relink
from chevalet.cli.replay import replay
from chevalet.cli.restore import restore
from chevalet.cli.serve import serve
from chevalet.cli.site import site
from chevalet.cli.solve import solve

__all__ = ["main"]


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        # On Windows click would take * and ?, which stand for jokers, as patterns of file names.
        return super().main(*args, **{"windows_expand_args": False, **kwargs})


@click.group(
    cls=_Commands,
    commands=[serve, site, check, solve, read, arena, replay, backup, restore, owner, relink, doctor],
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
