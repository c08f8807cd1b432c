"""Since when turns could be played without a break: some server was running, and the database answered."""

import asyncio
import time

GAP_SECONDS = 2.0  # With no tick for this long, the process was suspended or the database did not answer.
REPORT_SECONDS = 0.5
HEARING_SECONDS = 3 * REPORT_SECONDS  # How long a server that has just woken waits to hear of one that ran meanwhile.


class Uptime:
    """It goes by the time of day, as timers do: the monotonic clock stands still while a laptop sleeps."""

    def __init__(self, has_peers: bool) -> None:
        self._hearing_seconds = HEARING_SECONDS if has_peers else 0
        # A start is a gap like any other, which ends at the first look: only then can reports be heard.
        self._up_since = self._woke_at = self._ticked_at = self._failed_at = 0.0

    def tick(self) -> None:
        """Note that the database has just answered."""
        self._ticked_at = self._look()

    def fail(self) -> None:
        """Note that a call to the database has just failed, as a player's turn might have."""
        self._failed_at = time.time()

    @property
    def playable_since(self) -> float:
        self._look()
        return max(self._up_since, self._failed_at)

    async def learn_about(self, moment: float) -> None:
        """Wait, if another server may yet report that it has been running since before `moment`."""
        self._look()
        deadline = self._woke_at + self._hearing_seconds
        while moment < self._up_since and time.time() < deadline:
            await asyncio.sleep(REPORT_SECONDS / 10)

    def report(self) -> dict[str, float]:
        now = self._look()
        return {"up_since": self._up_since, "up_until": now, "failed_at": self._failed_at}

    def hear(self, report: dict[str, float]) -> None:
        """Take in another server's report. One that was sent before this server woke says nothing of the gap."""
        now = self._look()
        if report["up_until"] >= self._up_since:
            self._up_since = min(self._up_since, report["up_since"])
        if self._failed_at < report["failed_at"] <= now:
            self._failed_at = report["failed_at"]

    def _look(self) -> float:
        """Look at the time, and notice any gap since the last tick."""
        now = time.time()
        if now < self._ticked_at:  # The clock was set back.
            self._failed_at = 0
        if not 0 <= now - self._ticked_at <= GAP_SECONDS:
            self._up_since = self._woke_at = self._ticked_at = now
        return now
