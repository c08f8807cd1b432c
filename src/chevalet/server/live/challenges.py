"""Making a challenge between two members of a circle.

The challenges that two players may make in a day have their ids beforehand, and each takes the first that is free. So
two that are made at once, on any servers, are the same match, and the day's count needs no record of its own.
"""

import time

from sqlalchemy import Connection

from chevalet.club.circles import MAX_CHALLENGES_A_DAY, MAX_CHALLENGES_WAITING, MAX_VAIN_CHALLENGES
from chevalet.club.shapes import Player
from chevalet.match import commands
from chevalet.match.challenge import CHALLENGER, DAY, paced
from chevalet.match.seating.tokens import derived_match_id, derived_token, new_token
from chevalet.match.setup import make_setup
from chevalet.server.db import facts, listings
from chevalet.server.db.club import access, circles, players
from chevalet.server.live.services import Services
from chevalet.support.errors import ChevaletError, refusal
from chevalet.support.text import Text


def _opponent(connection: Connection, circle_id: str, caller: str, player_id: str) -> Player:
    access.require_member(connection, circle_id, caller)
    if player_id == caller:
        raise refusal("same_member")
    if not circles.is_member(connection, circle_id, player_id):
        raise refusal("no_such_member")
    for player in players.with_ids(connection, [player_id]):
        return player
    raise refusal("no_such_member")  # They have deleted their data just now.


def _open_challenge(connection: Connection, caller: str, opponent: str) -> str | None:
    """Return the id of the challenge that is open between two players. Without one, there must be room for another."""
    theirs = [(it, seat) for it, seat in listings.of_player(connection, opponent) if "challenged" in it]
    for listed, _ in theirs:
        if any(seat["player"] == caller for seat in listed["seats"]):
            return listed["id"]
    if sum(it["challenged"] == seat for it, seat in theirs) >= MAX_CHALLENGES_WAITING:
        raise ChevaletError("too_many_challenges", Text("refusal.challenges_waiting"))
    return None


async def challenge(
    services: Services, circle_id: str, caller: Player, player_id: str, slow: bool, key: str | None
) -> str:
    """Return the id of a new challenge, or of the one that is open between the two, whichever of them made it."""
    database = services.database
    opponent = await database.read(_opponent, circle_id, caller.id, player_id)
    if found := await database.read(_open_challenge, caller.id, opponent.id):
        return found
    _, saved, _ = await database.read(circles.describe, circle_id)
    setup = paced(make_setup(services.kits, 2, **(saved or {})), slow)
    # A match's id lets anybody watch it, so it must not follow from what others know.
    secret = await database.write(facts.put_if_new, "challenge_secret", new_token())
    token = derived_token(secret, caller.id, key) if key else new_token()
    pair, day, in_vain = sorted([caller.id, opponent.id]), time.time() // DAY, 0
    for number in range(MAX_CHALLENGES_A_DAY):
        event = commands.create_challenge(setup, caller, token, opponent, circle_id)
        match = await services.matches.create(derived_match_id(secret, pair, day, number), event)
        if match.challenged is not None or commands.was_issued(match, token):
            return match.id
        lost = match.lost_by(caller.id)
        in_vain += match.challenge is not None and (lost.seat if lost else match.seat_of(caller.id)) == CHALLENGER
        if in_vain >= MAX_VAIN_CHALLENGES:
            break
    raise refusal("too_many_challenges")
