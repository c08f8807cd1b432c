import pytest

from chevalet.games import KITS
from harness.browser import monkey as monkeys
from harness.browser.monkey import DECK_SIZE, monkey_at
from harness.browser.witness import PageFault

PIECE = "document.querySelector('.piece[data-row=rack]')"
DRAW = "{method: 'POST', body: JSON.stringify({version: 1, action: {type: 'draw'}})}"
SABOTAGE = {
    "a page error": "setTimeout(() => { throw new Error('Sabotage') })",
    "a lost or doubled piece": f"{PIECE}.remove()",
    "a doubled piece": f"{PIECE}.after({PIECE}.cloneNode())",
    "a false green: the page says": "document.querySelector('.status').classList.add('good')",
    "a false green: row 99": f"""{PIECE}.dataset.row = 99;
        const outline = document.body.appendChild(document.createElement('div'));
        outline.className = 'outline valid';
        outline.dataset.row = 99""",
    "an action that was not meant": f"fetch(`/api/tables/${{location.pathname.slice(3)}}/actions`, {DRAW})",
}


@pytest.mark.parametrize(("seed", "game"), list(enumerate(KITS, 1)))
def test_the_page_survives_a_monkey(players, tmp_path, seed, game):
    with monkey_at(players, game, seed) as monkey:
        monkey.play(DECK_SIZE, tmp_path)
    actions = monkey.witness.actions
    assert actions["draw"] + actions["play"] > 0
    assert actions["next_round"] + actions["rematch"] > 0


@pytest.mark.parametrize("fault", SABOTAGE)
def test_the_witness_sees(players, fault):
    with monkey_at(players, "tiles", 1) as monkey:
        monkey.recover()
        monkey.page.evaluate(f"async () => {{ {SABOTAGE[fault]}; await new Promise(it => setTimeout(it, 50)) }}")
        with pytest.raises(PageFault, match=f"^{fault}"):
            monkey.witness.check()


def test_a_board_that_takes_no_tap_fails_with_its_seed_and_a_picture(players, tmp_path, monkeypatch):
    with monkey_at(players, "tiles", 1) as monkey:
        monkey.recover()
        monkeypatch.setattr(monkeys, "PATIENCE", 1)
        monkeypatch.setattr(monkeys, "DECK", {"take_turn": DECK_SIZE})
        monkey.page.evaluate("document.body.inert = true")
        with pytest.raises(PageFault, match=r"(?s)^tiles, seed 1: the board stopped answering.*1\. take_turn"):
            monkey.play(1, tmp_path)
    assert (tmp_path / "tiles-1.png").exists()
