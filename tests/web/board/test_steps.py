"""Advice can be followed: each step is made on the page's board, by the gesture that its sentence names."""

from random import Random

import pytest
from playwright.sync_api import expect

from chevalet import letters, rami, tiles
from chevalet.games import KITS
from harness.browser.page_scripts import script
from harness.oracles.cases import cases, position
from tests.helpers import assert_steps_lead_to, reason, states_of
from tests.web.staged import exercise

FREE = tiles.Rules(opening_turn="free")
WORKED = {
    "tiles": [
        tiles.Position.parse("R4 R5 R6", "R7 K10 R10 B10", False, FREE),
        tiles.Position.parse("R4 J R6", "R5 K10 R10 B10", False, FREE),
        tiles.Position.parse("K5 R5 J", "B5 K9 B9"),
        tiles.Position.parse("K5 R5 J", "B5"),
    ],
    "rami": [
        rami.Position.parse("5H 6H 7H", "8H 4S 4D 4C KS", False),
        rami.Position.parse("5H JK 7H", "6H 4S 5S 6S KS", False),
        rami.Position.parse("4S 4D JK", "4H 9S 9D KS"),
    ],
    "letters": [letters.Position.parse("T(A)BLE", "ALIN"), letters.Position.parse("TASSES", "AC")],
}


def positions(game):
    """Yield the worked positions, the cases, and the turns of rounds under random rules, opened or not."""
    yield from WORKED[game]
    if game != "letters":
        yield from map(position, cases(game, "house-plays") + cases(game, f"{game.removesuffix('s')}-plays")[::4])
    kit, random = KITS[game], Random(1)
    for seed in range(3):
        rules = {name: random.choice(it) for name, it in kit.game.rules().options().items()}
        rules |= {"opening": min(rules["opening"], 6 if game == "letters" else 30)}
        for state in states_of(game, ["easy", "medium", "easy"], seed, rules=rules):
            if "play" in kit.game.action_types(state):
                start = kit.game.position(state, state.turn)
                yield start
                if game != "letters" and start.opened:
                    yield type(start)(start.table, start.rack, False, start.rules, start.taken)


def advice(solver, start):
    """Return the different plays that a hint, the review and the solver page give."""
    best = solver.solve(start)
    plays = (solver.hint(start), solver.quick_play(start), best, solver.simpler_play(start, best))
    return {play.after: play for play in plays if play and play.laid}.values()


@pytest.mark.parametrize("game", KITS)
def test_the_board_and_the_referee_refuse_no_step_of_any_advice(player, game):
    kit = KITS[game]
    plays = [(start, play) for start in positions(game) for play in advice(kit.solver, start)]
    puzzles = [kit.puzzles.daily(kit.game.rules(), f"2027-01-{day:02}") for day in range(4, 11)]
    plays += [(way.position, way.play) for way in puzzles]
    asked = [
        {"position": {**start.to_json(), "game": game}, "steps": [step.to_json() for step in play.steps]}
        for start, play in plays
    ]
    answers = exercise(player("phone"), "R1 R2 R3", "R4").page.evaluate(script("follow"), asked)
    faults = []
    for (start, play), answer in zip(plays, answers, strict=True):
        assert_steps_lead_to(play, start.rack)
        table, has_opened = start.table, start.opened
        for step, rows in zip(play.steps, answer["tables"], strict=False):
            if step.source and not has_opened:
                has_opened = reason(kit.game.check, start, table, play.discard) in (
                    None,
                    "taken_not_laid",
                    "discard_just_taken",
                )
                assert has_opened, f"{step} comes before the opening, in {start}"
            table, shown = step.apply(table), start.NOTATION.any_table(rows)
            if sorted(map(sorted, shown)) != sorted(map(sorted, table)) or (
                game == "letters" and sorted(shown) != sorted(table)
            ):
                faults.append(f"{start.table} + {start.rack}: {step} gave {shown}")
                break
        else:
            if answer["refused"] or reason(kit.game.check, start, shown, play.discard):
                faults.append(
                    f"{start.table} + {start.rack}: {answer['refused']}, {shown}, {list(map(str, play.steps))}"
                )
    assert not faults, f"{len(faults)} of {len(plays)}\n" + "\n".join(sorted(faults, key=len)[:12])
    kinds = {step.kind for _, play in plays for step in play.steps}
    assert kinds >= {"make", "add", "swap"} | ({"discard"} if game == "rami" else {"take"})
    assert len(plays) > 50 and (game == "letters" or sum(bool(play.opening) for _, play in plays) > 5)


def test_a_card_dropped_on_a_group_frees_its_joker_unless_the_player_put_it_there(player):
    one = exercise(player("phone"), "4S 4D JK", "4H 9S 9D 9H KS", "rami")
    one.move(one.piece("4H"), "0")
    assert one.melds() == ["4S 4D 4H", "JK"]
    for card in ("9S", "9D", "9H"):
        one.move(one.piece(card), "1")
    assert sorted(one.melds()[1].split()) == ["9D", "9H", "9S", "JK"]


def test_no_joker_is_offered_for_an_opening_that_may_not_hold_one(player):
    one = exercise(player("phone"), "", "R10 R11 R12 K5 K6 J", opened=False, opening_jokers=False)
    expect(one.page.locator(".rack-meld")).to_have_count(1)


def test_a_hint_says_to_take_back_what_the_solution_does_not_lay(player):
    one = player("phone")
    one.open("/learn/tiles")
    one.move(one.piece("K3"))
    one.press("Hint")
    expect(one.status).to_contain_text("start the turn again")
