import random
import re
from collections import Counter

import pytest

from chevalet.core.pieces import loose
from chevalet.games import KITS, make_kits
from chevalet.kit import GuidedRound, Lesson
from chevalet.letters.wordlist import WordList
from chevalet.study.lessons.course import course_json
from chevalet.study.lessons.guided import guided_json
from chevalet.study.lessons.playing import LEARNER, Playing
from chevalet.study.solve.queries import read_query
from chevalet.support.errors import IllegalTurn, MalformedInput
from chevalet.support.text import LANGUAGES, catalogue
from harness.servers.learning import actions_as_advised

DRAW, TAKE = {"type": "draw"}, {"type": "draw", "from": "discard"}
NAMED = {"tiles": r"\b[KRBO]\d+\b", "rami": r"\b(?:\d+|[AJQK])[SHDC]\b", "letters": r"\b[A-Z]{3,}\b"}


def steps_of(kind):
    return [
        pytest.param(kit, step, language, id=f"{game}-{step.name}-{language}")
        for game, kit in KITS.items()
        for language in LANGUAGES
        for step in kit.courses[language]
        if isinstance(step, kind)
    ]


def words_of(kit, key, language):
    return catalogue("lessons", language)[f"lesson.{kit.game.name}_{key}"]


def assert_names_only(kit, text, *shown):
    """Check that the pieces or the words that a text names are among those that are `shown`."""
    known = " ".join(it or "" for it in shown).replace("(", "").replace(")", "").split()
    assert set(re.findall(NAMED[kit.game.name], text)) <= set(known), text


def play(table, discard=None):
    return {"type": "play", "table": table, "discard": discard}


@pytest.mark.parametrize(("kit", "lesson", "language"), steps_of(Lesson))
def test_an_exercise_is_completed_by_its_hint_which_is_what_its_text_says(kit, lesson, language):
    step = next(it for it in course_json(kit, language) if it["name"] == lesson.name)
    (_, position), answer = read_query(step["exercise"]), step["answer"]
    made = kit.game.check(
        position, position.parse_after(answer["frames"][-1]), kit.game.parse_discard(answer["discard"])
    )
    assert (len(made.laid), sorted(made.after)) == (lesson.lay, sorted(position.parse_after(lesson.answer)))
    assert_names_only(kit, words_of(kit, lesson.name, language), lesson.table, lesson.answer, lesson.discard)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hints_at_letters_are_the_lessons_plain_words(language):
    answers = [it["answer"]["after"] for it in course_json(KITS["letters"], language) if it["exercise"]]
    words = [["".join(word) for word in table] for table in answers]
    assert words == [["ORANGE"], ["SPORT"], ["TABLE", "SKI"], ["TABLE", "LI(O)N"]]


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("tiles", ["The goal", "A run is", "is a group", "When you cannot lay"]),
        ("rami", ["The goal", "A run is", "are a group", "Tap the stock", "on the discard pile"]),
        ("letters", ["The goal", "three letters or more", "To change its letter", "When you cannot lay"]),
    ],
)
def test_a_course_says_what_a_newcomer_has_to_know(game, said):
    text = " ".join(it for key, it in catalogue("lessons", "en").items() if key.startswith(f"lesson.{game}_"))
    assert [it for it in said if it not in text] == []


@pytest.mark.parametrize(("kit", "guided", "language"), steps_of(GuidedRound))
def test_a_guided_round_is_completed_by_its_hints_with_a_line_at_each_turn(kit, guided, language):
    actions = actions_as_advised(kit, guided.name, language)
    *turns, end = [guided_json(kit, guided.name, actions[:count], language) for count in range(len(actions) + 1)]
    assert [it["guidance"]["line"] for it in turns] == [cue.line for cue in guided.cues]
    assert (end["followed"], end["actions"]) == (len(actions), [])
    assert any(it["type"] == "draw" for it in actions)
    for turn, cue in zip(turns, guided.cues, strict=True):
        now = turn["moments"][-1]
        table = " ".join(map(str, kit.game.position_type.NOTATION.table(now["table"])))
        assert_names_only(kit, words_of(kit, cue.line, language), table, cue.table, cue.discard, now["top"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "scores"), [("tiles", [0, -16]), ("rami", [0, -35]), ("letters", [20, 9])])
def test_a_course_ends_with_going_out_and_the_score(game, scores, language):
    kit = KITS[game]
    name = kit.courses[language][-1].name
    score = guided_json(kit, name, actions_as_advised(kit, name, language), language)["score"]
    assert (score["scores"], score["winners"], score["left"][0]) == (scores, [0], [])


