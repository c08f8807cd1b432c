"""The names of the five levels of bot. Each is an animal, and has a first name when it has a twin at the table.

Views and records hold the English name. The page and `translated` read the first name back from it, by its " the ".
"""

from collections.abc import Sequence

from chevalet.support.text import catalogue

NO_NAME = "?"  # What logs and records have for the name of a player who has deleted their data.
# One for each seat. They are the same in every language, and differ in their first three letters.
FIRST_NAMES = {
    "bot:level1": ("Mango", "Pico", "Coco", "Kiwi", "Biscuit", "Zigzag"),
    "bot:level2": ("Domino", "Pompon", "Nougat", "Caramel", "Jojo", "Toby"),
    "bot:level3": ("Simba", "Oscar", "Tango", "Milo", "Gaston", "Pixel"),
    "bot:level4": ("Victor", "Robin", "Zorro", "Filou", "Hugo", "Marco"),
    "bot:level5": ("Sirius", "Merlin", "Hector", "Nestor", "Edgar", "Albert"),
}


def twins(kinds: Sequence[str]) -> frozenset[int]:
    """Return the seats of the animals that are not the only one of their level."""
    return frozenset(at for at, kind in enumerate(kinds) if kind in FIRST_NAMES and kinds.count(kind) > 1)


def animal_name(kind: str, at: int, is_twin: bool) -> str | None:
    """Return the English name of a seat, such as "Fox" or "Robin the Fox", or None if it is not an animal's."""
    if kind not in FIRST_NAMES:
        return None
    return _written(kind, FIRST_NAMES[kind][at] if is_twin else None, "en")


def translated(name: str, kind: str, language: str) -> str:
    """Return a seat's name in a language. Only an animal's changes, and that of a player who has been deleted."""
    if name == NO_NAME:
        return catalogue("common", language)["seat.deleted"]
    if kind not in FIRST_NAMES:
        return name
    first, found, _ = name.partition(" the ")
    return _written(kind, first if found else None, language)


def _written(kind: str, first_name: str | None, language: str) -> str:
    sentences = catalogue("common", language)
    animal = sentences[kind.replace(":", ".")]
    return sentences["cast.twin"].format(name=first_name, animal=animal) if first_name else animal
