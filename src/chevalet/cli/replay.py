"""`chevalet replay`."""

import click

from chevalet.cli.options import language_option, load_kits, reports_errors, words_option
from chevalet.cli.output import say
from chevalet.core.bots.cast import translated
from chevalet.core.state import Move
from chevalet.support.text import Text, quote


@click.command()
@click.argument("file")
@words_option
@language_option
@reports_errors
def replay(file: str, words: str | None, lang: str) -> None:
    """Verify a game record, its deals included, and show it."""
    from chevalet import records

    record = records.load(file, load_kits(words, lang))
    for number, played in enumerate(record.rounds, 1):
        states, result = played.states, played.result
        names = [quote(translated(name, kind, lang)) for name, kind in zip(played.names, played.kinds, strict=True)]
        click.echo(Text("cli.round", round=number).render(lang))
        for name, rack in zip(names, states[0].racks, strict=True):
            say(f"      {name}: {rack}", record.game)
        for turn, move in enumerate((state.history[-1] for state in states[1:]), 1):
            by_bot = f" {Text('cli.by_bot').render(lang)}" if turn in played.by_bots else ""
            say(f"{turn:4}. {names[move.seat]} {_describe(move, lang)}{by_bot}", record.game)
        if played.cut_short:
            click.echo(Text("cli.cut_short").render(lang))
        say(Text("cli.table", table=states[-1].table).render(lang), record.game)
        scores = ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
        click.echo(Text("cli.score", score=scores).render(lang) + "\n")
    click.echo(Text("cli.verified", count=len(record.rounds)).render(lang))
    if any(played.words_unchecked for played in record.rounds):
        click.echo(Text("cli.words_unchecked").render(lang))


def _describe(move: Move, language: str) -> str:
    if move.kind == "draw" and move.piece:
        return Text("cli.move_put_back", piece=move.piece).render(language)
    kinds = [move.kind] if move.kind != "play" else ["play"] * bool(move.laid) + ["discard"] * bool(move.piece)
    words = ", ".join(Text(f"cli.move_{kind}", pieces=move.laid, piece=move.piece).render(language) for kind in kinds)
    return words + (f" (+{move.score})" if move.score else "")
