"""`chevalet replay`."""

import click

from chevalet.cli.options import language_option, reports_errors
from chevalet.cli.output import say
from chevalet.core.bots.cast import translated
from chevalet.core.state import Move
from chevalet.support.text import Text, quote


@click.command()
@click.argument("file")
@language_option
@reports_errors
def replay(file: str, lang: str) -> None:
    """Verify a game record, its deals included, and show it."""
    from chevalet import records

    record = records.load(file)
    for number, played in enumerate(record.rounds, 1):
        states, result = played.states, played.result
        names = [quote(translated(name, kind, lang)) for name, kind in zip(played.names, played.kinds, strict=True)]
        click.echo(Text("cli.round", round=number).render(lang))
        for name, rack in zip(names, states[0].racks, strict=True):
            say(f"      {name}: {rack}", record.game)
        for turn, move in enumerate((state.history[-1] for state in states[1:]), 1):
            say(f"{turn:4}. {names[move.seat]} {_describe(move, lang)}", record.game)
        say(Text("cli.table", table=states[-1].table).render(lang), record.game)
        scores = ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
        click.echo(Text("cli.score", score=scores).render(lang) + "\n")
    click.echo(Text("cli.verified", count=len(record.rounds)).render(lang))


def _describe(move: Move, language: str) -> str:
    if move.kind == "draw" and move.piece:
        return Text("cli.move_put_back", piece=move.piece).render(language)
    kinds = [move.kind] if move.kind != "play" else ["play"] * bool(move.laid) + ["discard"] * bool(move.piece)
    words = ", ".join(Text(f"cli.move_{kind}", pieces=move.laid, piece=move.piece).render(language) for kind in kinds)
    return words + (f" (+{move.score})" if move.score else "")
