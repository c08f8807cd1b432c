"""`chevalet doctor`."""

from typing import Any

import click

from chevalet.cli.options import database_option, language_option
from chevalet.cli.serve import address_options, backups_option, no_backups_option
from chevalet.server.settings import Settings
from chevalet.support.text import Text


@click.command()
@address_options
@database_option
@backups_option
@no_backups_option
@language_option
def doctor(lang: str, **options: Any) -> None:
    """Check the versions, the database, its backups and the addresses. Exit with 1 if there is a problem."""
    from chevalet.server.start.doctor import examine

    problems = 0
    for level, text in examine(Settings(**options), lang):
        problems += level == "problem"
        click.echo(Text(f"doctor.level_{level}", text=text).render(lang))
    raise SystemExit(1 if problems else 0)
