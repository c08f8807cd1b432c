"""Reads WordNet 3.0: its common words, their inflections, and what their senses are kinds of."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
HYPERNYM, USAGE = "@", ";u"


class Sense(NamedTuple):
    """`above` has the keys of the nouns that it is a kind of, and of its usage, such as that of a slur."""

    words: list[str]
    above: list[tuple[str, str]]


@cache
def senses() -> dict[tuple[str, str], Sense]:
    found = {}
    for code, name in PARTS_OF_SPEECH.items():
        for fields in _rows(f"data.{name}"):
            end = 4 + 2 * int(fields[3], 16)
            pointers = [fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
            found[code, fields[0]] = Sense(
                [word.partition("(")[0] for word in fields[4:end:2]],
                [(part, offset) for kind, offset, part, _ in pointers if kind in (HYPERNYM, USAGE) and part == "n"],
            )
    return found


@cache
def headwords() -> dict[str, dict[str, list[tuple[str, str]]]]:
    """Return the senses of each word in small letters, by part of speech, and the most frequent first."""
    found: dict[str, dict[str, list[tuple[str, str]]]] = defaultdict(dict)
    for code, name in PARTS_OF_SPEECH.items():
        for word, _, count, *rest in _rows(f"index.{name}"):
            keys = [(code, offset) for offset in rest[-int(count) :] if word in senses()[code, offset].words]
            if keys and word.isalpha():
                found[word][code] = keys
    return dict(found)


@cache
def kinds(key: tuple[str, str]) -> set[str]:
    """Return the first word of a sense and of all that stands above it."""
    sense = senses()[key]
    return {sense.words[0]}.union(*map(kinds, sense.above))


def forms(word: str, parts_of_speech: str) -> set[str]:
    """Return what a word's inflections may be. A spelling dictionary has to say which of them exist."""
    found = {word}
    for code in parts_of_speech:
        found |= _irregular(code).get(word, set())
        for ending in {"n": ["s"], "v": ["s", "ed", "ing"], "a": ["er", "est"], "r": []}[code]:
            found.add(_with_ending(word, ending))
    if word.endswith("o") and "v" in parts_of_speech:
        found.add(word + "es")
    if "n" in parts_of_speech and word.endswith("man"):
        found.add(word[:-3] + "men")
    return found


def _with_ending(word: str, ending: str) -> str:
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
    return (word if ending == "ing" and re.search("(^b|[eoy])e$", word) else word.removesuffix("e")) + ending


@cache
def _irregular(code: str) -> dict[str, set[str]]:
    found = defaultdict(set)
    for form, *words in _rows(f"{PARTS_OF_SPEECH[code]}.exc"):
        for word in words:
            found[word].add(form)
    return found


def _rows(name: str) -> Iterator[list[str]]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))
