"""Allowances for each caller."""

import asyncio
import ipaddress
import time
from collections import OrderedDict
from functools import lru_cache

from starlette.types import Scope

from chevalet.support.errors import refusal

BURST_SECONDS = 10
MOST_CALLERS = 100_000
LONGEST_REST_SECONDS = 30


class Allowance:
    """A token bucket for each caller: `rate` a second, of which `burst` can be saved up."""

    def __init__(self, reason: str, rate: float, burst: float) -> None:
        self.reason, self.rate, self.burst = reason, rate, burst
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, caller: str, amount: float = 1) -> None:
        """Take `amount`, or refuse if the caller has less."""
        if self.adjust(caller, 0) < min(amount, self.burst):
            raise refusal(self.reason)
        self.adjust(caller, -amount)

    async def wait(self, caller: str) -> None:
        """Wait until a caller who was charged afterwards is out of debt, or refuse if that is too far off."""
        if (seconds := -self.adjust(caller, 0) / self.rate) > LONGEST_REST_SECONDS:
            raise refusal(self.reason)
        if seconds > 0:
            await asyncio.sleep(seconds)

    def adjust(self, caller: str, amount: float) -> float:
        now = time.monotonic()
        left, since = self._left.pop(caller, (self.burst, now))
        left = min(self.burst, left + (now - since) * self.rate + amount)
        self._left[caller] = left, now
        if len(self._left) > MOST_CALLERS:
            self._left.popitem(last=False)
        return left


def caller_of(scope: Scope) -> str:
    return _network(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=1024)
def _network(host: str) -> str:
    """One subscriber has a whole IPv6 /64, so that counts as one address."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
