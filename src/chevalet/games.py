"""The registry of games. A new game is one entry here."""

from collections.abc import Mapping

from chevalet.kit import Kit
from chevalet.letters.kit import LettersKit
from chevalet.letters.wordlist import WordList
from chevalet.rami.kit import RamiKit
from chevalet.support.errors import malformed
from chevalet.support.text import quote
from chevalet.tiles.kit import TilesKit

Kits = Mapping[str, Kit]


def make_kits(words: WordList | None = None) -> Kits:
    """Return each game's kit by its name. A host's own word list is bound here, and nothing else has to know of it."""
    return {kit.game.name: kit for kit in (TilesKit(), RamiKit(), LettersKit(words))}


KITS = make_kits()
DEFAULT_GAME = next(iter(KITS))


def kit_for(name: object, kits: Kits = KITS) -> Kit:
    kit = kits.get(name.strip().lower()) if isinstance(name, str) else None
    if kit is None:
        raise malformed("unknown_game", name=quote(name), allowed=", ".join(kits))
    return kit
