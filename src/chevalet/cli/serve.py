"""`chevalet serve`."""

from typing import Any

import click

from chevalet.cli.options import (
    Command,
    database_option,
    language_option,
    load_kits,
    reports_errors,
    together,
    words_option,
)
from chevalet.server.settings import Settings


def _setting(name: str, kind: Any, text: str) -> Command:
    default, flag = getattr(Settings, name), "--" + name.replace("_", "-")
    shown: dict[str, Any] = {"show_default": True, "show_envvar": True}
    return click.option(flag, type=kind, default=default, envvar=f"CHEVALET_{name.upper()}", help=text, **shown)


_POSITIVE = click.FloatRange(0, min_open=True)
address_options = together(
    _setting("host", str, "The address to listen on. 0.0.0.0 lets the phones of your network in."),
    _setting("port", click.IntRange(0, 65535), "The port; 0 takes any free one."),
    _setting("public_url", str, "The address that players use, if a proxy stands in front."),
    _setting("trusted_proxy", str, "Addresses or networks, with commas, whose X-Forwarded headers are believed."),
    click.option("--share", is_flag=True, help="Give the game a link on the internet, through cloudflared."),
    _setting("tunnel", str, "With --share and --public-url: the name of your own tunnel, for a link that lasts."),
)
backups_option = _setting("backups", str, "The folder of SQLite's daily backups. By default it is beside the database.")
no_backups_option = click.option(
    "--no-backups", is_flag=True, envvar="CHEVALET_NO_BACKUPS", show_envvar=True, help="Make no daily backups."
)


@click.command()
@address_options
@database_option
@backups_option
@no_backups_option
@words_option
@click.option(
    "--members-only",
    is_flag=True,
    envvar="CHEVALET_MEMBERS_ONLY",
    show_envvar=True,
    help="Only members of this server's circles, and those whom they invite, can play or use the solver.",
)
@_setting("keep_days", _POSITIVE, "Delete finished games after this many days. By default they are kept.")
@_setting("requests_per_second", _POSITIVE, "The limit for one address.")
@_setting("tables_per_hour", _POSITIVE, "The limit for one address.")
@_setting("players_per_hour", _POSITIVE, "The limit for one address.")
@_setting("solver_seconds_per_minute", _POSITIVE, "The limit for one address.")
@_setting("sockets_per_address", click.IntRange(1), "The limit for one address.")
@_setting("metrics_token", str, "Serve /metrics to whoever sends this as a bearer token, and not to this machine.")
@_setting("log_level", click.Choice(["debug", "info", "warning", "error"]), "With debug, each request is logged.")
@language_option
@reports_errors
def serve(words: str | None, lang: str, **options: Any) -> None:
    """Run the game, and print the address to open."""
    from chevalet.server.db.connecting import CannotStart
    from chevalet.server.start.run import run

    try:
        run(Settings(**options), load_kits(words, lang), click.echo, lang)
    except CannotStart as error:
        click.echo(error, err=True)
        raise SystemExit(2) from None
