"""Sentences in English and French, from `locales/messages.toml` and from the page's `web/locales/*.json`.

Both have sections of entries, each of which is `[english, french]`. A sentence may hold `{name}` fields, and
`singular||plural` forms that the `count` field chooses between.
"""

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
MESSAGES = Path(__file__).resolve().parents[1] / "locales" / "messages.toml"
WEB = Path(__file__).resolve().parents[1] / "web"
LONGEST_QUOTE = 40
_JOINER = "\u200d"  # Part of many emoji.


def sections(name: str) -> dict[str, dict[str, list[str]]]:
    """Read `messages`, or one of the page's catalogues. The page says what is wrong with a meld as the referee does."""
    if name == "messages":
        return tomllib.loads(MESSAGES.read_text(encoding="utf-8")) | sections("melds")
    return dict(json.loads((WEB / "locales" / f"{name}.json").read_bytes()))


@cache
def catalogue(name: str, language: str) -> dict[str, str]:
    """Return the sentences of one catalogue in one language."""
    column = [*LANGUAGES].index(language)  # type: ignore[arg-type]
    return {f"{part}.{key}": pair[column] for part, pairs in sections(name).items() for key, pair in pairs.items()}


def _is_singular(count: object, language: str) -> bool:
    from babel import Locale  # Most commands need no plural, and start sooner without it.

    return isinstance(count, int | float) and Locale(language).plural_form(count) == "one"


class Text:
    """A sentence whose language is chosen later. Fields may be sentences themselves."""

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.fields = fields

    def render(self, language: str = "en") -> str:
        forms = catalogue("messages", language)[self.key].split("||")
        singular = len(forms) > 1 and _is_singular(self.fields.get("count"), language)
        fields = {name: it.render(language) if isinstance(it, Text) else it for name, it in self.fields.items()}
        return forms[0 if singular else -1].format_map(fields)

    def __str__(self) -> str:
        return self.render()


def quote(value: object) -> str:
    """Return outside input in a form that is short and safe to put in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() or char == _JOINER else "\ufffd" for char in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)
