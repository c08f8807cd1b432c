"""Sentences in English and French, from the catalogues that the page reads too.

Each entry of `locales/*.toml` is `key = [english, french]`. A sentence may hold `{name}` fields, and
`singular||plural` forms that the `count` field chooses between.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, get_args

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LOCALES = Path(__file__).parent.parent / "locales"
LONGEST_QUOTE = 40
_JOINER = "\u200d"  # Part of many emoji.


@cache
def catalogue(name: str, language: str) -> dict[str, str]:
    """Return the sentences of one catalogue file in one language."""
    column = [*LANGUAGES].index(language)  # type: ignore[arg-type]
    sections = tomllib.loads((LOCALES / f"{name}.toml").read_text(encoding="utf-8"))
    return {f"{section}.{key}": pair[column] for section, pairs in sections.items() for key, pair in pairs.items()}


class Text:
    """A sentence whose language is chosen later. Fields may be sentences themselves."""

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.fields = fields

    def render(self, language: str = "en") -> str:
        forms = catalogue("messages", language)[self.key].split("||")
        count = self.fields.get("count")
        singular = count == 1 or (count == 0 and language == "fr")
        fields = {name: it.render(language) if isinstance(it, Text) else it for name, it in self.fields.items()}
        return forms[0 if singular else -1].format_map(fields)

    def __str__(self) -> str:
        return self.render()


def quote(value: object) -> str:
    """Return outside input in a form that is short and safe to put in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() or char == _JOINER else "\ufffd" for char in text[:LONGEST_QUOTE])
    return shown + "…" * (len(text) > LONGEST_QUOTE)
