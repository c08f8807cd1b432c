import pytest

from chevalet import ChevaletError
from chevalet.club.statistics import Seated, by_game
from chevalet.games import KITS
from chevalet.match import commands, due, permissions
from chevalet.match.match import Match
from chevalet.match.setup import Hosting, make_setup
from chevalet.match.views.summary import summary_of
from chevalet.match.views.views import Views

TOKEN = "the tablet's"


def shared(kinds=("human", "human", "bot:level1", "human"), names=("Bo", None), **options):
    setup = make_setup(KITS, len(kinds), **options)
    event = commands.create(setup, kinds, "Al", TOKEN, hosting=Hosting(manual_start=True), neighbours=names)
    return Match.created("id", {**event, "seed": "together", "at": 0}, KITS)


def after(match, change, at=1):
    return match.after({**change.event, "at": at}, change.action)


def drawn(match, at=1):
    if due.bot_to_act(match):
        return after(match, commands.acting(match.turn, due.choose(match)), at)
    return after(match, commands.act(match, TOKEN, match.version, {"type": "draw"}), at)


def view(match):
    return Views(match, 0).detailed(permissions.viewpoint_of(match, TOKEN))


def test_the_host_plays_for_each_person_in_turn_and_never_sees_a_bots_rack():
    match, seen = shared(), {}
    assert [it["name"] for it in view(match)["seats"]] == ["Al", "Bo", "Chick", "Player 4"]
    for _ in range(4):
        shown = view(match)
        seen[match.turn] = shown["you"]
        assert shown["rack"] == match.game.position(match.state, shown["you"]).rack.to_json()
        assert (shown["may"]["hint"], shown["may"]["pause"], shown["may"]["chat"]) == (match.turn != 2, True, False)
        assert (shown["may"]["relink"], shown["may"]["hand_over"], shown["rated"]) == ([], [], False)
        match = drawn(match)
    assert seen == {0: 0, 1: 1, 2: 0, 3: 3}
    assert permissions.viewpoint_of(match, None) is None


def test_each_turns_timer_waits_until_its_player_has_the_screen():
    match = shared(("human", "human"), ["Bo"], turn_seconds=30)
    for now in (100, 200, 300):
        assert match.timer_waits and due.due_at(match) is None
        match = after(match, commands.ready(match, TOKEN, 1), now)
        assert due.due_at(match) == now + 30
        match = drawn(match, now + 5)


def test_a_word_is_agreed_aloud():
    match = shared(("human", "human"), ["Bo"], game="letters")
    assert view(after(match, commands.vote(match, TOKEN, "zzyzx")))["agreed"] == ["ZZYZX"]


def test_the_match_ends_when_its_host_leaves_and_a_rematch_is_shared_too():
    match = shared()
    again = Match.created("next", {**commands.create_rematch(match, TOKEN), "at": 2}, KITS)
    assert again.is_together and again.state
    left = after(match, commands.leave(match, TOKEN, 0))
    assert (left.status, left.ended_at, left.seats) == ("finished", 1, match.seats)
    assert match.after({"type": "forget", "seat": 0, "at": 1}).has_ended
    assert by_game([Seated(summary_of(left), 0)]) == {}


def test_every_other_person_needs_a_name():
    with pytest.raises(ChevaletError, match="each of the 2 other human seats"):
        shared(names=["Bo"])
