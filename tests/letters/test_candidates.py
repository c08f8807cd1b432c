import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from chevalet import Action, Pieces, letters
from chevalet.games import KITS
from chevalet.letters.solver.emptying import emptying_play
from tests.helpers import states_of

GAME, KIT = letters.GAME, KITS["letters"]
WORDS = ["ART", "RAT", "TAR", "SET", "TEA", "EAR", "RATS", "STAR", "RATE", "TEASE", "STARE", "TREATS", "ARREST"]


def view_of(table, rack, words, opened=True):
    rules = letters.Rules(words=letters.WordList.from_words(words))
    view = GAME.view(GAME.deal(rules, 2, "seed"), 0)
    return view._replace(position=letters.Position.parse(table, rack, opened, rules))


@pytest.fixture(scope="module", params=["classic", "race"])
def states(request):
    played = list(states_of("letters", ["medium", "easy", "easy"], 3, request.param))
    return [*played[1 : -1 : len(played) // 4], played[-1]]


def test_candidates_are_legal_different_and_in_order(states):
    for state in states[:-1]:
        by_kind = KIT.engine.candidates(GAME.view(state, state.turn))
        moves = {kind: GAME.apply(state, state.turn, action).history[-1] for kind, action in by_kind.items()}
        assert list(by_kind) == [kind for kind in KIT.engine.kinds if kind in by_kind]
        assert by_kind["draw"] == Action.draw()
        assert len({bytes(sorted(move.laid)) for move in moves.values()}) == len(moves)
        most = moves.get("most", moves["draw"])
        assert len(most.laid) == max(len(move.laid) for move in moves.values())
        assert moves.get("points", most).score == max(move.score for move in moves.values())
        assert letters.candidates(GAME.view(state, (state.turn + 1) % 3)) == []
    assert [letters.candidates(GAME.view(states[-1], seat)) for seat in range(3)] == [[], [], []]


def test_each_kind_lays_what_it_says():
    view = view_of("RAT", "S E E T K I ? Q", ["rat", "rats", "tee", "kite", "kites", "seek", "ratio", "streak"])
    plays = {
        kind: letters.check(view.position, it.table) for kind, it in KIT.engine.candidates(view).items() if it.table
    }
    assert (len(plays["most"].laid), plays["most"].laid.jokers) == (7, 1)
    assert (len(plays["no_joker"].laid), plays["no_joker"].laid.jokers) == (5, 0)
    assert str(plays["one"].after) == "RATS"


def test_the_smaller_plays_leave_the_table_alone():
    view = view_of("STRANGE", "R C A T D O G Q", ["strange", "stranger", "cat", "dog", "act"])
    by_kind = KIT.engine.candidates(view)
    plays = {kind: letters.check(view.position, it.table) for kind, it in by_kind.items() if it.table}
    assert (len(plays["most"].laid), plays["most"].score) == (7, 8)
    assert [(len(plays[kind].laid), plays[kind].untouched) for kind in ("own_words", "everyday")] == [(6, 1), (3, 1)]


def test_going_out_is_found_where_the_best_play_misses_it():
    view = view_of("P(O)RT", "S C A T D O G H E ?", ["port", "ports", "cat", "dog", "hen", "chats"])
    assert len(letters.best_play(view.position).laid) < 10
    out = letters.candidates(view)[1].table
    assert sorted(map(str, out)) == ["CAT", "DOG", "HE(N)", "P(O)RTS"]


def can_empty(table, rack, opened):
    """Try every set of new words, each with every table word that is still free, or with none."""

    def spare(words, bases, taken):
        if not words:
            return taken.total() == len(rack) and (taken - Counter(rack)).total() <= rack.count("?")
        word = Counter(words[0])
        usable = [base for base in ["", *bases] if Counter(base) < word]
        return any(spare(words[1:], bases - {base}, taken + word - Counter(base)) for base in usable)

    new = [word for word in WORDS if word not in table]
    sets = [words for count in range(1, 5) for words in combinations(new, count)]
    if opened:
        return any(spare(words, set(table), Counter()) for words in sets)
    return any(spare(words, set(), Counter()) for words in sets if max(map(len, words)) >= 6)


def test_the_search_for_an_empty_rack_agrees_with_brute_force():
    generator, answers = random.Random(1), Counter()
    for _ in range(40):
        table, opened = generator.sample(WORDS[:9], 2), generator.random() < 0.7
        rack = generator.choices("AERST", k=generator.randint(1, 9)) + ["?"] * generator.choice([0, 0, 1, 2])
        play = emptying_play(view_of(" | ".join(table), rack, WORDS, opened).position)
        assert (play is not None) == can_empty(table, rack, opened), (table, rack, opened)
        assert play is None or len(play.laid) == len(rack)
        answers[play is None] += 1
    assert min(answers[True], answers[False]) >= 10


def test_the_search_stops_at_its_budget():
    position = view_of("", "C A T D O G", ["cat", "dog"]).position
    assert (emptying_play(position) is None, emptying_play(position, budget=1) is None) == (False, True)
    assert emptying_play(replace(position, rack=Pieces())) is None


def test_a_sample_agrees_with_the_view_and_with_the_box(states):
    def tiles_of(state):
        return sorted(tile.loose for row in (*state.racks, state.pool, *state.table) for tile in row)

    for state in states:
        view = GAME.view(state, 1)
        sample = GAME.sample(view, "1")
        assert (GAME.view(sample, 1), tiles_of(sample), sample.over) == (view, tiles_of(state), state.over)
        assert state.over or sample.turn == state.turn
        assert GAME.sample(GAME.view(GAME.sample(view, "2"), 1), "1") == sample
    early = GAME.view(states[0], 1)
    assert GAME.sample(early, "1").racks[0] not in (GAME.sample(early, "2").racks[0], states[0].racks[0])
