"""A score sheet. It is frozen; an edit gives the next one."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from chevalet.core.game import Game
from chevalet.core.rules import BaseRules
from chevalet.core.state import Result
from chevalet.games import Kits
from chevalet.match.setup import Setup
from chevalet.match.standings import has_reached, ranks, totals
from chevalet.sheet.rounds import SheetRound
from chevalet.study.shapes import RulesJson

# Longer than a match's id, so that a result's id says which of the two it came from.
ID_PATTERN = "^[0-9a-f]{32}$"
MOST_ROUNDS = 100
MOST_EDITS = 2000


class Content(TypedDict):
    """What is written on a sheet, as it is stored. With neither `rounds_planned` nor `target`, it has no set end."""

    name: str | None
    game: str
    rules: RulesJson
    rounds_planned: int | None
    target: int | None
    turn_seconds: float | None
    rounds: list[SheetRound]
    finished: bool


class Line(NamedTuple):
    """A player of a sheet. One who deleted their data has no name.

    A member of its circle has a `player_id`, and their own name, which covers any that was `written` for a guest.
    """

    name: str | None
    player_id: str | None = None
    face: int | None = None
    written: str | None = None

    @property
    def guest_name(self) -> str | None:
        return self.written if self.player_id else self.name

    def tied_to(self, member: "Line | None") -> "Line":
        """Return this player as a member, or as a guest. A member's name leaves with them."""
        return member._replace(written=self.guest_name) if member else Line(self.guest_name)

    def renamed(self, name: str) -> "Line":
        return self._replace(written=name) if self.player_id else self._replace(name=name)


class ScoreSheet(NamedTuple):
    """Apart from `lines` and `next_id`, these are the columns of its row."""

    id: str
    content: Content
    lines: tuple[Line, ...]
    created_at: float
    updated_at: float
    version: int = 1
    key_hash: str | None = None
    keeper_id: str | None = None
    circle_id: str | None = None
    tournament_id: str | None = None
    table_id: str | None = None  # The tournament's match that it takes the place of.
    counted_at: float | None = None
    counted_season: int | None = None
    counted_by: str | None = None
    overruled: bool = False  # An organiser withdrew somebody else's count.
    next_id: str | None = None  # The sheet on which its players played again.

    def with_content(self, content: Content) -> "ScoreSheet":
        return self._replace(content=content)

    def rules_in(self, kits: Kits) -> tuple[Game, BaseRules]:
        game = kits[self.content["game"]].game
        return game, game.rules(None, self.content["rules"], len(self.lines))

    @property
    def is_counted(self) -> bool:
        return self.counted_at is not None

    @property
    def members(self) -> list[str]:
        return [it.player_id for it in self.lines if it.player_id]

    @property
    def results(self) -> list[Result]:
        return [Result(tuple(it["scores"]), tuple(it["places"]), it["blocked"]) for it in self.content["rounds"]]

    @property
    def totals(self) -> list[int]:
        return totals(self.results, len(self.lines))

    @property
    def places(self) -> tuple[int, ...]:
        by_wins = self.content["rules"].get("ranking") == "wins"
        return ranks(self.results, len(self.lines), BaseRules(ranking="wins" if by_wins else "points"))

    @property
    def has_reached_end(self) -> bool:
        """Whether its rounds have been played, or a total has reached its target."""
        planned, played = self.content["rounds_planned"], len(self.content["rounds"])
        return (planned is not None and played >= planned) or has_reached(self.content["target"], self.totals)


def blank(sheet_id: str, setup: Setup, name: str | None, lines: Sequence[Line], now: float) -> ScoreSheet:
    """Return a sheet with no round yet, for the game that a match with this setup would play."""
    content: Content = {
        "name": name,
        "game": setup["game"],
        "rules": setup["rules"],
        "rounds_planned": None if setup.get("target") else setup["rounds"],
        "target": setup.get("target"),
        "turn_seconds": setup["turn_seconds"],
        "rounds": [],
        "finished": False,
    }
    return ScoreSheet(sheet_id, content, tuple(lines), now, now)
