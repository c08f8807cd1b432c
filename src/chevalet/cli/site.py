"""`chevalet site`."""

from pathlib import Path

import click

from chevalet.cli.options import language_option, reports_errors
from chevalet.support.text import Text


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@language_option
@reports_errors
def site(folder: Path, lang: str) -> None:
    """Write the game to DIR as static files, which need no server and work with no network after one visit.

    The first run fetches Python for the browser, with npm and pip. From then on, `serve` offers the same.
    """
    from chevalet.site import files, runtime, writing

    try:
        writing.require_no_other_site(folder)
        if not runtime.is_fetched():
            click.echo(Text("site.fetching").render(lang), err=True)
            runtime.fetch()
        writing.write(made := files.site(), folder)
    except OSError as error:
        cause = Text("site.unwritable", name=error.filename or folder, cause=error.strerror)
        raise runtime.CannotBuild(cause) from None
    click.echo(Text("site.written", name=folder, megabytes=round(sum(map(len, made.values())) / 1e6)).render(lang))
