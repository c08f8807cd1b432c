"""Matches that are played in memory, with no server."""

from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.match.views.views import Views


def token(seat):
    return f"token-{seat}"


def applied(match, change, at=0.0):
    return match.after(change.event | {"at": at}, change.action)


def created(game="tiles", seats=("human", "human"), **setup):
    event = commands.create(make_setup(KITS, len(seats), game=game, **setup), seats, "Host", token(0))
    return Match.created("id", event | {"at": 0.0}, KITS)


def started(game="tiles", seats=2, seed="seed", **setup):
    """Return a match between people, whose first round is dealt from `seed`."""
    match = created(game, ["human"] * seats, **setup)
    for seat in range(1, seats):
        event = commands.join(match, f"Guest {seat}", token(seat)).event
        match = applied(match, commands.Change(event | {"seed": seed} if "seed" in event else event))
    return match


def round_played(match):
    """Return the match at the end of its present round, or of the next if that one has ended."""
    played = len(match.results)
    return next(it for it in moments(match) if len(it.results) > played)


def with_state(match, state):
    return match._replace(rounds=match.rounds._replace(state=state))


def detail(match, seat=None, now=0.0):
    return Views(match, now).detailed(seat)


def moments(match, bot="greedy"):
    """Yield the match before each action and at its end, with a bot choosing for everybody."""
    while match.status != "finished":
        yield match
        if match.status == "round_over":
            match = applied(match, commands.Change({"type": "deal", "seed": f"round {match.round}"}))
        else:
            turn = match.state.turn
            match = applied(
                match, commands.acting(turn, match.kit.bots[bot]().choose(match.game.view(match.state, turn)))
            )
    yield match
