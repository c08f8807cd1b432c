"""`chevalet relink`."""

from urllib.parse import urlsplit

import click

from chevalet.cli.options import database_option
from chevalet.support.errors import ChevaletError

USUAL_URL = "http://127.0.0.1:8000"


@click.command()
@click.argument("table")
@click.argument("seat", type=click.IntRange(1), required=False)
@database_option
@click.option(
    "--public-url",
    envvar="CHEVALET_PUBLIC_URL",
    show_envvar=True,
    help="The address that players use. By default, that of the link given as TABLE.",
)
def relink(table: str, seat: int | None, database: str | None, public_url: str | None) -> None:
    """Print a new private link for a SEAT of a TABLE, given by its id or its link. Without SEAT, list the seats.

    Whoever had the seat loses it, and everybody at the table is told. A server may be running or not.
    """
    from chevalet.server.db.connecting import CannotStart
    from chevalet.server.start import relinking

    try:
        link = urlsplit(table.strip())
    except ValueError:
        raise click.BadParameter("it is neither an id nor a link", param_hint="TABLE") from None
    match_id = link.path.rstrip("/").rpartition("/")[2].lower()
    base = public_url or (f"{link.scheme}://{link.netloc}" if link.scheme and link.netloc else USUAL_URL)
    try:
        match, token = relinking.relink(database, match_id, None if seat is None else seat - 1)
    except (CannotStart, ChevaletError) as error:
        click.echo(error, err=True)
        raise SystemExit(2) from None
    if token:
        click.echo(f"{base.rstrip('/')}/t/{match.id}#seat={token}")
        return
    for at, it in enumerate(match.seats):
        role = " (host)" if at == match.host and it.token and not match.hosting.tournament else ""
        click.echo(f"{at + 1}  {it.name or ('(open)' if it.is_open else f'({it.kind})')}{role}")
