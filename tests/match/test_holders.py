"""Seats that players hold, that move, and that answer for a result."""

import pytest

from chevalet import ChevaletError
from chevalet.club.shapes import Player
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.log.erasure import erase
from chevalet.match.match import Match
from chevalet.match.permissions import seat_of
from chevalet.match.setup import make_setup
from chevalet.match.views.summary import summary_of
from tests.match.played import applied, detail, round_played, started, token
from tests.match.test_start_and_pause import do, reason

FIRST, SECOND, THIRD = (Player(f"id-{name}", name, face) for face, name in enumerate(["First", "Second", "Third"]))


def of_players(seats=2):
    event = commands.create_for_players(make_setup(KITS, seats), [FIRST, SECOND, THIRD][:seats], None, None, None)
    return Match.created("id", event | {"at": 0.0}, KITS)


def answering(match):
    return [(it["player"], it["left"]) for it in summary_of(match)["seats"]]


def test_a_claim_kills_the_token_and_can_be_sent_again():
    match = do(started(), commands.claim, FIRST, token(0))
    assert (seat_of(match, FIRST), reason(seat_of, match, token(0))) == (0, "wrong_token")
    assert commands.claim(match, FIRST, token(0)) is None
    assert reason(commands.claim, match, SECOND, token(0)) == "wrong_token"
    assert reason(commands.claim, match, FIRST, token(1)) == "already_seated"
    assert [it["face"] for it in detail(match)["seats"]] == [0, None]
    assert FIRST.id not in str(detail(match, 0))


def test_a_players_id_is_not_a_token():
    assert reason(seat_of, of_players(), FIRST.id) == "wrong_token"


def test_whoever_left_or_was_removed_still_answers_for_the_seat():
    match = do(do(of_players(3), commands.leave, SECOND, 1), commands.replace_seat, FIRST, 2, "bot:easy")
    assert answering(match) == [(FIRST.id, False), (SECOND.id, True), (THIRD.id, False)]
    assert commands.leave(match, SECOND, 1) is None
    with pytest.raises(ChevaletError, match="The host has removed you"):
        seat_of(match, THIRD)


def test_everybody_is_told_when_a_player_claims_another_players_seat():
    match = do(of_players(), commands.move_seat, SECOND, "spare")
    assert detail(do(match, commands.claim, SECOND, "spare"))["notices"] == []
    match = do(match, commands.claim, THIRD, "spare")
    assert [(it["kind"], it["seat"], it["by"]) for it in detail(match)["notices"]] == [("relinked", 1, None)]
    assert (detail(match)["seats"][1]["relinks"], commands.claim(match, THIRD, "spare")) == (1, None)
    assert answering(do(match, commands.leave, THIRD, 1))[1] == (SECOND.id, True)


def test_a_host_cannot_void_a_loss_by_taking_the_opponents_seat():
    match = do(do(of_players(), commands.relink, FIRST, 1, "new"), commands.leave, FIRST, 0)
    match = do(match, commands.claim, FIRST, "new")
    for it in (match, do(match, commands.move_seat, FIRST, "newer"), do(match, commands.leave, FIRST, 1)):
        assert (answering(it), detail(it)["rated"]) == ([(FIRST.id, True), (SECOND.id, False)], True)


def test_only_a_seats_own_person_can_forfeit_it():
    match = do(of_players(), commands.relink, FIRST, 1, "new")
    assert answering(do(match, commands.leave, "new", 1))[1] == (SECOND.id, False)
    assert answering(do(do(match, commands.claim, SECOND, "new"), commands.leave, SECOND, 1))[1] == (SECOND.id, True)


def test_a_host_cannot_bury_the_notice_of_a_new_link():
    match = do(started(seats=6), commands.relink, token(0), 5, "new")
    for seat in range(5):
        for active in (True, False):
            match = do(match, commands.stand_in, token(seat), seat, active, ())
    match = do(match, commands.stand_in, token(0), 5, True, ())
    for paused in (True, False):
        match = do(match, commands.pause, token(0), paused, ())
    assert len(match.notices) > 12
    assert [(it["seat"], it["by"]) for it in detail(match, 1)["notices"] if it["kind"] == "relinked"] == [(5, 0)]


def test_a_link_is_not_carried_into_a_rematch_that_has_another_host_or_another_token():
    earlier = round_played(started(seats=3))
    rematch = Match.created("next", commands.create_rematch(earlier, token(0)) | {"at": 0.0}, KITS)
    earlier = do(earlier, commands.relink, token(0), 1, "new")
    assert seat_of(do(rematch, commands.follow_move, earlier, 1), "new") == 1
    assert commands.follow_move(do(rematch, commands.leave, token(0), 0), earlier, 1) is None
    assert commands.follow_move(do(rematch, commands.move_seat, token(1), "own"), earlier, 1) is None
    earlier = do(do(earlier, commands.claim, SECOND, "new"), commands.move_seat, SECOND, "spare")
    earlier = do(earlier, commands.claim, THIRD, "spare")
    assert commands.follow_move(do(rematch, commands.leave, token(0), 0), earlier, 1) is None


def test_a_player_is_erased_from_every_seat_that_they_had_and_from_no_other():
    events = [commands.create(make_setup(KITS, 4), ["human"] * 4, "Host", token(0)) | {"at": 0.0}]
    match = Match.created("id", events[0], KITS)
    for command, *arguments in [
        (commands.join, None, "first try", "en", SECOND),
        (commands.join, "Nickname", token(2)),
        (commands.leave, SECOND, 1),
        (commands.start, token(0)),
        (commands.claim, SECOND, token(2)),
    ]:
        change = command(match, *arguments)
        events.append(change.event | {"at": 0.0})
        match = applied(match, change)
    erasure = erase(events, SECOND.id)
    assert (erasure.names, erasure.seat) == ({"Second", "Nickname"}, 1)
    assert [it in str(erasure.events) for it in ("Second", "Nickname", "face", "Host")] == [False, False, False, True]
    replayed = Match.created("id", erasure.events[0], KITS)
    for event in erasure.events[1:]:
        replayed = replayed.after(event)
    assert replayed.state == match.state