@pytest.mark.parametrize(("kit", "guided", "language"), steps_of(GuidedRound))
def test_a_deal_comes_out_of_the_box_and_no_cue_misses_a_play_or_a_win(kit, guided, language):
    playing = Playing(kit, guided, language)
    state = playing.start
    dealt = kit.game.position_type.NOTATION.rack(f"{guided.rack} {guided.opponent} {guided.pool} {guided.discards}")
    assert Counter(loose(dealt)) <= Counter(state.rules.box)
    for cue in guided.cues:
        action = playing.action(state, cue)
        after = playing.after(state, action)[-1]
        if "play" in kit.game.action_types(state):
            best = kit.solver.solve(kit.game.position(state, LEARNER))
            assert bool(best.laid) == (action.table not in (None, state.table)), cue
            assert kit.game.goes_out(state, best) == after.over, cue
        state = after


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", KITS)
def test_whatever_the_learner_does_first_the_advice_leads_to_a_score(game, language):
    kit, guided = KITS[game], KITS[game].courses[language][-1]
    playing, chance = Playing(kit, guided, language), random.Random(0)
    for length in range(1, 9):
        state, first = playing.start, []
        for _ in range(length):
            if not playing.is_over(state):
                action = chance.choice([*kit.engine.candidates(kit.game.view(state, LEARNER)).values()])
                state, first = playing.after(state, action)[-1], [*first, action.to_json()]
        actions = actions_as_advised(kit, guided.name, language, first)
        assert len(actions) < 60
        assert guided_json(kit, guided.name, actions, language)["score"]


@pytest.mark.parametrize(("name", "other"), [("turn", TAKE), ("take", DRAW)])
def test_a_lesson_of_one_turn_ends_with_it_even_from_the_other_pile(name, other):
    actions = actions_as_advised(KITS["rami"], name, "en", [other])
    end = guided_json(KITS["rami"], name, actions, "en")
    assert (len(actions), end["followed"], end["score"]) == (2, 0, None)


def test_the_order_of_the_learners_melds_is_theirs():
    laid = play("B6 B7 B8 | K11 B11 O11 | K4 B4 O4 | R10 R11 R12")
    guidance = guided_json(KITS["tiles"], "round", [DRAW, laid], "en")["guidance"]
    assert guidance["line"] == "round_add"
    assert [meld[0] for meld in guidance["play"]["after"]] == ["B6", "K11", "K4", "R10"]


def test_another_legal_turn_is_played_and_the_way_back_is_known():
    shown = guided_json(KITS["rami"], "round", [DRAW, play("7H 8H 9H", "10D")], "en")
    assert [it["move"]["kind"] for it in shown["moments"]] == ["play", "draw", "play"]
    assert (shown["followed"], shown["guidance"]) == (1, {"kind": "take", "line": None, "play": None})


def test_a_learner_who_only_draws_loses_a_blocked_round():
    assert guided_json(KITS["tiles"], "round", [DRAW] * 5, "en")["guidance"]["kind"] == "lay"
    score = guided_json(KITS["tiles"], "round", [DRAW] * 6, "en")["score"]
    assert (score["winners"], score["scores"]) == ([1], [-89, 0])


def test_what_the_rules_refuse_is_refused():
    with pytest.raises(IllegalTurn, match="30"):
        guided_json(KITS["tiles"], "round", [play("K4 B4 O4")], "en")
    with pytest.raises(IllegalTurn, match="just taken"):
        guided_json(KITS["rami"], "take", [TAKE, play("", "9C")], "en")
    with pytest.raises(IllegalTurn, match="over"):
        guided_json(KITS["tiles"], "draw", [DRAW, DRAW], "en")
    with pytest.raises(MalformedInput, match="draw, round"):
        guided_json(KITS["tiles"], "joker", [], "en")


def test_a_hosts_word_list_without_the_lessons_words_gets_no_hint_that_it_refuses():
    kit = make_kits(WordList.from_tiers("own", dict.fromkeys(["ORANGE", "PORT", "PORTS", "MONKEY"], 0)))["letters"]
    assert [it["name"] for it in course_json(kit, "en") if it["answer"]] == ["opening"]
    assert guided_json(kit, "round", actions_as_advised(kit, "round", "en"), "en")["score"]["scores"] == [6, 0]


def test_the_list_of_games_still_has_the_exercises():
    assert [it.name for it in KITS["rami"].lessons] == ["meld", "add", "joker", "out", "opening51"]
