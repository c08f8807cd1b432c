"""`chevalet check`."""

import sys
from typing import Any

import click

from chevalet.cli.batch import run_batch
from chevalet.cli.options import ILLEGAL, load_kits, position_options, query_from, reports_errors
from chevalet.cli.output import print_json, say
from chevalet.cli.reading import show_reading
from chevalet.study.solve import verdicts
from chevalet.support.text import Text


@click.command()
@position_options
@click.option("--after", help="The table as the turn leaves it.")
@click.option("--discard", metavar="CARD", help="The card thrown (rami).")
@reports_errors
def check(**options: Any) -> None:
    """Say whether a turn is legal, and if not, why."""
    query, language = query_from(options, "rack", "after"), options["lang"]
    kits = load_kits(options["words"], language)
    if options["batch"] is not None:
        run_batch(options["batch"], query, language, lambda line: verdicts.check(line, language, kits))
        return
    if not options["as_json"]:
        show_reading(query, kits, language)
    verdict = verdicts.check(query, language, kits)
    if options["as_json"]:
        print_json(verdict)
    else:
        say(Text("cli.legal" if verdict["legal"] else "cli.illegal", **verdict).render(language), query["game"])
    if not verdict["legal"]:
        sys.exit(ILLEGAL)
