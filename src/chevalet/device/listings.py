"""The device's one player, and a line for each of their matches, from which come their ratings and statistics."""

from collections.abc import Iterable
from typing import NotRequired

from typing_extensions import TypedDict

from chevalet.club import ratings
from chevalet.club.players import UNNAMED
from chevalet.club.ratings import Skill
from chevalet.club.shapes import MatchSummary, Player
from chevalet.device.asking import Request
from chevalet.device.shelf import Shelf
from chevalet.match.match import Match
from chevalet.match.views.summary import summary_of

PLAYER_ID = "device"


class Listing(TypedDict):
    """All of it follows from the logs. A match that changed the rating has the `skill` after it, and that `change`."""

    summary: MatchSummary
    seat: int
    version: int
    turn: int | None
    skill: NotRequired[tuple[float, float, int]]
    change: NotRequired[int]


async def player(request: Request) -> Player:
    chosen = await request.shelf.get("player") or {}
    return Player(PLAYER_ID, chosen.get("name") or UNNAMED[request.language], chosen.get("face", 0))


def listing_of(match: Match) -> Listing:
    summary, turn = summary_of(match), None if match.is_paused else match.turn
    seat = ratings.seats_of_players(summary)[PLAYER_ID]
    return {"summary": summary, "seat": seat, "version": match.version, "turn": turn}


async def every(shelf: Shelf) -> list[Listing]:
    return list((await shelf.under("matches/")).values())


def finished(listings: Iterable[Listing]) -> list[Listing]:
    """Return the matches that have ended, the oldest first."""
    ended = [it for it in listings if it["summary"]["finished_at"] is not None]
    return sorted(ended, key=lambda it: (it["summary"]["finished_at"], it["summary"]["id"]))


def skills(listings: Iterable[Listing]) -> dict[str, Skill]:
    """Return the skill at each game. The count of matches says which is the latest, since a clock may be set back."""
    rated = sorted([it for it in listings if "skill" in it], key=lambda it: it["skill"][2])
    return {it["summary"]["game"]: Skill(*it["skill"]) for it in rated}


def rated(listing: Listing, known: dict[str, Skill]) -> Listing:
    """Return a finished match with what it does to the `known` skills, and bring those up to date."""
    summary = listing["summary"]
    before = known.get(summary["game"], Skill())
    plain = Listing(summary=summary, seat=listing["seat"], version=listing["version"], turn=None)
    if (after := ratings.after_match(summary, {PLAYER_ID: before}).get(PLAYER_ID)) is None:
        return plain
    known[summary["game"]] = after
    return {**plain, "skill": after, "change": after.rating - before.rating}
