"""The options that commands share, and how their errors end a command."""

import locale
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from chevalet.cli.output import print_json
from chevalet.games import DEFAULT_GAME, KITS, Kits, make_kits
from chevalet.letters import WordList
from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.text import LANGUAGES, Text, quote

ILLEGAL, MALFORMED = 1, 2
Command = Callable[..., Any]


def together(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _system_language() -> str:
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not setting and sys.platform == "win32":
        import ctypes

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return "fr" if setting.startswith("fr") else "en"


language_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=_system_language,
    help="The language of messages. By default, the system's.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
words_option = click.option("--words", metavar="FILE", help="A word list for letters, one word a line.")
database_option = click.option(
    "--database",
    metavar="URL",
    envvar="CHEVALET_DATABASE",
    show_envvar=True,
    help="A SQLAlchemy URL. By default, a SQLite file in your data directory.",
)
rules_option = click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Change one rule. May be repeated."
)
game_options = together(
    click.option("--game", default=DEFAULT_GAME, show_default=True, help=f"One of {', '.join(KITS)}."),
    click.option("--preset", help="A named set of rules, such as official, traditional or race."),
    rules_option,
    json_option,
)
position_options = together(
    click.option("--table", default="", help='The melds on the table, as in "R4 J R6 | K9 B9 O9".'),
    click.option("--rack", help='The player\'s pieces, as in "R5 K9 B9".'),
    click.option("--opening", is_flag=True, help="The player has not opened yet."),
    click.option("--taken", metavar="CARD", help="The card just taken from the discard pile (rami)."),
    click.option("--batch", metavar="FILE", help="Answer one JSON object a line; - is standard input."),
    words_option,
    language_option,
    game_options,
)


def error_json(error: MalformedInput, language: str) -> dict[str, object]:
    return {"error": error.code, "message": error.message(language)}


def reports_errors(command: Command) -> Command:
    """End with a message and status 2 on malformed input."""

    @wraps(command)
    def guarded(**options: Any) -> None:
        try:
            command(**options)
        except MalformedInput as error:
            language = options.get("lang", "en")
            if options.get("as_json"):
                print_json(error_json(error, language))
            else:
                click.echo(error.message(language), err=True)
            sys.exit(MALFORMED)

    return guarded


def parse_rules(rules: Iterable[str]) -> dict[str, object]:
    parsed: dict[str, object] = {}
    for rule in (part for option in rules for part in re.split("[,;]", option) if part.strip()):
        name, equals, value = rule.partition("=")
        if not equals:
            raise malformed("bad_rule-form", name=quote(rule))
        parsed[name] = value
    return parsed


def load_kits(path: str | None, language: str) -> Kits:
    """Return the games, on a host's word list if `path` names one. Report on standard error what was skipped."""
    if path is None:
        return KITS
    words = WordList.from_file(Path(path))
    summary = Text("cli.words", name=words.name, words=len(words), count=words.skipped.total()).render(language)
    causes = [Text(f"cli.skipped_{cause}", count=count).render(language) for cause, count in words.skipped.items()]
    click.echo(summary + (f" ({', '.join(causes)})" if causes else ""), err=True)
    return make_kits(words)


def query_from(options: dict[str, Any], *required: str) -> dict[str, Any]:
    """Return the options as a batch line would give them."""
    for name in required if options["batch"] is None else ():
        if options[name] is None:
            raise click.UsageError(f"Missing option '--{name}' (or --batch).")
    names = ("game", "preset", "table", "rack", "taken", "after", "discard", "goal")
    query = {name: options[name] for name in names if options.get(name) is not None}
    return query | {"rules": parse_rules(options["rules"]), "opened": not options["opening"]}
