"""Each way in which a result could be bent, and what the match makes of it."""

import pytest

from chevalet.club.ratings import after_match
from chevalet.club.shapes import Player
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.match.stakes import GONE_SECONDS, LAPSE_SECONDS, PATIENCE_SECONDS
from chevalet.match.views.summary import summary_of
from chevalet.match.views.views import Views
from tests.match.played import applied, detail, started, token
from tests.match.test_start_and_pause import do, reason

HOST, GUEST, OTHER = (Player(f"id-{name}", name, face) for face, name in enumerate(["Host", "Guest", "Other"]))


def dealt(opponent="human", **setup):
    """Return a match in which the host moves first."""
    event = commands.create(make_setup(KITS, 2, **setup), ["human", opponent], None, token(0), player=HOST)
    for seed in map(str, range(20)):
        match = Match.created("id", event | {"at": 0.0} | ({"seed": seed} if "seed" in event else {}), KITS)
        if not match.state:
            match = applied(
                match, commands.Change(commands.join(match, None, token(1), "en", GUEST).event | {"seed": seed})
            )
        if match.turn == 0:
            return match
    raise AssertionError


def played(match, winner, turns=1000):
    """Let one seat play its best, while the other only draws."""
    for _ in range(turns):
        if (turn := match.turn) is None:
            break
        view = match.game.view(match.state, turn)
        action = match.kit.bots["greedy"]().choose(view) if turn == winner else match.game.idle_action(view)
        match = applied(match, commands.acting(turn, action))
    return match


def changes(match):
    """Return which way the rating of the host and of the guest goes."""
    assert match.has_ended
    after = after_match(summary_of(match), {})
    assert after.keys() <= {HOST.id, GUEST.id}
    return "".join("=" if it.id not in after else "+" if after[it.id].mu > 1000 else "-" for it in (HOST, GUEST))


def lapsed(match):
    at = due.due_at(match)
    assert due.lapse(match, 0, at - 1) is None
    return applied(match, due.lapse(match, 0, at), at)


def led_by(seat):
    return played(dealt(), seat, turns=16)


def test_the_stakes_are_shown_before_the_deal_and_a_later_claim_changes_nothing():
    lobby = Match.created(
        "id",
        commands.create(make_setup(KITS, 3), ["human", "human", "bot:level1"], None, "t", player=HOST) | {"at": 0},
        KITS,
    )
    assert (detail(lobby)["rated"], detail(lobby)["stakes"]) == (True, ["rated", "unrated", "rated"])
    late = do(do(started(), commands.claim, HOST, token(0)), commands.claim, GUEST, token(1))
    assert (detail(late)["rated"], changes(played(late, 0))) == (False, "==")
    assert [detail(it)["why_unrated"] for it in (started(), dealt("bot:hard"), dealt(rated=False), dealt())] == [
        "no_player",
        "no_opponent",
        "friendly",
        None,
    ]


def test_a_friendly_match_is_not_rated_and_waits_for_ever():
    assert (changes(played(dealt(rated=False), 0)), due.due_at(dealt(rated=False))) == ("==", None)


@pytest.mark.parametrize(
    ("opponent", "winner", "expected"),
    [("human", 1, "-+"), ("human", 0, "=="), ("bot:level1", 1, "-="), ("bot:level1", 0, "==")],
)
def test_a_hint_cancels_no_loss_and_earns_nothing(opponent, winner, expected):
    hinted = do(dealt(opponent), commands.hint, HOST)
    assert (detail(hinted)["stakes"], changes(played(hinted, winner))) == (["helped", "rated"], expected)


@pytest.mark.parametrize("turns", [0, 4])
def test_leaving_loses_whatever_the_bot_then_does(turns):
    assert changes(played(do(played(dealt(), 0, turns), commands.leave, GUEST, 1), 1)) == "+-"
    assert changes(played(do(played(dealt("bot:level1"), 0, turns), commands.leave, HOST, 0), 0)) == "-="


def test_a_winner_need_not_play_on_against_the_bot_of_one_who_left():
    match = do(do(led_by(0), commands.leave, GUEST, 1), commands.leave, HOST, 0)
    assert changes(played(match, 1)) == "+-"


