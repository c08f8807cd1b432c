"""`chevalet backup`."""

import click

from chevalet.cli.options import database_option


@click.command()
@click.argument("destination")
@database_option
def backup(destination: str, database: str | None) -> None:
    """Copy a database, live or not, to DESTINATION: a new SQLite file, or the URL of an empty database."""
    from chevalet.server.db.backups.copying import copy_database
    from chevalet.server.db.connecting import CannotStart

    try:
        matches = copy_database(database, destination)
    except CannotStart as error:
        click.echo(error, err=True)
        raise SystemExit(2) from None
    click.echo(f"Copied {matches} table{'' if matches == 1 else 's'}.")
