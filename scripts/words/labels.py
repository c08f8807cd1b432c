"""Reads the labels in `fr.toml` and `en.toml`."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path

from chevalet.letters.wordlist import fold


def entries(language: str, section: str) -> list[str]:
    """Return the entries of all the families of a section."""
    labels = tomllib.loads((Path(__file__).parent / f"{language}.toml").read_text(encoding="utf-8"))
    return " ".join(labels[section].values()).split()


def matcher(language: str, section: str) -> Callable[..., bool]:
    """Return a function that says whether a section has any of some words."""
    patterns = [fold(entry) for entry in entries(language, section)]
    whole = {pattern for pattern in patterns if "*" not in pattern}
    stems = re.compile("|".join(pattern.replace("*", ".*") for pattern in patterns if "*" in pattern))
    return lambda *words: any(word in whole or stems.fullmatch(word) for word in map(fold, words))
