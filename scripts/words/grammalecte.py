"""Reads the Grammalecte dictionary, in Hunspell's format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

HUNSPELL = Path("/usr/share/hunspell")
NEEDS_AFFIX, FORBIDDEN, UNIT_SYMBOL = "()", "{}", "||"
METRIC_PREFIXES = ("Um", "Ui")


class Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]
    condition: re.Pattern[str]


class Entry(NamedTuple):
    headword: str
    flags: list[str]
    parts_of_speech: list[str]

    def forms(self) -> Iterator[str]:
        """Yield every inflected form. Of the prefixes, only the metric ones make words."""
        yield from _inflect(self.headword, self.flags)
        for affix in (affix for flag in METRIC_PREFIXES if flag in self.flags for affix in _affixes("PFX")[flag]):
            if affix.condition.search(self.headword):
                yield from _inflect(affix.add + self.headword.removeprefix(affix.strip), affix.flags)


def entries() -> Iterator[Entry]:
    """Yield all but the wrong spellings and the symbols of units."""
    for line in (HUNSPELL / "fr.dic").read_text(encoding="utf-8").splitlines()[1:]:
        headword, flags = _split_flags(line.split()[0])
        if FORBIDDEN not in flags and UNIT_SYMBOL not in flags:
            yield Entry(headword, flags, re.findall(r"po:(\S+)", line))


def _split_flags(text: str) -> tuple[str, list[str]]:
    word, _, flags = text.partition("/")
    return ("" if word == "0" else word), re.findall("..", flags)


@cache
def _affixes(kind: str) -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for line in (HUNSPELL / "fr.aff").read_text(encoding="utf-8").splitlines():
        if len(parts := line.split()) >= 5 and parts[0] == kind:
            condition = re.compile(f"{parts[4]}$" if kind == "SFX" else f"^{parts[4]}")
            affixes[parts[1]].append(Affix(_split_flags(parts[2])[0], *_split_flags(parts[3]), condition))
    return affixes


def _inflect(stem: str, flags: list[str]) -> Iterator[str]:
    if NEEDS_AFFIX not in flags:
        yield stem
    for flag in flags:
        for affix in _affixes("SFX").get(flag, ()):
            if stem.endswith(affix.strip) and affix.condition.search(stem):
                yield from _inflect(stem.removesuffix(affix.strip) + affix.add, affix.flags)
