"""How much has been said at each match, so that a view can tell without a query."""

from collections import OrderedDict

MOST_COUNTS = 20_000


class ChatCounts:
    def __init__(self) -> None:
        self._counts: OrderedDict[str, int] = OrderedDict()

    def __contains__(self, match_id: str) -> bool:
        return match_id in self._counts

    def of(self, match_id: str) -> int:
        return self._counts.get(match_id, 0)

    def note(self, match_id: str, count: int) -> None:
        """Take in a count. News of an earlier line may come after that of a later one."""
        self._counts[match_id] = max(count, self._counts.pop(match_id, 0))
        if len(self._counts) > MOST_COUNTS:
            self._counts.popitem(last=False)