def test_a_losing_host_can_neither_remove_the_leader_nor_pause_for_ever():
    paused = do(led_by(1), commands.pause, HOST, True, ())
    assert (reason(commands.replace_seat, paused, HOST, 1, "bot:level1"), detail(paused, 0)["may"]["replace"]) == (
        "not_allowed",
        [],
    )
    assert changes(lapsed(paused)) == "-+"
    assert reason(commands.replace_seat, dealt("bot:level5"), HOST, 1, "bot:level1") == "not_allowed"


def test_a_match_that_is_put_aside_is_lost_however_it_stood():
    ahead = played(dealt("bot:level1"), 0, turns=16)
    assert (due.due_at(ahead), changes(lapsed(ahead))) == (LAPSE_SECONDS, "-=")
    assert changes(lapsed(played(dealt("bot:level1", rounds=3), 0))) == "-="
    assert changes(lapsed(played(dealt(), 1, turns=17))) == "+-"


def test_it_gets_its_time_again_if_that_ran_out_while_the_server_was_off():
    match, now = dealt(), LAPSE_SECONDS + 60
    assert due.due_at(applied(match, due.lapse(match, now - 30, now), now)) == now + LAPSE_SECONDS


@pytest.mark.parametrize("act", [(commands.relink, HOST, 1, "link"), (commands.replace_seat, HOST, 1, "bot:level1")])
def test_a_host_who_takes_a_seat_at_the_deal_gains_nothing_and_its_player_loses_nothing(act):
    match = do(dealt(), *act)
    assert (detail(match)["stakes"][1], changes(played(match, 0))) == ("displaced", "==")


def test_nor_by_a_second_player_of_their_own_nor_by_leaving_the_seat_that_they_took():
    match = do(dealt(), commands.relink, HOST, 1, "link")
    assert changes(played(do(match, commands.claim, OTHER, "link"), 0)) == "=="
    assert changes(played(do(match, commands.leave, "link", 1), 0)) == "=="


def test_a_host_who_overtakes_the_leader_by_their_link_loses():
    match = played(do(led_by(1), commands.relink, HOST, 1, "link"), 0)
    assert ([it["place"] for it in summary_of(match)["seats"]], changes(match)) == ([1, 2], "-+")


def test_a_new_link_that_reaches_its_player_changes_nothing_and_they_can_do_without_it():
    match = do(led_by(0), commands.relink, HOST, 1, "link")
    told = Views(match, 0).detailed(None, GUEST.id)
    assert (told["lost"], told["may_return"]) == ("relinked", True)
    assert changes(played(do(match, commands.claim, GUEST, "link"), 0)) == "+-"
    back = do(match, commands.join, None, "new", "en", GUEST)
    assert (changes(played(back, 0)), reason(commands.leave, back, "link", 1)) == ("+-", "wrong_token")
    assert changes(played(do(played(match, 0, turns=2), commands.join, None, "new", "en", GUEST), 0)) == "=="
    assert reason(commands.join, match, None, "new", "en", OTHER) == "table_full"


def test_a_seat_that_is_passed_to_a_spare_player_stays_ones_own_loss_and_wins_nothing():
    match = do(do(dealt(), commands.move_seat, GUEST, "spare"), commands.claim, OTHER, "spare")
    assert [changes(played(match, winner)) for winner in (0, 1)] == ["+-", "=="]


def test_ones_own_stand_in_is_help_and_never_coming_back_is_a_loss():
    away = played(do(led_by(1), commands.stand_in, GUEST, 1, True, ()), 1, turns=2)
    assert changes(played(away, 1)) == "+-"
    assert changes(played(do(away, commands.stand_in, GUEST, 1, False, ()), 1)) == "=="


def stood_in(match, waited=0, present=()):
    """The host has a bot play for the guest, whose turn it has been for so long."""
    return do(played(match, None, turns=1), commands.stand_in, HOST, 1, True, present, at=waited)


def test_somebody_who_walks_away_loses_even_if_the_stand_in_wins():
    assert changes(played(stood_in(led_by(0), PATIENCE_SECONDS), 1)) == "+-"
    assert changes(played(stood_in(dealt(), PATIENCE_SECONDS), 1)) == "+-"
    assert changes(played(stood_in(led_by(1), GONE_SECONDS), 1)) == "+-"


