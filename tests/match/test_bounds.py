"""No seat can use up a match's log, and a long log is replayed as it was played."""

import pytest

from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.log import replaying
from chevalet.match.log.bounds import MAX_CHORES, MAX_EVENTS, bounded
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.support.errors import ChevaletError
from harness.servers.long_rounds import endless_round
from tests.match.played import applied, created, started, token

DRAW = {"type": "draw"}


def stored(match, change):
    return applied(match, bounded(match, change))


def switch(match, seat):
    return commands.stand_in(match, token(seat), seat, not match.seats[seat].bot, ())


def test_a_guest_uses_up_only_their_own_changes():
    match = started()
    with pytest.raises(ChevaletError, match="can still play"):
        for _ in range(MAX_CHORES + 1):
            match = stored(match, switch(match, 1))
    assert match.chores.of(1) == MAX_CHORES
    match = stored(match, commands.act(match, token(match.state.turn), match.version, DRAW))
    assert stored(match, switch(match, 0)).seats[0].bot


def test_a_full_log_still_takes_an_eviction_and_the_next_move_ends_the_match():
    full = started(seats=3)._replace(version=MAX_EVENTS)
    with pytest.raises(ChevaletError) as refused:
        bounded(full, switch(full, 1))
    assert refused.value.code == "log_full"
    assert stored(full, commands.replace_seat(full, token(0), 1, "bot:easy")).seats[1].token is None
    ended = stored(full, commands.act(full, token(full.state.turn), full.version, DRAW))
    assert ended.status == "finished"
    assert stored(ended, commands.Change({"type": "rematch", "id": "next", "by": 0})).rematch == "next"


def plainly(events):
    matches = [Match.created("id", events[0], KITS)]
    for event in events[1:]:
        matches.append(matches[-1].after(event))
    return matches


def bots_match(game):
    setup = make_setup(KITS, 4, game=game, rounds=2)
    events = [commands.create(setup, ["human", *["bot:easy"] * 3], "Host", token(0)) | {"at": 0.0, "seed": game}]
    match = Match.created("id", events[0], KITS)
    while match.status != "finished":
        event = {"type": "deal", "seed": "second"}
        if match.status == "playing":
            view = match.game.view(match.state, match.state.turn)
            event = commands.acting(match.state.turn, match.kit.bots["easy"]().choose(view)).event
        events.append(event | {"at": 0.0})
        match = match.after(events[-1])
    return events


@pytest.mark.parametrize("game", ["tiles", "rami", "endless"])
def test_a_replay_gives_the_states_that_play_went_through(game):
    events = list(endless_round((token(0), token(1)), 400)) if game == "endless" else bots_match(game)
    expected = plainly(events)
    assert max(len(it.state.history) for it in expected if it.state) > 8 * replaying.MOVES_NEEDED
    for end in [*range(1, len(events), 23), len(events)]:
        assert replaying.replay("id", KITS, None, events[:end], 3) == expected[:end][-3:]
    assert replaying.replay("id", KITS, expected[69], events[70:], 1) == expected[-1:]


def test_exchanging_tokens_counts_and_whoever_takes_the_seat_next_starts_afresh():
    match = created(seats=["human"] * 3)
    match = stored(match, commands.join(match, "Guest", "token 0"))
    with pytest.raises(ChevaletError, match="can still play"):
        for number in range(MAX_CHORES):
            match = stored(match, commands.move_seat(match, f"token {number}", f"token {number + 1}"))
    match = stored(match, commands.leave(match, f"token {number}", 1))
    assert stored(match, commands.join(match, "Next", "another")).seats[1].name == "Next"
