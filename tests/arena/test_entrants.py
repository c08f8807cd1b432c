"""The arena as someone who writes bots uses it."""

import pickle
import subprocess
import sys
from collections import Counter
from functools import partial

import pytest

from chevalet import Action, MalformedInput, Table, arena, letters, rami, records, tiles
from chevalet.games import KITS
from harness.servers.server import Server

SCRIPT = """
from chevalet import Action, arena

class Draws:
    def choose(self, view):
        return Action.draw()

print([(it.name, it.wins, it.forfeits) for it in arena.run([Draws, "easy"], 50)])
"""


class Tires:
    def __init__(self, turns=8):
        self.turns, self.seen = turns, []

    def choose(self, view):
        self.seen.append(view.position)
        return self.think(view)

    def think(self, view):
        if len(self.seen) > self.turns:
            raise KeyError("tired")
        return Action.draw()


def test_names_classes_and_callables_play_alike():
    medium = tiles.BOTS["medium"]
    by_name = arena.run(["medium", "easy"], 6)
    for bot, name in [(medium, "Medium"), (partial(medium), "Medium"), (lambda: medium(), "bot 1")]:
        results = arena.run([bot, "easy"], 6, workers=2 if name == "bot 1" else None)
        assert (results, results.rounds) == ([by_name[0]._replace(name=name), by_name[1]], by_name.rounds)


def test_a_class_of_the_main_script_plays_without_a_guard(tmp_path):
    (tmp_path / "mine.py").write_text(SCRIPT)
    done = subprocess.run([sys.executable, "mine.py"], capture_output=True, text=True, cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("[('Draws', 0.0, 0), ('easy', 50.0, 0)]\n", "")


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (Tires(), "give it the class Tires"),
        (Tires.choose, "“choose” does not make a bot"),
        (None, "“None” does not make a bot"),
    ],
)
def test_what_makes_no_bot_is_refused_before_any_round(bot, said):
    with pytest.raises(MalformedInput, match=said):
        arena.run([bot, "easy"], 2)


def test_each_round_is_returned_beside_the_standings():
    results = arena.run(["greedy", "easy", "medium"], 5, seed=4)
    assert results == list(results) == pickle.loads(pickle.dumps(results))
    assert [(it.number, it.seed, it.seats) for it in results.rounds[1:4]] == [
        (2, "4/0", (2, 0, 1)),
        (3, "4/0", (1, 2, 0)),
        (4, "4/1", (0, 1, 2)),
    ]
    for at, standing in enumerate(results):
        assert standing.wins == sum(it.wins[at] for it in results.rounds)
        assert standing.mean_score == pytest.approx(sum(it.scores[at] for it in results.rounds) / 5)


def test_a_crash_shows_its_traceback_and_its_position(caplog, tmp_path):
    bot = Tires()
    (tmp_path / "round-0001.json").write_text("an earlier run")
    results = arena.run(["greedy", lambda: bot], 1, records=tmp_path)
    forfeit = results.rounds[0].forfeit
    assert (forfeit.seat, forfeit.cause) == (1, "KeyError: 'tired'")
    assert eval(f"tiles.Position.parse({forfeit.position})") == bot.seen[-1]
    assert "in think" in forfeit.traceback
    assert "play_round" not in forfeit.traceback
    assert results[1].first_forfeit.splitlines()[0] == "round 1: KeyError: 'tired'"
    assert forfeit.position in caplog.text
    assert forfeit.traceback in caplog.text
    assert (results.rounds[0].record, list(tmp_path.iterdir())) == (None, [])


def test_an_illegal_turn_shows_the_action():
    class Cheats:
        def choose(self, view):
            return Action.play(Table([view.position.rack[:2]]))

    assert "\nAction: Action(table=" in arena.run([Cheats, "easy"], 1)[0].first_forfeit


def test_records_are_verified_and_reviewed(tmp_path):
    with Server(str(tmp_path / "db")) as server:
        for game, preset in [("tiles", "official"), ("rami", "traditional"), ("letters", "race")]:
            bots = [KITS[game].bots["medium"], "easy"]
            played = arena.run(bots, 2, game=game, preset=preset, records=tmp_path / game).rounds[1]
            record = records.load(played.record)
            assert (record.game, record.names) == (game, ["easy", "Medium"])
            assert record.rounds[0].result.scores == played.scores[::-1]
            review = server.http.post("/api/review", content=played.record.read_bytes()).json()
            assert (review["names"], len(review["frames"])) == (record.names, played.actions + 1)
        refused = server.http.post("/api/tables", json={"game": "tiles", "seats": ["human", "bot:random"], "name": "A"})
        assert "unknown_bot" in refused.text


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(MalformedInput, match="Cannot write taken"):
        arena.run(["easy", "easy"], 2, records=tmp_path / "taken")


@pytest.mark.parametrize(("game", "preset"), [(tiles, None), (rami, None), (rami, "traditional"), (letters, "race")])
def test_random_ends_its_rounds_and_repeats_them(game, preset):
    name = game.GAME.name
    results = arena.run([game.BOTS["random"], "random"], 2, game=name, preset=preset)
    assert [it.forfeits for it in results] == [0, 0]
    assert results.rounds[0].scores == results.rounds[1].scores[::-1]
    assert game.BOTS.keys() - KITS[name].bots.keys() == {"random"}


def test_random_gives_each_candidate_the_same_chance():
    chosen = Counter()
    for seed in range(600):
        view = rami.GAME.view(rami.GAME.deal(rami.Rules(), 2, str(seed)), 0)
        chosen[rami.BOTS["random"]().choose(view)] += 1
    assert chosen.keys() == {Action.draw(), Action.draw("discard")}
    assert 260 < chosen[Action.draw()] < 340
