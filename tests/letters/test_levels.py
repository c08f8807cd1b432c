from itertools import pairwise

import pytest

from chevalet import Action, arena, letters
from chevalet.core.bots.bot import LEVEL_NAMES
from chevalet.core.pieces import difference
from chevalet.letters import Tier, WordList
from chevalet.letters.bots.additions import best_addition
from chevalet.letters.bots.levels import LEVELS, Level
from chevalet.letters.rules import spelling
from chevalet.letters.wordlist import builtin
from tests.helpers import states_of

GAME = letters.GAME
WORDS = WordList.from_words(["port", "ports", "reports", "sport", "strop", "tropes", "rest"])


def position_of(table, rack, opened=True, words=WORDS):
    return letters.Position.parse(table, rack, opened, letters.Rules(words=words))


def new_words(before, after):
    return [spelling(word) for word in difference(before, after)[1]]


@pytest.mark.parametrize(
    ("table", "rack", "after"),
    [
        ("PORT", "R E S K", "REPORTS"),
        ("PORT", "R ? S", "R(E)PORTS"),
        ("P(O)RT", "R E S O", "REP(O)RTS"),
        ("PORT | PORTS", "S K", "SPORT | PORTS"),
    ],
)
def test_an_addition_grows_a_word_at_its_ends(table, rack, after):
    assert str(best_addition(position_of(table, rack), Tier.EVERYDAY, [0]).after) == after


def test_an_addition_mixes_no_letters_and_waits_for_the_opening():
    assert best_addition(position_of("PORT | PORTS | SPORT", "S E"), Tier.EVERYDAY, [0]) is None
    assert best_addition(position_of("PORT", "S", opened=False), Tier.EVERYDAY, [0]) is None


def test_a_level_uses_only_the_words_that_it_sees():
    def after(level, rack):
        view = GAME.view(GAME.deal(letters.Rules(), 2, "seed"), 0)._replace(position=position_of("PORT", rack))
        return str(level.choose(view).table)

    assert [after(Level(glances=it), "R E S T K") for it in (1, 0)] == ["REPORTS", "PORT | REST"]
    assert [after(Level(studies=it), "E S K") for it in (1, 0)] == ["TROPES", "PORTS"]


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("level", LEVEL_NAMES)
def test_a_level_keeps_to_its_words_and_repeats_itself(level, language):
    rarest = getattr(LEVELS[level](), "vocabulary", Tier.KNOWN)
    states = list(states_of("letters", [level] * 2, 1, rules={"language": language}))
    laid = [word for old, new in pairwise(states) for word in new_words(old.table, new.table)]
    assert len(laid) > 15
    assert max(map(builtin(language).tier, laid)) == rarest
    bot = LEVELS[level]()
    for old, new in reversed(list(pairwise(states))):
        assert GAME.apply(old, old.turn, bot.choose(GAME.view(old, old.turn))) == new


@pytest.mark.parametrize(
    "rules", [{"refill": 0}, {"refill": 14}, {"refill": 1, "opening": 0}, {"opening": 14}, {"opening": 9, "refill": 3}]
)
def test_the_levels_finish_a_round_under_house_rules(rules):
    for bots in (["level1", "level2", "level3", "level4"], ["level5", "level1"]):
        *_, last = states_of("letters", bots, 2, rules=rules)
        assert last.over and last.table


def test_the_levels_play_from_a_hosts_own_list():
    words = WordList.from_words(list(builtin("en"))[::15])
    state = GAME.deal(letters.Rules(language="en", words=words), 4, "own")
    while not state.over:
        bot = LEVELS[LEVEL_NAMES[len(state.history) % 5]]()
        state = GAME.apply(state, state.turn, bot.choose(GAME.view(state, state.turn)))
    assert len(state.table) > 5


@pytest.mark.parametrize("level", LEVEL_NAMES)
def test_no_level_lays_a_word_that_is_never_offered(level):
    view = GAME.view(GAME.deal(letters.Rules(), 2, "seed"), 0)
    for tier in (Tier.EVERYDAY, Tier.OFFENSIVE):
        words = WordList.from_tiers("own", {"PORT": Tier.EVERYDAY, "PORTS": tier, "SKI": tier})
        racks = [f"S K I {spare}" for spare in "ABCDEFGHJLMNQUVWXYZ"]
        actions = {LEVELS[level]().choose(view._replace(position=position_of("PORT", it, words=words))) for it in racks}
        assert (actions == {Action.draw()}) == (tier == Tier.OFFENSIVE)


@pytest.mark.parametrize(("worse", "better"), [("level1", "level3"), ("level3", "level5")])
def test_two_levels_up_is_clearly_stronger(worse, better):
    first, second = arena.run([better, worse], 8, game="letters", workers=1)
    assert first.win_rate > 0.7 and first.mean_score > second.mean_score
