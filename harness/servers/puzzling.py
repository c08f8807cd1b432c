"""A past for a player of puzzles: matches in which they missed their chance, and results."""

from datetime import date

from harness.servers.recorded import missing_wins
from harness.servers.server import Json, Seat, Server
from harness.servers.staging import stage

# In the round of each, the first seat lets a chance to go out pass.
SEEDS = {"tiles": "3", "rami": "3"}


def match_with_missed_chances(server: Server, token: str, game: str = "tiles", rounds: int = 1) -> Seat:
    """Play the first round of a match for the player of `token`, who never goes out."""
    seat = stage(server, game, ["human", "bot:greedy"], SEEDS[game], lambda _: False, missing_wins(game), rounds=rounds)
    theirs = Seat(server, seat.id, token)
    theirs.send("POST", "/claim", {"token": seat.token}).raise_for_status()
    return theirs


def solved(server: Server, kind: str, key: str | date, game: str = "tiles", **more: object) -> Json:
    """Return the body that reports a daily puzzle, or one of the series, as solved."""
    puzzle = {"kind": kind, "game": game, "key": str(key)}
    solution = server.http.get("/api/puzzle/solution", params=puzzle).raise_for_status().json()
    return {**puzzle, "outcome": "solved", "after": solution["after"], "discard": solution["discard"], **more}
