from chevalet.games import KITS
from harness.staging import stage


def can_lay(game, count=1, on_table=0):
    """Return a test of whether it is the first seat's turn, with that much to lay."""

    def stop(state):
        ready = state.turn == 0 and state.phase != "draw" and len(state.table.pieces) >= on_table
        return ready and len(KITS[game].quick_play(KITS[game].game.position(state, 0)).laid) >= count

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
