"""`chevalet solve`."""

from collections.abc import Iterator
from typing import Any

import click

from chevalet.cli.batch import run_batch
from chevalet.cli.options import load_kits, position_options, query_from, reports_errors
from chevalet.cli.output import if_slow, print_json, say
from chevalet.cli.reading import show_reading
from chevalet.core.play import Play
from chevalet.study import solutions
from chevalet.study.queries import Query
from chevalet.support.text import Text


@click.command()
@position_options
@click.option("--goal", metavar="tiles|points", help="Lay the most tiles (the default), or shed the most points.")
@reports_errors
def solve(**options: Any) -> None:
    """Find the best play, tidy, with its steps.

    The first use on a machine compiles the solver, which takes some ten seconds.
    """
    query, language = query_from(options, "rack"), options["lang"]
    kits = load_kits(options["words"], language)

    def answer(line: Query) -> solutions.PlayJson:
        return solutions.play_json(solutions.solve(line, kits), language)

    if options["batch"] is not None:
        run_batch(options["batch"], query, language, answer)
        return
    if not options["as_json"]:
        show_reading(query, kits, language)
    with if_slow(Text("cli.compiling").render(language)):
        play = solutions.solve(query, kits)
    if options["as_json"]:
        print_json(solutions.play_json(play, language))
    else:
        for line in _describe(play, language):
            say(line, query["game"])


def _describe(play: Play, language: str) -> Iterator[str]:
    if play.laid:
        yield Text("cli.laid", count=len(play.laid), pieces=play.laid).render(language)
    else:
        yield Text("cli.nothing_found" if play.proof == "budget" else "cli.nothing").render(language)
    for number, step in enumerate(play.steps, 1):
        yield f"{number:3}. {step.sentence(language)}"
    if play.laid:
        yield Text("cli.table", table=play.after).render(language)
    if play.score:
        yield Text("cli.score", score=play.score).render(language)
    if play.proof != "exact":
        yield Text(f"cli.{play.proof}").render(language)
