"""What is told and when, on a clock that the test holds; and which addresses are taken."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from chevalet.club.shapes import Player
from chevalet.core.state import Action
from chevalet.games import KITS
from chevalet.match import commands
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.server.live.notices import night
from chevalet.server.live.notices.endpoints import service_of
from chevalet.server.live.notices.message import Reader, compose
from chevalet.server.live.notices.news import Listener, Told, plan

PARIS, DAY = ZoneInfo("Europe/Paris"), 86400


def paris(text):
    """`text` is a day of March 2027 and a time. Clocks go forward in the night of the 27th."""
    return datetime.fromisoformat(f"2027-03-{text}").replace(tzinfo=PARIS).timestamp()


def dealt(at, seconds=None, names=("Anne", "Luc"), title=None, tournament=None, game="tiles"):
    players = [Player(f"{number}", name, 0) for number, name in enumerate(names)]
    setup = make_setup(KITS, len(names), game=game, turn_seconds=seconds)
    event = commands.create_for_players(setup, players, title, None, tournament)
    return Match.created("ab" * 8, event | {"at": at, "unready": []}, KITS)


def drawn(match, at):
    return match.after(commands.acting(match.turn, Action.draw()).event | {"at": at})


def listener(seat, **more):
    return Listener(seat, False, PARIS, 0, 0)._replace(**more)


def notices(match, who, now, told=None):
    """Follow the plans to their end. Return each notice with its time, and what has then been told."""
    sent, told = [], told or Told()
    while now:
        told, kind, again_at = plan(match, who, told, now)
        sent += [(kind, f"{datetime.fromtimestamp(now, PARIS):%d %H:%M:%S}")] * bool(kind)
        now = again_at
    return sent, told


@pytest.mark.parametrize(
    ("begins", "seconds", "expected"),
    [
        ("10 12:00", None, [("turn", "10 12:00:15")]),
        ("10 12:00", 60, [("turn", "10 12:00:15")]),
        ("10 12:00", 300, [("turn", "10 12:00:15"), ("hurry", "10 12:03:45")]),
        ("10 12:00", DAY, [("turn", "10 12:00:15"), ("hurry", "11 09:00:00")]),
        ("10 12:00", 7 * DAY, [("turn", "10 12:00:15"), ("hurry", "17 09:00:00")]),
        ("10 09:30", DAY, [("turn", "10 09:30:15"), ("hurry", "11 08:00:00")]),
        ("10 08:30", DAY, [("turn", "10 08:30:15"), ("hurry", "10 21:00:00")]),
        ("10 03:00", DAY, [("turn", "10 08:00:00"), ("hurry", "10 21:00:00")]),
        ("10 22:00", None, [("turn", "11 08:00:00")]),
        ("27 23:00", None, [("turn", "28 08:00:00")]),
        ("10 23:00", 300, []),
        ("10 23:00", 10 * 3600, [("hurry", "11 08:00:00")]),
    ],
)
def test_a_turn_is_told_once_and_warned_of_once_and_never_in_the_night(begins, seconds, expected):
    match = dealt(paris(begins), seconds)
    sent, told = notices(match, listener(match.turn), paris(begins))
    assert sent == expected
    assert notices(match, listener(1 - match.turn), paris(begins))[0] == []
    assert not sent or notices(match, listener(match.turn), paris(sent[-1][1]) + 1, told)[0] == []


def test_the_night_on_which_clocks_change_is_an_hour_shorter():
    dusk, dawn = night.around(paris("28 01:00"), PARIS)
    assert (dusk, dawn - dusk) == (paris("27 22:00"), 9 * 3600)


def test_a_turn_that_was_played_in_the_night_is_not_told_in_the_morning():
    match = dealt(paris("10 23:00"))
    assert notices(drawn(match, paris("11 07:00")), listener(match.turn), paris("11 08:00"))[0] == []


def test_a_turn_waits_for_its_player_to_look_away():
    match = dealt(now := paris("10 12:00"))
    assert notices(match, listener(match.turn, looks_until=now + 100), now)[0] == [("turn", "10 12:01:40")]


def test_a_turn_from_before_the_subscription_is_only_warned_of():
    match = dealt(now := paris("10 12:00"), DAY)
    assert notices(match, listener(match.turn, since=now + 1), now + 2)[0] == [("hurry", "11 09:00:00")]


def test_someone_who_has_left_a_live_game_is_told_of_one_turn_until_they_come_back():
    match = dealt(now := paris("10 12:00"), 120)
    away, kinds, told = listener(match.turn), [], Told()
    for turn in range(4):
        sent, told = notices(match, away, now, told)
        kinds.append([kind for kind, _ in sent])
        match = drawn(match, now + 120)
        if turn == 2:
            told = plan(match, away._replace(looks_until=now + 140), told, now + 121).told
        match = drawn(match, now := now + 150)
    assert kinds == [["turn", "hurry"], [], [], ["turn", "hurry"]]


def test_each_turn_of_a_slow_game_is_told_but_not_again_after_a_restart():
    match = dealt(now := paris("10 12:00"), DAY)
    who = listener(match.turn)
    told = plan(match, who, Told(), now + 20).told
    resumed = match.after({"type": "resume", "at": now + 3600})
    assert notices(resumed, who, now + 3600, told)[0] == [("hurry", "11 10:00:00")]
    assert notices(drawn(drawn(match, now + 30), now + 60), who, now + 60, told)[0][0] == ("turn", "10 12:01:15")


def test_a_stage_is_told_to_all_who_have_not_come_and_a_challenge_to_its_player():
    match = dealt(now := paris("10 20:00"), tournament="cup")
    for seat in (0, 1):
        assert notices(match, listener(seat), now)[0] == [("stage", "10 20:00:15")]
        assert notices(match, listener(seat, looks_until=now + 25), now)[0] == []
    assert notices(dealt(now), listener(1, is_challenged=True), now)[0] == [("challenge", "10 20:00:15")]


def test_nobody_is_told_of_a_paused_game_a_shared_screen_or_a_turn_that_a_bot_plays():
    match = dealt(now := paris("10 12:00"))
    at, seats = match.turn, list(match.seats)
    seats[at] = seats[at]._replace(stand_in="easy")
    for quiet in (
        match.after({"type": "pause", "paused": True, "by": 0, "at": now}),
        match._replace(setup=match.setup | {"together": True}),
        match._replace(seats=tuple(seats)),
    ):
        assert notices(quiet, listener(at), now)[0] == []


def test_a_notice_gives_its_deadline_by_the_players_clock_and_lasts_until_then():
    match = dealt(now := paris("10 12:00"), DAY, ["Anne", "Luc", "Zoé"])
    others = [it.name for at, it in enumerate(match.seats) if at != match.turn]
    message = compose("hurry", match, Reader(match.turn, "fr", PARIS, 1, False), now + 21 * 3600)
    content = json.loads(message.content)
    assert content["title"] == "Votre temps est bientôt écoulé"
    assert content["body"] == f"Tuiles, avec {others[0]} et {others[1]}\nJouez d’ici jeudi à 12:00"
    assert (message.ttl, message.is_urgent) == (3 * 3600, True)


def test_the_longest_names_fit_in_a_notice():
    name = "\U0001f600" * 200
    match = dealt(0, DAY, [name] * 6, name, game="rami")
    assert len(compose("challenge", match, Reader(match.turn, "fr", PARIS, 999, True), 0).content) < 2000


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", "Mozilla"),
        ("https://web.push.apple.com/a", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb%3d", "Microsoft"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.test/a", None),
        ("https://fcm.googleapis.com@example.test/a", None),
        ("https://example.test/.push.apple.com/a", None),
        ("https://example.test\\.push.apple.com/a", None),
        ("https://example.test#.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://fcmxgoogleapis.com/a", None),
        ("https://web.push.apple.com/a\n", None),
        ("https://web.push.apple.com/\0", None),
        ("https://127.0.0.1/a", None),
        ("", None),
    ],
)
def test_only_the_browsers_own_services_are_known(endpoint, service):
    assert service_of(endpoint) == service
