"""What is stored with an event, besides the event."""

from itertools import pairwise

from chevalet.match import commands
from chevalet.server.db import listings
from chevalet.server.db.club import results
from chevalet.server.live.entries import entry_for
from tests.match.played import moments, started
from tests.match.test_holders import FIRST, of_players
from tests.match.test_start_and_pause import do

TURN = {"type": "action", "at": 0.0}


def effects(before, after):
    return [effect.func for effect in entry_for(before, after, TURN).effects]


def test_a_turn_stores_nothing_more_and_the_last_one_counts_the_result_once():
    played = list(moments(of_players()))
    *turns, last = [effects(*pair) for pair in pairwise(played)]
    assert (len(turns) > 10, any(turns), last) == (True, False, [listings.keep, results.record])
    assert effects(played[-1], do(played[-1], commands.rematch, FIRST)) == []
    assert effects(played[-1], do(played[-1], commands.relink, FIRST, 1, "new")) == [listings.keep]


def test_a_match_of_guests_stores_only_its_log():
    assert not any(effects(*pair) for pair in pairwise(moments(started())))
