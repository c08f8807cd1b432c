"""What a sheet shows to its keeper and its followers, and what the club is told about it."""

from typing_extensions import TypedDict

from chevalet.club.shapes import MatchSummary, SeatSummary
from chevalet.games import Kits
from chevalet.match.seating.seats import HUMAN
from chevalet.match.standings import Standing, standings
from chevalet.sheet.rights import Asker, Setting, SheetObstacles, SheetRights, obstacles, rights
from chevalet.sheet.sheet import Content, Line, ScoreSheet


class SheetPlayer(TypedDict):
    """Only the circle's members are shown the id of a `member`. A player who deleted their data has no name.

    `guest_name` is the name that was written for the seat, if one was: a member's own covers it.
    """

    name: str | None
    guest_name: str | None
    face: int | None
    member: bool
    player: str | None


class SheetAsks(TypedDict):
    """What a round needs under the sheet's rules."""

    left: bool
    opened: bool
    points: bool
    doubled: bool


class SheetCount(TypedDict):
    """`by` is the name of the member who counted the sheet."""

    at: float
    season: int
    by: str | None


class Sheet(Content):
    """`reached` says that the planned rounds have been played, or that a total has reached the target.

    `table` is set if the sheet is for that table of a `tournament`. `next` is the id of the sheet on which its players
    played again.
    """

    id: str
    version: int
    asks: SheetAsks
    players: list[SheetPlayer]
    totals: list[int]
    standings: list[Standing]
    reached: bool
    created_at: float
    updated_at: float
    circle: str | None
    tournament: str | None
    table: str | None
    counted: SheetCount | None
    next: str | None
    may: SheetRights
    why_not: SheetObstacles


class SheetSummary(TypedDict):
    """`played` is the number of rounds."""

    id: str
    name: str | None
    game: str
    players: list[str | None]
    totals: list[int]
    played: int
    finished: bool
    counted: bool
    updated_at: float


def _player(line: Line, setting: Setting) -> SheetPlayer:
    return {
        "name": line.name,
        "guest_name": line.guest_name,
        "face": line.face,
        "member": bool(line.player_id),
        "player": line.player_id if setting.is_member else None,
    }


def view(sheet: ScoreSheet, kits: Kits, asker: Asker, setting: Setting, counted_by: str | None) -> Sheet:
    game, rules = sheet.rules_in(kits)
    asks, at, season, totals = game.counting(rules), sheet.counted_at, sheet.counted_season, sheet.totals
    return {
        **sheet.content,
        "id": sheet.id,
        "version": sheet.version,
        "asks": {"left": asks.left, "opened": asks.opened, "points": asks.points, "doubled": asks.doubled},
        "players": [_player(it, setting) for it in sheet.lines],
        "totals": totals,
        "standings": standings(sheet.results, len(totals), rules),
        "reached": sheet.has_reached_end,
        "created_at": sheet.created_at,
        "updated_at": sheet.updated_at,
        "circle": sheet.circle_id,
        "tournament": sheet.tournament_id,
        "table": sheet.table_id,
        "counted": None if at is None or season is None else {"at": at, "season": season, "by": counted_by},
        "next": sheet.next_id,
        "may": rights(sheet, asker, setting),
        "why_not": obstacles(sheet, asker, setting),
    }


def listed(sheet: ScoreSheet) -> SheetSummary:
    return {
        "id": sheet.id,
        "name": sheet.content["name"],
        "game": sheet.content["game"],
        "players": [it.name for it in sheet.lines],
        "totals": sheet.totals,
        "played": len(sheet.content["rounds"]),
        "finished": sheet.content["finished"],
        "counted": sheet.is_counted,
        "updated_at": sheet.updated_at,
    }


def result_of(sheet: ScoreSheet, now: float) -> MatchSummary:
    content, totals = sheet.content, sheet.totals
    seats = [
        SeatSummary(name=name, kind=HUMAN, player=player, face=face, place=place, total=total, left=False)
        for (name, player, face, _), place, total in zip(sheet.lines, sheet.places, totals, strict=True)
    ]
    return {
        "id": sheet.id,
        "sheet": sheet.id,
        "game": content["game"],
        "name": content["name"],
        "circle": sheet.circle_id,
        "tournament": sheet.tournament_id,
        "status": "finished",
        "rounds": content["rounds_planned"] or len(content["rounds"]),
        "target": content["target"],
        "created_at": sheet.created_at,
        "finished_at": now,
        "complete": sheet.has_reached_end or not (content["rounds_planned"] or content["target"]),
        "hinted": False,
        "seats": seats,
        "scores": [it["scores"] for it in content["rounds"]],
    }
