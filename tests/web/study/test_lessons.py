import pytest
from playwright.sync_api import expect

from chevalet.games import KITS
from chevalet.kit import Lesson
from chevalet.study.lessons.course import rules_in
from chevalet.study.lessons.playing import LEARNER, Playing
from tests.web.staged import double_tap


def open_step(one, game, name):
    names = [step.name for step in KITS[game].courses["en"]]
    one.open(f"/learn/{game}?step={names.index(name) + 1}")
    expect(one.page.locator(".piece").first).to_be_visible()
    return one


def rack(one):
    return one.page.locator('.piece[data-row="rack"]')


def do_the_exercise(one, kit, lesson, language):
    game = kit.game
    start = game.position_type.parse(lesson.table, lesson.rack, lesson.opened, rules_in(kit, language, lesson.rules))
    one.make(game.check(start, start.parse_after(lesson.answer), game.parse_discard(lesson.discard)))
    one.press(one.main)
    expect(one.main).to_have_text("Suivant")
    expect(one.status).to_have_text("Bien joué\u00a0!")


def follow_the_cues(one, kit, guided, language):
    playing = Playing(kit, guided, language)
    state, task = playing.start, one.page.locator(".task")
    for cue in guided.cues:
        action, said = playing.action(state, cue), task.text_content()
        if action.table is not None:
            one.make(kit.game.check(kit.game.position(state, LEARNER), action.table, action.discard))
        one.press(one.page.locator(f".pile.{cue.source}") if kit.game.has_discard and cue.table is None else one.main)
        with one.hurried():
            expect(task).not_to_have_text(said)
        expect(task).not_to_contain_text("c’est permis")
        state = playing.after(state, action)[-1]


@pytest.mark.parametrize(
    ("game", "scores"), [("tiles", ["0", "−16"]), ("rami", ["0", "−35"]), ("letters", ["+20", "+9"])]
)
def test_a_course_done_by_hand_ends_with_a_score_and_a_real_game(player, game, scores):
    one, kit = player("small phone", locale="fr-FR"), KITS[game]
    course = kit.courses["fr"]
    one.open(f"/learn/{game}")
    expect(one.page.locator(".task")).to_contain_text("Le but")
    for number, step in enumerate(course, 1):
        expect(one.page.get_by_role("heading", level=1)).to_contain_text(f"{number}/{len(course)}")
        expect(rack(one)).to_have_count(len(step.rack.split()))
        (do_the_exercise if isinstance(step, Lesson) else follow_the_cues)(one, kit, step, "fr")
        if number < len(course):
            one.press(one.main)
    score = one.page.get_by_role("dialog", name="Vous gagnez la manche")
    expect(score.locator(".score-line b")).to_have_text(scores)
    one.press(score.get_by_role("button", name="Jouer une vraie partie"))
    assert one.seat().view()["game"] == game


def test_the_jokers_letter_is_changed_as_the_lesson_says_and_the_hint_follows(player):
    one = open_step(player("small phone"), "letters", "joker")
    expect(one.page.locator(".task")).to_contain_text("To change its letter, move it by itself to a free spot")
    one.tap(one.piece("A"))
    one.tap(one.piece("(A)", False), 0.5)
    one.press("Hint")
    expect(one.status).to_contain_text("Lay LI")
    one.move(one.piece("(A)", False), face="O")
    for letter, at_end in (("I", False), ("L", False), ("N", True)):
        one.move(one.piece(letter), "1", at_end)
    one.press("Hint")
    expect(one.status).to_have_text("The solution is on the table: end your turn")


def test_a_legal_turn_that_lays_less_is_not_shown_as_a_fault_and_can_be_finished(player):
    one = open_step(player("small phone"), "tiles", "add")
    one.move(one.piece("B6"), "0")
    one.press(one.main)
    expect(one.page.locator(".status:not(.bad)")).to_have_text("That is allowed, but you can lay 2 in all: carry on")
    one.move(one.piece("O9"), "1")
    one.press(one.main)
    expect(one.status).to_have_text("Well played!")


def test_a_guided_round_copes_with_a_learner_who_errs_taps_twice_reloads_and_strays(player):
    one = open_step(player("small phone"), "tiles", "round")
    task = one.page.locator(".task")
    one.tap(one.page.locator(".free-spot"))
    expect(one.status).to_contain_text("tap the round arrow")
    one.press("Undo all")
    double_tap(one, one.main)
    with one.hurried():
        expect(one.status).to_have_text("You drew red 12 · Chick laid 6 tiles")
    for code in ("R10", "R11", "R12"):
        one.tap(one.piece(code))
    one.tap(one.page.locator(".free-spot"))
    one.page.reload()
    expect(rack(one)).to_have_count(6)
    expect(one.status).to_contain_text("Opening: 33 of 30")
    one.press(one.main)
    with one.hurried():
        expect(task).to_contain_text("You chose another move, which is allowed. You can now lay")
    one.press("Go back to the lesson’s move")
    expect(task).to_contain_text("The Chick has opened")
    one.press("Hint")
    one.press("Hint")
    with one.hurried():
        expect(one.status).to_contain_text("End your turn to accept")
        one.press(one.main)
        expect(task).to_contain_text("You have opened")


def test_a_stored_round_that_no_longer_fits_the_deal_starts_again(player):
    one = player("small phone")
    one.store(lesson={"key": "rami round en", "actions": [{"type": "draw"}] * 2})
    open_step(one, "rami", "round")
    expect(rack(one)).to_have_count(8)
    one.press("Hint")
    expect(one.status).to_have_text("Tap “Draw”.")
