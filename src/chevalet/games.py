"""The registry of games. A new game is one entry here."""

from collections.abc import Mapping
from dataclasses import replace

from chevalet.kit import Kit
from chevalet.letters.game import Letters
from chevalet.letters.kit import KIT as LETTERS
from chevalet.letters.wordlist import WordList
from chevalet.rami.kit import KIT as RAMI
from chevalet.support.errors import malformed
from chevalet.support.text import quote
from chevalet.tiles.kit import KIT as TILES

Kits = Mapping[str, Kit]


def make_kits(words: WordList | None = None) -> Kits:
    """Return each game's kit by its name. A host's own word list is bound here, and nothing else has to know of it."""
    kits: list[Kit] = [TILES, RAMI, replace(LETTERS, game=Letters(words))]
    return {kit.game.name: kit for kit in kits}


KITS = make_kits()
DEFAULT_GAME = next(iter(KITS))


def kit_for(name: object, kits: Kits = KITS) -> Kit:
    kit = kits.get(name.strip().lower()) if isinstance(name, str) else None
    if kit is None:
        raise malformed("unknown_game", name=quote(name), allowed=", ".join(kits))
    return kit
