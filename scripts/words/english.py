"""The English list. SCOWL says what is a word, and WordNet and wordfreq which words are ordinary."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

from chevalet.letters.wordlist import Tier, fold
from scripts.words import labels, wordnet

SCOWL = Path("/usr/share/dict/scowl")
# SCOWL's lists go by size. A smaller size has more common words, and the larger ones have more mistakes.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
LARGEST_TRUSTED, SHORTEST_UNTRUSTED = 70, 6
USUAL_SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2", "canadian", "australian")


class Limit(NamedTuple):
    """The largest size of a tier, and its lowest frequency for a million words."""

    size: int
    frequency: float


TIERS = {Tier.EVERYDAY: Limit(20, 3), Tier.COMMON: Limit(35, 0.5), Tier.KNOWN: Limit(50, 0.05)}
# How frequent an ordinary headword is, with all its forms, if it is of size 35 at most and if it is not.
HEADWORD_FLOORS = (0.7, 2)
# A word is offensive if WordNet has all its senses under these.
OFFENSIVE_KINDS = {
    *("ethnic_slur", "obscenity", "disparagement"),
    *(
        "sexual_intercourse",
        "foreplay",
        "genitalia",
        "sex_crime",
        "pervert",
        "prostitute",
        "pornography",
        "venereal_disease",
    ),
    *("homicide", "murderer", "torture", "malignant_tumor"),
}


def tiers() -> dict[str, Tier]:
    accepted = _accepted()
    found = dict.fromkeys(accepted, Tier.RARE) | _ordinary() | dict.fromkeys(_offensive(accepted), Tier.OFFENSIVE)
    return {fold(word): tier for word, tier in found.items()}


def _sizes(spellings: Iterable[str], kind: str = "words") -> dict[str, int]:
    """Return the entries of some spellings, without their accents, each with the smallest size that has it."""
    paths = [(size, SCOWL / f"{spelling}-{kind}.{size}") for size in reversed(SIZES) for spelling in spellings]
    words = ((word, size) for size, path in paths if path.exists() for word in path.read_text("utf-8").split())
    return {fold(word).lower(): size for word, size in words if word.isalpha() and word.islower()}


def _accepted() -> set[str]:
    sizes = _sizes(USUAL_SPELLINGS + VARIANTS)
    words = {word for word, size in sizes.items() if size <= LARGEST_TRUSTED} | set(labels.entries("en", "words"))
    # A usual abbreviation whose plural is a usual word, as APPS is, has become one too.
    plurals = {
        short + "s": size for short, size in _sizes(USUAL_SPELLINGS, "abbreviations").items() if short[-1] != "s"
    }
    words |= {it[:-1] for it, size in plurals.items() if max(size, sizes.get(it, SIZES[-1])) < LARGEST_TRUSTED}
    # The next size counts where it inflects one of these, or WordNet bears it out. Its short words are curiosities.
    borne_out = {form for word in words for form in wordnet.forms(word, "nv")}.union(*map(_forms, wordnet.headwords()))
    words |= {word for word in sizes if word in borne_out and len(word) >= SHORTEST_UNTRUSTED}
    numerals = {word for path in SCOWL.glob("special-roman-numerals.*") for word in path.read_text().split()}
    return words - (numerals - {"mix"}) - set(labels.entries("en", "not_words"))


def _forms(headword: str) -> set[str]:
    parts_of_speech = "".join(wordnet.headwords().get(headword, "n"))
    # A noun of two letters is a symbol or the name of a letter, whose plural nobody uses.
    return wordnet.forms(headword, parts_of_speech if len(headword) > 2 else parts_of_speech.replace("n", ""))


def _ordinary() -> dict[str, Tier]:
    added = labels.entries("en", "ordinary")
    sizes = dict.fromkeys(added, TIERS[Tier.COMMON].size) | _sizes(USUAL_SPELLINGS)
    is_odd = labels.matcher("en", "not_ordinary")
    found: dict[str, Tier] = {}
    for headword, forms in ({word: {word} for word in added} | {it: _forms(it) for it in wordnet.headwords()}).items():
        forms = {form for form in forms if sizes.get(form, SIZES[-1]) <= TIERS[Tier.KNOWN].size}
        if headword in forms and not is_odd(headword) and sum(map(_frequency, forms)) >= _floor(sizes[headword]):
            found |= {form: _tier(sizes[form], _frequency(form)) for form in forms if not is_odd(form)}
    return found


def _frequency(word: str) -> float:
    return 1e6 * float(get_frequency_dict("en", "large").get(word, 0))


def _floor(size: int) -> float:
    return HEADWORD_FLOORS[size > TIERS[Tier.COMMON].size]


def _tier(size: int, frequency: float) -> Tier:
    return next((tier for tier, it in TIERS.items() if size <= it.size and frequency >= it.frequency), Tier.RARE)


def _offensive(accepted: set[str]) -> set[str]:
    marked = {word for word in wordnet.headwords() if _is_marked(word)}
    # To WordNet, HUGGING is only foreplay.
    innocent = {form for word in wordnet.headwords().keys() - marked for form in _forms(word)}
    headwords = (marked - innocent) | set(filter(labels.matcher("en", "offensive"), accepted))
    return {form for word in headwords for form in _forms(word)} & accepted


def _is_marked(word: str) -> bool:
    senses = [sense for of_part in wordnet.headwords()[word].values() for sense in of_part]
    return all(wordnet.kinds(sense) & OFFENSIVE_KINDS for sense in senses)
