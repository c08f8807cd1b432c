import json

from playwright.sync_api import expect

from chevalet.games import KITS
from harness.servers.staging import must_draw, stage

# Two players of tiles who lay all that they can end the round of this seed in nine turns. The first seat wins.
SHORT_ROUND = "short2951"
SWAP_LESSON = """(lesson) => {
    const realFetch = fetch;
    window.fetch = async (path, options) => {
        const answer = await realFetch(path, options);
        if (!path.startsWith?.("/api/course?")) return answer;
        const { name, exercise } = (await answer.json()).find((step) => step.exercise);
        return Response.json([{ name, exercise: { ...exercise, ...lesson }, answer: null }]);
    };
}"""


def can_lay(game, count=1, on_table=0):
    """Return a test of whether it is the first seat's turn, with that much to lay."""

    def stop(state):
        ready = state.turn == 0 and not must_draw(state) and len(state.table.pieces) >= on_table
        return ready and len(KITS[game].solver.quick_play(KITS[game].game.position(state, 0)).laid) >= count

    return stop


def seated(player, game="tiles", seed="web", count=1, on_table=0, **setup):
    """Seat a player at a table against a bot, at a turn where they can lay."""
    seat = stage(player.server, game, ["human", "bot:greedy"], seed, can_lay(game, count, on_table), **setup)
    player.sit(seat)
    return seat


def rack_layout(player):
    """Return where each piece of the rack is drawn."""
    script = "all => all.map(it => [it.dataset.code, it.style.transform])"
    return sorted(player.page.locator('.piece[data-row="rack"]').evaluate_all(script))


def show_as_a_lesson(player, game, lesson):
    """The page is given this lesson in place of the course. A route would do it too, but ends the browser's cache."""
    player.run_first(f"({SWAP_LESSON})({json.dumps(lesson)})")
    player.open(f"/learn/{game}")


def exercise(player, table, rack, game="tiles", opened=True, taken=None, **rules):
    """Show any position on the real board, as a lesson, with the real referee behind it."""
    notation = KITS[game].game.position_type.NOTATION
    pieces = {"table": notation.table(table).to_json(), "rack": notation.rack(rack).to_json()}
    lesson = {"lay": 1, "opened": opened, "taken": taken, "rules": KITS[game].game.rules(rules=rules).to_json()}
    show_as_a_lesson(player, game, lesson | pieces)
    expect(player.page.locator(".piece")).to_have_count(len(pieces["rack"]) + sum(map(len, pieces["table"])))
    return player


def choose(player, name):
    """Press the button of the open dialog whose words include `name`."""
    player.press(player.page.get_by_role("dialog").get_by_role("button", name=name))


def double_tap(player, target, apart=120):
    """Tap twice at one spot, whatever is under the finger the second time."""
    player.pause()
    expect(target).to_be_enabled()
    point = player.point(target, 0.5)
    player.page.touchscreen.tap(*point)
    player.page.wait_for_timeout(apart)
    player.page.touchscreen.tap(*point)


def between_people(server, game="tiles", seats=2, **setup):
    """Return the seats of a match that has been dealt, starting with the one whose turn it is."""
    host = server.create(game, ["human"] * seats, **setup)
    everybody = [host, *(host.join(f"Guest {number}") for number in range(1, seats))]
    turn = host.send("GET", "?detail=1").json()["turn"]
    return everybody[turn:] + everybody[:turn]
