"""Rebuild the packed word lists, and print the letters of each language's box.

apt-get install hunspell-fr-comprehensive=1:7.0-1 scowl=2020.12.07-2
pip install -e ".[words]"
python scripts/build_words.py
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

from chevalet.letters.rules import proportions
from chevalet.letters.wordlist import LONGEST, PACKED, SHORTEST, Tier, WordList, fold

HUNSPELL = Path("/usr/share/hunspell")
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
SCOWL_TIERS = {10: 0, 20: 0, 35: 1, 40: 2, 50: 2, 55: 3, 60: 3, 70: 3}
FRENCH_FREQUENCIES = (1e-5, 1e-6, 1e-7)

NEEDS_AFFIX, FORBIDDEN, UNIT_SYMBOL = "()", "{}", "||"
METRIC_PREFIXES = ("Um", "Ui")
NOT_WORDS = re.compile(r"po:(err|pfx|sfx|nbro|ponc|sign|div|npr|prn|patr)\b")
# Entries that are only part of a set phrase, mostly in Latin, are left out, but for these.
PHRASE_ONLY = re.compile(r"\S+( po:loc\S*)+$")
PHRASE_WORDS = "berzingue bric catimini croupetons demi florès jeun perpète reculons revoir sus tapinois traviole"
# Abbreviations and symbols that the sources file as words (model-labelled).
ABBREVIATIONS = """
    abc aeq apr arccos arcsin arctan arg avr bibl chap circ coll cosec cosh cotan déc dei div dpi env équiv etc étym
    févr hab ibid janv juil nov oct réf shui sinh suiv suppl tanh tél
"""
FRENCH_ABBREVIATIONS = "cos fig lat sin"
WITHOUT_VOWELS = {"BRR", "PFF", "PST", "HMM", "SHH", "NTH", "PSST", "TSK", "CWM"}


class Affix(NamedTuple):
    strip: str
    add: str
    flags: list[str]
    condition: re.Pattern[str]


def split_flags(entry: str) -> tuple[str, list[str]]:
    word, _, flags = entry.partition("/")
    return ("" if word == "0" else word), re.findall("..", flags)


def read_affixes(kind: str) -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for line in (HUNSPELL / "fr.aff").read_text(encoding="utf-8").splitlines():
        if len(parts := line.split()) >= 5 and parts[0] == kind:
            condition = re.compile(f"{parts[4]}$" if kind == "SFX" else f"^{parts[4]}")
            affixes[parts[1]].append(Affix(split_flags(parts[2])[0], *split_flags(parts[3]), condition))
    return affixes


def inflect(stem: str, flags: list[str], suffixes: dict[str, list[Affix]]) -> Iterator[str]:
    if NEEDS_AFFIX not in flags:
        yield stem
    for flag in flags:
        for affix in suffixes.get(flag, ()):
            if stem.endswith(affix.strip) and affix.condition.search(stem):
                yield from inflect(stem.removesuffix(affix.strip) + affix.add, affix.flags, suffixes)


def dictionary() -> list[str]:
    return (HUNSPELL / "fr.dic").read_text(encoding="utf-8").splitlines()[1:]


def french_forms() -> Iterator[tuple[str, str]]:
    """Yield each headword with each of its forms. Of the prefixes, only the metric ones make words."""
    prefixes, suffixes = read_affixes("PFX"), read_affixes("SFX")
    for line in dictionary():
        stem, flags = split_flags(line.split()[0])
        if FORBIDDEN in flags or UNIT_SYMBOL in flags or NOT_WORDS.search(line):
            continue
        if stem in FRENCH_ABBREVIATIONS.split() or (PHRASE_ONLY.match(line) and stem not in PHRASE_WORDS.split()):
            continue
        stems = [(stem, flags)]
        for affix in (affix for flag in METRIC_PREFIXES if flag in flags for affix in prefixes[flag]):
            if affix.condition.search(stem):
                stems.append((affix.add + stem.removeprefix(affix.strip), affix.flags))
        for start, its_flags in stems:
            yield from ((stem, form) for form in inflect(start, its_flags, suffixes))


def never_offered(language: str) -> set[str]:
    text = (Path(__file__).parent / "never_offered.txt").read_text(encoding="utf-8")
    return set(text.partition(f"[{language}]")[2].partition("[")[0].split())


def french() -> Iterator[tuple[str, int]]:
    frequencies, offensive = get_frequency_dict("fr", "large"), never_offered("fr")
    abroad = get_frequency_dict("en", "large")
    names = {line.partition("/")[0].split()[0].lower() for line in dictionary() if line[0].isupper()}
    for headword, form in french_forms():
        if headword in offensive or form in offensive or form.removesuffix("s") in offensive:
            yield form, Tier.OFFENSIVE
        else:
            frequency = max(frequencies.get(form, 0), frequencies.get(form.replace("œ", "oe"), 0))
            # A form that is also a name or an English word counts as no better known than its headword.
            if form in names or abroad.get(form, 0) > 3 * frequency:
                frequency = min(frequency, frequencies.get(headword, 0))
            yield form, sum(frequency < floor for floor in FRENCH_FREQUENCIES)


def english() -> Iterator[tuple[str, int]]:
    offensive = set()
    for word in never_offered("en"):
        offensive |= {word, word + "s", word + "es", word[:-1] + "ies"}
        for stem in (word.removesuffix("e"), word + word[-1]) if word not in ("spic", "jap") else ():
            offensive |= {stem + ending for ending in ("ed", "ing", "er", "ers", "y")}
    numerals = {word for path in SCOWL.glob("special-roman-numerals.*") for word in path.read_text().split()}
    for size, tier in SCOWL_TIERS.items():
        for path in (SCOWL / f"{spelling}-words.{size}" for spelling in SCOWL_SPELLINGS):
            for word in path.read_text(encoding="utf-8").split() if path.exists() else ():
                if word not in numerals or word == "mix":
                    yield word, Tier.OFFENSIVE if word in offensive else tier


def build(language: str, forms: Iterator[tuple[str, int]]) -> WordList:
    tiers: dict[str, int] = {}
    abbreviations = set(ABBREVIATIONS.split())
    for form, tier in forms:
        word = fold(form)
        # Small letters alone: no capital, and no raised letter as in an ordinal.
        is_word = re.fullmatch("[a-zß-ÿœ]+", form) and re.fullmatch("[A-Z]+", word) and SHORTEST <= len(word) <= LONGEST
        if is_word and form not in abbreviations and (re.search("[AEIOUY]", word) or word in WITHOUT_VOWELS):
            both = (tier, tiers.get(word, tier))
            tiers[word] = Tier.OFFENSIVE if Tier.OFFENSIVE in both else min(both)
    print(language, len(tiers), "words; by tier:", sorted(Counter(map(int, tiers.values())).items()))
    return WordList.from_tiers(language, tiers)


if __name__ == "__main__":
    for words in (build("fr", french()), build("en", english())):
        (PACKED / f"{words.name}.gz").write_bytes(words.pack())
        print(words.id, list(proportions(words).values()))
