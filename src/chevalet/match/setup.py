"""What the host chooses before the deal."""

from collections.abc import Mapping
from typing import NamedTuple, NotRequired, cast

from typing_extensions import TypedDict

from chevalet.games import DEFAULT_GAME, Kits, kit_for
from chevalet.records import MAX_ROUNDS
from chevalet.study.shapes import RulesJson
from chevalet.support.errors import malformed

USUAL_BOT_SECONDS = 1.2
MAX_TARGET = 10_000


class Setup(TypedDict):
    """`rules` has the value of every option that its release had. `words` names the word list, if there is one.

    With a `target`, the match ends with the round in which a total reaches it, and `rounds` is the most that it lasts.
    Unless it is `rated`, it is a friendly match, which counts for no rating and no season. If it is played
    `together`, its people pass one screen round, and whoever holds the host's seat plays for each in turn.
    """

    game: str
    rules: RulesJson
    rounds: int
    target: NotRequired[int | None]
    turn_seconds: float | None
    bot_seconds: float
    hints: bool
    rated: NotRequired[bool]
    together: NotRequired[bool]
    words: str | None


class Hosting(NamedTuple):
    """What a match has besides its rules. With `manual_start`, the host deals, and not the last person to sit down."""

    name: str | None = None
    circle: str | None = None
    tournament: str | None = None
    manual_start: bool = False

    def to_json(self) -> "StoredHosting":
        return cast(StoredHosting, self._asdict())


class StoredHosting(TypedDict):
    name: str | None
    circle: str | None
    tournament: str | None
    manual_start: bool


def make_setup(
    kits: Kits,
    seats: int,
    *,
    game: str = DEFAULT_GAME,
    preset: str | None = None,
    rules: Mapping[str, object] | None = None,
    rounds: int | None = None,
    target: int | None = None,
    turn_seconds: float | None = None,
    bot_seconds: float | None = None,
    hints: bool = True,
    rated: bool = True,
) -> Setup:
    """Fill in what the host left out, or raise `MalformedInput` if the game cannot be played like this."""
    if target and rounds not in (None, MAX_ROUNDS):
        raise malformed("bad_rule-target", limit=MAX_ROUNDS)
    chosen = kit_for(game, kits).game
    in_force = chosen.rules(preset, rules, seats)
    return {
        "game": chosen.name,
        "rules": in_force.to_json(),
        "rounds": MAX_ROUNDS if target else rounds or 1,
        "target": target,
        "turn_seconds": turn_seconds or None,
        "bot_seconds": USUAL_BOT_SECONDS if bot_seconds is None else bot_seconds,
        "hints": hints,
        "rated": rated,
        "words": chosen.word_list(in_force),
    }
