"""Rebuild the packed word lists.

apt-get install hunspell-fr-comprehensive=1:7.0-1 scowl=2020.12.07-2 wordnet-base
pip install -e ".[words]"
python -m scripts.build_words
"""

import re
from collections import Counter
from collections.abc import Mapping

from chevalet.letters.wordlist import LONGEST, PACKED, SHORTEST, Tier, WordList
from scripts.words import english, french

WITHOUT_VOWELS = {"BRR", "PFF", "PST", "HMM", "SHH", "NTH", "PSST", "TSK", "CWM"}


def can_be_laid(word: str) -> bool:
    """Say whether tiles can spell a word. One with no vowel is most often an abbreviation."""
    is_spelt = re.fullmatch(f"[A-Z]{{{SHORTEST},{LONGEST}}}", word)
    return bool(is_spelt and (re.search("[AEIOUY]", word) or word in WITHOUT_VOWELS))


def write(language: str, tiers: Mapping[str, Tier]) -> None:
    kept = {word: tier for word, tier in tiers.items() if can_be_laid(word)}
    words = WordList.from_tiers(language, kept)
    (PACKED / f"{language}.gz").write_bytes(words.pack())
    print(words.id, len(words), {tier.name: count for tier, count in sorted(Counter(kept.values()).items())})


if __name__ == "__main__":
    write("fr", french.tiers())
    write("en", english.tiers())
