"""`chevalet arena`."""

import logging
import re
import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chevalet.cli.options import game_options, parse_rules, reports_errors
from chevalet.cli.output import print_json, progress

if TYPE_CHECKING:
    from chevalet.arena import Standing


@click.command()
@click.option("--bots", default="hard,greedy", show_default=True, help="A bot for each seat: a name or module:Class.")
@click.option("--rounds", type=click.IntRange(1, 10_000_000), default=200, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--workers", type=click.IntRange(1, 1024), help="Processes to use. By default, one for each core.")
@click.option("--records", metavar="DIR", help="Save each round in this folder, as a record for the review page.")
@game_options
@reports_errors
def arena(bots: str, rounds: int, seed: int, rules: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Play bots against bots, each deal once for each rotation of the seats."""
    from chevalet.arena import run

    sys.path.append(str(Path.cwd()))  # So that a bot in the current directory can be imported.
    names = [name for name in re.split(r"[\s,;]+", bots) if name]
    logging.getLogger("chevalet.arena").disabled = True  # Forfeits are printed below, after the progress bar.
    played = count(1)
    with progress(rounds) as show:
        standings = run(names, rounds, seed, rules=parse_rules(rules), progress=lambda: show(next(played)), **options)
    for standing in standings:
        if standing.forfeits:
            click.echo(f"{standing.name} forfeited {standing.forfeits}, first in {standing.first_forfeit}", err=True)
    if as_json:
        print_json({"rounds": rounds, "bots": [standing._asdict() for standing in standings]})
    else:
        _print_table(standings, rounds)


def _print_table(standings: list["Standing"], rounds: int) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table("bot", "wins", "win rate", "95% interval", "mean score", "95% interval", title=f"{rounds} rounds")
    for it in standings:
        scores = "" if it.score_low is None else f"{it.score_low:.1f} to {it.score_high:.1f}"
        rates = f"{it.win_rate:.1%}", f"{it.low:.1%} to {it.high:.1%}"
        table.add_row(it.name, f"{it.wins:g}", *rates, f"{it.mean_score:.1f}", scores)
    Console(markup=False).print(table)
