"""`chevalet owner`."""

import click

from chevalet.cli.options import database_option
from chevalet.cli.relink import USUAL_URL


@click.command()
@database_option
@click.option(
    "--public-url",
    default=USUAL_URL,
    envvar="CHEVALET_PUBLIC_URL",
    show_default=True,
    show_envvar=True,
    help="The address at which you reach the server.",
)
def owner(database: str | None, public_url: str) -> None:
    """Print a private link to the owner's page. It works for a week, and the one before it stops working."""
    from chevalet.server.db.connecting import CannotStart, open_to_change
    from chevalet.server.start.owning import owner_link

    try:
        click.echo(owner_link(open_to_change(database), public_url))
    except CannotStart as error:
        click.echo(error, err=True)
        raise SystemExit(2) from None
