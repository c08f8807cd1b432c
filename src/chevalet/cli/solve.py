"""`chevalet solve`."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import click

from chevalet import tiles
from chevalet.cli.batch import run_batch
from chevalet.cli.options import MALFORMED, error_json, load_kits, position_options, query_from, reports_errors
from chevalet.cli.output import if_slow, print_json, say
from chevalet.cli.read import describe, read_photos
from chevalet.cli.reading import show_reading
from chevalet.core.layout import count_untouched
from chevalet.core.play import Play, require_goal
from chevalet.core.solver.mending import Mending
from chevalet.core.steps import Step
from chevalet.games import Kits
from chevalet.study.solve import mendings, solutions
from chevalet.study.solve.queries import Query, read_query, read_rules
from chevalet.support.errors import MalformedInput
from chevalet.support.jsondata import typed
from chevalet.support.text import Text


class Answer(NamedTuple):
    """The best play, on the mended table if there is a `mending`. With no rack, mending is all that was asked."""

    play: Play
    mending: Mending | None
    simpler: Play | None
    has_rack: bool


@click.command()
@position_options
@click.option("--photo", "photos", metavar="FILE", multiple=True, help="A photo of a table of tiles. May be repeated.")
@click.option("--goal", metavar="tiles|points", help="Lay the most tiles (the default), or shed the most points.")
@click.option("--mend", is_flag=True, help="The table's melds may be invalid: put it back together first.")
@click.option("--simpler", is_flag=True, help="If the best play has over five steps, also give one of five or fewer.")
@reports_errors
def solve(**options: Any) -> None:
    """Find the best play, tidy, with its steps.

    The first hard position or long batch on a machine compiles the solver, which takes some ten seconds.
    """
    query = query_from(options, *([] if options["mend"] else ["rack"]))
    query |= {"mend": options["mend"], "simpler": options["simpler"]}
    language = options["lang"]
    kits = load_kits(options["words"], language)
    seen = _photographed(options, query) if options["photos"] else {}
    if options["batch"] is not None:
        run_batch(options["batch"], query, language, lambda line: _json(_answer(line, kits), language))
        return
    if not options["as_json"]:
        show_reading(query, kits, language, options["mend"])
    try:
        with if_slow(Text("cli.compiling").render(language)):
            answer = _answer(query, kits)
    except MalformedInput as error:
        if seen and options["as_json"]:  # The doubts may be the cause.
            print_json(error_json(error, language) | seen)
            sys.exit(MALFORMED)
        if error.code != "invalid_table" or options["as_json"]:
            raise
        raise MalformedInput(error.code, Text("cli.try_mend", message=error.text)) from None
    if options["as_json"]:
        print_json(_json(answer, language) | seen)
    else:
        for line in _describe(answer, language):
            say(line, query["game"])


def _photographed(options: dict[str, Any], query: dict[str, Any]) -> dict[str, Any]:
    """Put the photos' table in the query, and return what JSON says of them. Without JSON, say it at once."""
    from chevalet.photo.answers import reading_json

    _, rules = read_rules(query)
    if options["table"] or options["batch"] is not None or not isinstance(rules, tiles.Rules):
        raise click.UsageError("--photo reads tiles only, and takes the place of --table and --batch.")
    reading = read_photos(options["photos"], rules)
    query["table"] = reading.table.to_json()
    for line in () if options["as_json"] else (*describe(reading, options["lang"]), ""):
        say(line, "tiles")
    return {"photo": reading_json(reading)}


def _answer(query: Query, kits: Kits) -> Answer:
    mending, goal = None, solutions.goal_of(query)
    if typed(query, "mend", bool, False):
        require_goal(goal)
        kit, position, mending = mendings.mend_first(query, kits)
        if not position.rack:
            return Answer(Play(position.rack, position.table, position.table), mending, None, has_rack=False)
    else:
        kit, position = read_query(query, kits)
    play = kit.solver.solve(position, goal)
    simpler = kit.solver.simpler_play(position, play, goal) if typed(query, "simpler", bool, False) else None
    return Answer(play, mending, simpler, has_rack=True)


def _json(answer: Answer, language: str) -> dict[str, Any]:
    fields, mending = _from_the_start(answer.play, answer.mending, language), answer.mending
    if mending:
        fields["mended"] = {
            "after": answer.play.before.to_json(),
            "kept": mending.kept,
            "broken": mending.broken,
            "steps": len(mending.steps),
            "proof": mending.proof,
        }
    if answer.simpler:
        fields["simpler"] = _from_the_start(answer.simpler, mending, language)
    return fields


def _from_the_start(play: Play, mending: Mending | None, language: str) -> dict[str, Any]:
    """Return a play whose `steps` and `untouched` count from the table as it was given."""
    fields: dict[str, Any] = {**solutions.play_json(play, language)}
    if mending:
        fields["steps"][:0] = [step.sentence(language) for step in mending.steps]
        fields["untouched"] = count_untouched(mending.valid, play.after)
    return fields


def _describe(answer: Answer, language: str) -> Iterator[str]:
    play = answer.play
    if answer.mending:
        yield mendings.summary(answer.mending).render(language)
        yield from _numbered(answer.mending.steps, language)
        if answer.mending.faulty:
            yield Text("cli.table", table=play.before).render(language)
        if not answer.has_rack:
            return
        yield ""
    yield from _describe_play(play, language)
    if play.proof != "exact":
        yield Text(f"cli.{play.proof}").render(language)
    if answer.simpler:
        yield from ("", Text("cli.simpler").render(language), *_describe_play(answer.simpler, language))


def _describe_play(play: Play, language: str) -> Iterator[str]:
    if play.laid:
        yield Text("cli.laid", count=len(play.laid), pieces=play.laid).render(language)
    else:
        yield Text("cli.nothing_found" if play.proof == "budget" else "cli.nothing").render(language)
    yield from _numbered(play.steps, language)
    if play.laid:
        yield Text("cli.table", table=play.after).render(language)
    if play.score:
        yield Text("cli.score", score=play.score).render(language)


def _numbered(steps: Iterable[Step], language: str) -> Iterator[str]:
    return (f"{number:3}. {step.sentence(language)}" for number, step in enumerate(steps, 1))