def test_a_stand_in_that_is_forced_on_somebody_costs_them_nothing():
    assert changes(played(stood_in(dealt()), 0)) == "=="
    assert changes(played(stood_in(led_by(0), present=[1]), 0)) == "=="
    nearly_out = played(dealt(), 1, turns=2 * (len(played(dealt(), 1).state.history) // 2 - 3))
    assert changes(played(stood_in(nearly_out, PATIENCE_SECONDS), 1)) == "-+"


def test_a_hasty_stand_in_earns_its_player_nothing_and_saves_no_loser():
    assert [changes(played(stood_in(led_by(0)), winner)) for winner in (0, 1)] == ["+-", "-="]
    assert changes(played(stood_in(dealt()), 1)) == "-="
    assert changes(played(do(dealt(), commands.replace_seat, HOST, 1, "bot:level1"), 1)) == "-="


def test_help_on_a_new_phone_earns_nothing_and_an_honest_host_loses_nothing_early_on():
    match = do(do(played(dealt(), None, 3), commands.relink, HOST, 1, "link"), commands.claim, OTHER, "link")
    assert [changes(played(match, winner)) for winner in (0, 1)] == ["==", "-+"]
    for helped in (do(match, commands.hint, OTHER), do(match, commands.stand_in, OTHER, 1, True, ())):
        assert changes(played(helped, 1)) == "-="


def test_only_a_move_puts_off_the_lapse():
    assert due.due_at(do(dealt(), commands.pause, HOST, True, (), at=LAPSE_SECONDS - 1)) == LAPSE_SECONDS


def rematch():
    match = Match.created(
        "next", commands.create_rematch(dealt(), HOST) | {"at": 0.0, "seed": dealt().state.seed}, KITS
    )
    assert commands.accept(match, HOST) is None
    return match


def test_a_rematch_counts_from_the_first_look_at_it():
    assert changes(played(do(rematch(), commands.leave, GUEST, 1), 0)) == "=="
    assert changes(lapsed(played(rematch(), 0, turns=1))) == "=="
    opened = do(rematch(), commands.accept, GUEST)
    assert (commands.accept(opened, GUEST), changes(played(do(opened, commands.leave, GUEST, 1), 0))) == (None, "+-")


def test_it_counts_too_if_the_look_is_a_spare_players():
    spare = do(do(rematch(), commands.move_seat, GUEST, "spare"), commands.claim, OTHER, "spare")
    assert changes(played(do(spare, commands.accept, OTHER), 0)) == "+-"


def test_a_stand_in_in_a_rematch_loses_for_its_player_and_never_wins():
    away = do(rematch(), commands.stand_in, GUEST, 1, True, ())
    assert changes(played(away, 0)) == "+-"
    assert changes(played(do(played(away, 1, turns=16), commands.stand_in, GUEST, 1, False, ()), 1)) == "=="


def test_an_organiser_who_ends_their_own_table_keeps_a_loss_and_gains_nothing():
    assert [changes(do(led_by(seat), commands.end, HOST.id)) for seat in (0, 1)] == ["==", "-+"]
    assert [changes(do(it, commands.end, OTHER.id)) for it in (led_by(0), dealt())] == ["+-", "=="]


def test_guests_are_told_of_new_rules_unless_they_came_afterwards():
    event = commands.create(make_setup(KITS, 4), ["human"] * 4, None, token(0))
    match = do(Match.created("id", event | {"at": 0.0}, KITS), commands.join, None, token(1))
    assert do(match, commands.configure, token(0), match.setup).notices == ()
    match = do(do(match, commands.configure, token(0), make_setup(KITS, 4, rounds=3)), commands.join, None, token(2))
    assert [(it["kind"], it["seat"]) for it in do(match, commands.start, token(0)).notices] == [("rules", 1)]
    assert [it["kind"] for it in do(match, commands.leave, token(1), 1).notices] == ["left"]


def test_animals_keep_their_first_names_through_the_deal_and_the_rematch():
    event = commands.create(make_setup(KITS, 4), ["human", "human", "bot:level4", "bot:level4"], None, token(0))
    lobby = Match.created("id", event | {"at": 0.0}, KITS)
    match = do(lobby, commands.start, token(0))
    again = Match.created("next", commands.create_rematch(match, token(0)) | {"at": 0.0}, KITS)
    assert {tuple(it["name"] for it in detail(shown)["seats"][-2:]) for shown in (lobby, match, again)} == {
        ("Zorro the Fox", "Filou the Fox")
    }
