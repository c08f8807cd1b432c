"""The French list. Grammalecte says what is a word, and Lexique which words are ordinary."""

import re
from collections import defaultdict
from collections.abc import Iterator

from chevalet.letters.wordlist import Tier, fold
from scripts.words import grammalecte, labels, lexique

NOT_WORDS = {"err", "pfx", "sfx", "nbro", "ponc", "sign", "div", "npr", "prn", "patr"}
ORDINARY_PARTS_OF_SPEECH = {"NOM", "ADJ", "VER", "AUX", "ADV", "PRE", "CON", "PRO", "ART"}
# Tenses that are read and never spoken, such as AIMAT and AIMAMES.
LITERARY = re.compile(r"sub:imp|ind:pas:[12]")
# Frequencies for a million words: that of an ordinary headword, that of any of its forms, and those of the tiers.
HEADWORD_FLOOR, FORM_FLOOR = 0.5, 0.03
TIER_FLOORS = (8, 1)
# A spelling that an offensive word shares, such as BANDE, is ordinary if this share of its uses are innocent.
INNOCENT_SHARE = 0.75


def tiers() -> dict[str, Tier]:
    is_offensive = labels.matcher("fr", "offensive")
    found: dict[str, Tier] = {}
    for headword, form in _accepted():
        word = fold(form)
        found[word] = Tier.OFFENSIVE if is_offensive(headword, form) else found.get(word, Tier.RARE)
    for word, frequency in _ordinary().items():
        if word in found:
            found[word] = Tier(sum(frequency < floor for floor in TIER_FLOORS))
    return found


def _accepted() -> Iterator[tuple[str, str]]:
    """Yield each word that the referee accepts, after its headword."""
    refused, added = set(labels.entries("fr", "not_words")), set(labels.entries("fr", "words"))
    for entry in grammalecte.entries():
        if entry.headword.lower() in added and entry.parts_of_speech not in (["npr"], ["prn"], ["patr"]):
            yield from ((entry.headword, form.lower()) for form in entry.forms())
        # What is only part of a set phrase is mostly Latin.
        elif NOT_WORDS.isdisjoint(entry.parts_of_speech) and not _is_phrase(entry) and entry.headword not in refused:
            # Small letters alone: no capital, and no raised letter as in an ordinal.
            forms = [form for form in entry.forms() if re.fullmatch("[a-zß-ÿœ]+", form) and form not in refused]
            yield from ((entry.headword, form) for form in forms)


def _is_phrase(entry: grammalecte.Entry) -> bool:
    return bool(entry.parts_of_speech) and all(it.startswith("loc") for it in entry.parts_of_speech)


def _ordinary() -> dict[str, float]:
    """Return the ordinary words, each with the frequency of its ordinary uses."""
    is_offensive, is_odd = labels.matcher("fr", "offensive"), labels.matcher("fr", "not_ordinary")
    innocent: dict[str, float] = defaultdict(float)
    offensive: dict[str, float] = defaultdict(float)
    for use in lexique.uses():
        if is_offensive(use.headword, use.form):
            offensive[fold(use.form)] += use.frequency
        elif _is_ordinary(use) and not is_odd(use.headword, use.form):
            innocent[fold(use.form)] += use.frequency
    return {word: it for word, it in innocent.items() if it >= INNOCENT_SHARE * (it + offensive[word])}


def _is_ordinary(use: lexique.Use) -> bool:
    if use.part_of_speech not in ORDINARY_PARTS_OF_SPEECH or use.headword_frequency < HEADWORD_FLOOR:
        return False
    # The plural of an ordinary noun is ordinary, but most forms of a verb are never met.
    return not use.tenses or (use.frequency >= FORM_FLOOR and not all(map(LITERARY.match, use.tenses)))
