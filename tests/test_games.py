"""What has to hold in every game, through whole rounds."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chevalet import records
from chevalet.core.deal import seed_hash
from chevalet.games import KITS
from chevalet.match import commands
from tests.helpers import pieces_of, random_options, reshuffled, states_of
from tests.match.played import applied, detail, started, with_state

VARIANTS = [
    ("tiles", "classic", {}),
    ("tiles", "official", {"opening_turn": "free"}),
    ("rami", "classic", {}),
    ("rami", "classic", {"opening": 51}),
    ("letters", "classic", {"language": "fr"}),
    ("letters", "race", {"language": "en"}),
    ("letters", "classic", {"language": "en"}),
]


@pytest.mark.parametrize(("game", "preset", "rules"), VARIANTS)
@settings(max_examples=8)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_rounds_end_and_conserve_their_pieces(game, preset, rules, data, seed):
    kit = KITS[game]
    bots = data.draw(st.lists(st.sampled_from(sorted(kit.bots)), min_size=2, max_size=kit.game.seats[-1]))
    for state in states_of(game, bots, seed, preset, rules):
        assert pieces_of(state) == state.rules.box
    assert kit.game.result(state).winners


@pytest.mark.parametrize("game", ["tiles", "rami"])
@pytest.mark.parametrize("seed", range(12))
def test_under_random_options_rounds_end_conserve_their_pieces_and_replay(game, seed):
    kit, generator = KITS[game], random.Random(seed)
    options = random_options(kit, generator)
    bots = [kit.bots[name]() for name in generator.choices(sorted(kit.bots), k=generator.randint(2, 4))]
    state = dealt = kit.game.deal(kit.game.rules(rules=options), len(bots), str(seed))
    turns = []
    while not state.over:
        assert len(turns) < 2000, "the round does not end"
        view = kit.game.view(state, state.turn)
        action = kit.game.idle_action(view) if generator.random() < 0.1 else bots[state.turn].choose(view)
        turns.append({"seat": state.turn, "action": action.to_json()})
        state = kit.game.apply(state, state.turn, action)
        assert pieces_of(state) == +Counter(state.rules.box)
    record = {"format": records.FORMAT, "version": records.VERSION, "game": game, "rules": options}
    record["seats"] = [{"name": "Bot", "kind": "bot"}] * len(bots)
    record["rounds"] = [records.round_json(dealt, turns, kit.game.result(state))]
    assert replace(records.loads(json.dumps(record)).rounds[0].states[-1], history=state.history) == state


def shown(match, seat):
    """Return all that a seat is told of a round that is not over, but for the hash that commits to its seed."""
    view = detail(match, seat)
    assert view.pop("seed_hash") == seed_hash(match.state.seed)
    return view, None if seat is None else match.game.view(match.state, seat)


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("seed", range(20))
def test_no_view_depends_on_anything_hidden_nor_on_what_another_drew(game, seed):
    kit, generator = KITS[game], random.Random(seed)
    seats, options = generator.choice(kit.game.seats), random_options(kit, generator)
    if game == "tiles" and seats > 4:
        options["sets"] = 3
    match = started(game, seats, f"secret-{seed}", rules=options)
    bot = kit.bots[generator.choice(["easy", "medium", "greedy"])]()
    while not (state := match.state).over:
        view = kit.game.view(state, state.turn)
        action = kit.game.idle_action(view) if generator.random() < 0.1 else bot.choose(view)
        after = applied(match, acting := commands.acting(state.turn, action))
        for seat in (None, generator.randrange(seats)):
            twin = with_state(match, replace(reshuffled(state, seat, generator.random()), seed="another"))
            assert shown(match, seat) == shown(twin, seat)
            if action.table is None and seat != state.turn and not after.state.over:
                assert shown(after, seat) == shown(applied(twin, acting), seat)
        match = after


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("bot", ["easy", "medium", "greedy", "hard"])
def test_a_bots_view_and_choice_do_not_change_with_the_hidden_pieces(game, bot):
    kit = KITS[game]
    for state in list(states_of(game, [bot, "greedy"], 7))[:-1:3]:
        for seat in (0, 1):
            other = replace(reshuffled(state, seat), seed="another")
            assert (other.racks, other.pool) != (state.racks, state.pool) or len(state.racks[1 - seat]) < 4
            assert kit.game.view(other, seat) == kit.game.view(state, seat)
        choices = [
            kit.bots[bot]().choose(kit.game.view(it, state.turn)) for it in (state, reshuffled(state, state.turn))
        ]
        assert choices[0] == choices[1]


@pytest.mark.parametrize("game", KITS)
def test_a_seed_and_its_actions_give_the_same_round(game):
    assert list(states_of(game, ["medium", "easy"], 1)) == list(states_of(game, ["medium", "easy"], 1))
    assert next(states_of(game, ["easy"] * 2, 1)).racks != next(states_of(game, ["easy"] * 2, 2)).racks


@pytest.mark.parametrize("game", KITS)
def test_each_lesson_can_be_solved(game):
    kit = KITS[game]
    for lesson in kit.lessons:
        for language in [{"language": "fr"}, {"language": "en"}] if game == "letters" else [{}]:
            rules = kit.game.rules(rules={**lesson.rules, **language})
            start = kit.game.position_type.parse(lesson.table, lesson.rack, lesson.opened, rules)
            assert len(kit.solver.solve(start).laid) >= lesson.lay
