import pytest

from chevalet.club.shapes import Player
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.challenge import DAY, HOUR, WEEK, paced
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.match.views.summary import summary_of
from chevalet.support.errors import ChevaletError
from tests.match.played import applied, detail

ANNE, LUC, STRANGER = Player("anne", "Anne", 1), Player("luc", "Luc", 2), Player("other", "Other", 3)


def challenge(slow=True):
    event = commands.create_challenge(paced(make_setup(KITS, 2), slow), ANNE, "token", LUC, "circle")
    return Match.created("id", event | {"at": 0.0}, KITS)


def refused(command, *arguments):
    with pytest.raises(ChevaletError) as caught:
        command(*arguments)
    return caught.value.code


@pytest.mark.parametrize(
    ("saved", "live", "slow"), [(None, None, DAY), (60, 60, DAY), (DAY, None, DAY), (WEEK, None, WEEK)]
)
def test_the_circles_timer_is_kept_if_it_suits_the_pace(saved, live, slow):
    setup = make_setup(KITS, 2, turn_seconds=saved)
    assert [paced(setup, it)["turn_seconds"] for it in (False, True)] == [live, slow]


def test_nothing_is_dealt_or_at_stake_until_it_is_accepted():
    match = challenge()
    assert (match.state, match.stakes, match.runs_out_at, match.open_code) == (None, (), None, None)
    assert (summary_of(match)["challenged"], match.host) == (1, 0)
    assert detail(match, 1)["challenge"] == {"state": "open", "slow": True, "declined_by": None}

    dealt = applied(match, commands.accept_challenge(match, LUC, ()), at=5)
    assert (dealt.status, dealt.is_rated, dealt.clock.unready) == ("playing", True, {0})
    assert "challenged" not in summary_of(dealt)
    assert commands.accept_challenge(dealt, LUC, ()) is None
    assert [refused(commands.drop_challenge, dealt, it) for it in (ANNE, LUC)] == ["already_started"] * 2


def test_a_challenger_who_is_away_at_the_deal_risks_nothing_until_they_come():
    def after_two_weeks(match):
        bot = applied(match, commands.stand_in(match, LUC, 0, True, {1}), at=DAY)
        return summary_of(applied(bot, commands.end(bot), at=2 * WEEK))["seats"][0].get("sat_out", False)

    away, there = (applied(challenge(), commands.accept_challenge(challenge(), LUC, it)) for it in ({1}, {0, 1}))
    back = applied(away, commands.accept(away, ANNE))
    assert [after_two_weeks(it) for it in (away, there, back)] == [True, False, False]


def test_the_challenger_can_neither_deal_nor_change_what_is_offered():
    match = challenge()
    assert [
        refused(commands.accept_challenge, match, ANNE, ()),
        refused(commands.start, match, ANNE),
        refused(commands.configure, match, ANNE, match.setup),
        refused(commands.replace_seat, match, ANNE, 1, "bot:easy"),
        refused(commands.relink, match, ANNE, 1, "new"),
    ] == ["not_allowed"] * 5
    assert refused(commands.join, match, None, "new", "en", STRANGER) == "table_full"
    assert refused(commands.accept_challenge, match, STRANGER, ()) == "wrong_token"


def test_a_refusal_lasts_until_the_challenger_has_heard_it():
    declined = applied(challenge(), commands.drop_challenge(challenge(), LUC), at=5)
    summary = summary_of(declined)
    assert (summary["declined_by"], "challenged" in summary, due.due_at(declined)) == ("Luc", False, 5 + WEEK)
    assert commands.drop_challenge(declined, LUC) is None
    for player in (LUC, STRANGER):
        assert refused(commands.join, declined, None, "new", "en", player) == "challenge_over"
    heard = applied(declined, commands.drop_challenge(declined, ANNE), at=6)
    assert (heard.ended_at, heard.challenge.state, due.due_at(heard)) == (6, "declined", None)


def test_a_withdrawn_challenge_cannot_be_accepted():
    withdrawn = applied(challenge(), commands.drop_challenge(challenge(), ANNE), at=5)
    assert (withdrawn.ended_at, withdrawn.challenge.state) == (5, "withdrawn")
    assert refused(commands.accept_challenge, withdrawn, LUC, ()) == "challenge_over"
    assert refused(commands.start, withdrawn, LUC) == "not_allowed"
    assert commands.drop_challenge(withdrawn, LUC) is None


@pytest.mark.parametrize(("slow", "seconds"), [(False, HOUR), (True, WEEK)])
def test_an_unanswered_challenge_lapses_even_across_an_outage(slow, seconds):
    match = challenge(slow)
    assert due.due_at(match) == seconds
    assert due.lapse(match, 0, seconds - 1) is None
    lapsed = applied(match, due.lapse(match, seconds + 1, seconds + 2), at=seconds + 2)
    assert (lapsed.has_ended, lapsed.challenge.state, due.due_at(lapsed)) == (True, "lapsed", None)
    assert refused(commands.accept_challenge, lapsed, LUC, ()) == "challenge_over"
