"""A match in which the first player can open with one plain meld."""

from chevalet.core.pieces import Meld
from chevalet.core.state import State
from chevalet.games import KITS
from harness.servers.server import Seat, Server
from harness.servers.staging import must_draw, stage


def first_meld(server: Server, game: str) -> tuple[Seat, list[str]]:
    """Return a seat whose turn it is at an empty table, and a meld on its rack: a run or a word, with no joker."""
    kit = KITS[game]

    def meld_in(state: State) -> Meld | None:
        melds = kit.solver.quick_play(kit.game.position(state, 0)).after
        return next((it for it in melds if not it.jokers and len({piece.suit for piece in it}) == 1), None)

    def stop(state: State) -> bool:
        found.append(meld_in(state) if state.turn == 0 and not must_draw(state) else None)
        return found[-1] is not None

    found: list[Meld | None] = []
    seats = ["human", "bot:greedy"]
    seat = stage(server, game, seats, "first meld", stop, kit.game.idle_action, rules={"opening": 0}, bot_seconds=0.3)
    assert found[-1] is not None
    return seat, found[-1].to_json()
