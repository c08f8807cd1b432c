"""Loading compiled code in the background: the solvers at the start, and a game's playouts once they are needed."""

import gc
import logging
import threading

from chevalet.games import KITS
from chevalet.kit import Kit
from chevalet.match.match import Match
from chevalet.server.fairness import long_work
from chevalet.study.review import weighing

log = logging.getLogger(__name__)


class Warming:
    def __init__(self) -> None:
        self._solvers = threading.Thread(target=long_work, args=(_warm_solvers,), daemon=True)
        self._lock = threading.Lock()
        self._playouts: dict[str, threading.Thread] = {}

    def start(self) -> None:
        self._solvers.start()

    def has_playouts(self, kit: Kit) -> bool:
        """Say whether a game's playouts are loaded. The first call starts on them, and none waits."""
        name = kit.game.name
        with self._lock:
            if name not in self._playouts:
                self._playouts[name] = threading.Thread(target=self._warm_playouts, args=(kit,), daemon=True)
                self._playouts[name].start()
        return not self._playouts[name].is_alive()

    def is_ready_for(self, kit: Kit, bot: str | None) -> bool:
        """Say whether all that a bot may need is loaded. If not, it is being loaded."""
        return bot not in kit.engine.bots_that_play_out or self.has_playouts(kit)

    def prepare_for(self, match: Match) -> None:
        """Start on what the bots of a match will need."""
        if match.ended_at is None:
            for seat in match.seats:
                self.is_ready_for(match.kit, seat.bot)

    def _warm_playouts(self, kit: Kit) -> None:
        self._solvers.join()  # Numba compiles one thing at a time, and the bots come first.
        long_work(lambda: weighing.warm(kit))
        log.info("playouts ready", extra={"game": kit.game.name})


def _warm_solvers() -> None:
    for kit in reversed(list(KITS.values())):  # The word solver is the slowest while it is interpreted.
        kit.warm()
    # A full collection stops every table while it walks every object. Those loaded so far last for ever, and
    # need not be walked; and with thousands of sockets open, the usual thresholds call for one every few seconds.
    gc.freeze()
    gc.set_threshold(5000, 10, 50)
    log.info("solvers ready")
