"""`chevalet restore`."""

from pathlib import Path

import click

from chevalet.cli.options import database_option, language_option
from chevalet.cli.serve import backups_option
from chevalet.server.settings import Settings
from chevalet.support.text import Text


@click.command()
@click.argument("backup", type=click.Path(dir_okay=False, path_type=Path), required=False)
@database_option
@backups_option
@language_option
def restore(backup: Path | None, database: str | None, backups: str | None, lang: str) -> None:
    """Put BACKUP, or else the latest daily one, in the place of a SQLite database. The server must be stopped.

    The database that was there is set aside, and not deleted.
    """
    from chevalet.server.db.backups import daily, restoring
    from chevalet.server.db.connecting import CannotStart

    try:
        if (shelf := daily.shelf_of(Settings(database=database, backups=backups))) is None:
            raise CannotStart(Text("backup.only_sqlite").render(lang))
        if (backup := backup or shelf.latest()) is None:
            raise CannotStart(Text("backup.none", name=shelf.folder).render(lang))
        aside = restoring.restore(backup, shelf.database, lang)
    except CannotStart as error:
        click.echo(error, err=True)
        raise SystemExit(2) from None
    click.echo(Text("backup.restored", name=backup).render(lang))
    if aside:
        click.echo(Text("backup.set_aside", name=aside).render(lang))
