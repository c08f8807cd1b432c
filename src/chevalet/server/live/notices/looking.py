"""Who is looking at which match. An open socket proves nothing, so a page says so every few seconds."""

import time
from collections import OrderedDict

LOOK_SECONDS = 25.0  # Two of the page's messages and a little more, so a glance elsewhere changes nothing.


class Looking:
    def __init__(self) -> None:
        self._until: OrderedDict[tuple[str, str], float] = OrderedDict()

    def note(self, match_id: str, player_id: str) -> bool:
        """Note that a player is looking. Say whether that is worth passing on, as it is not if it was just said."""
        now = time.time()
        if self.until(match_id, player_id) > now + 0.9 * LOOK_SECONDS:
            return False
        self._until[match_id, player_id] = now + LOOK_SECONDS
        self._until.move_to_end((match_id, player_id))
        while next(iter(self._until.values())) < now:
            self._until.popitem(last=False)
        return True

    def until(self, match_id: str, player_id: str) -> float:
        return self._until.get((match_id, player_id), 0)
