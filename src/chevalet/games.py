"""The registry of games. A new game is one folder and one entry here."""

from chevalet.core.errors import malformed
from chevalet.core.kit import Kit
from chevalet.core.text import quote
from chevalet.letters.kit import LettersKit
from chevalet.rami.kit import RamiKit
from chevalet.tiles.kit import TilesKit

KITS: dict[str, Kit] = {kit.game.name: kit for kit in (TilesKit(), RamiKit(), LettersKit())}
DEFAULT_GAME = next(iter(KITS))


def kit_for(name: object) -> Kit:
    kit = KITS.get(name.strip().lower()) if isinstance(name, str) else None
    if kit is None:
        raise malformed("unknown_game", name=quote(name), allowed=", ".join(KITS))
    return kit
