from harness.servers.server import until


class HeldRequests:
    """Keeps a page's requests to some addresses waiting, as a slow link does, until the test lets them go."""

    def __init__(self, one, pattern):
        self.page, self.waiting, self.seen, self.is_open = one.page, [], [], False
        self.page.route(pattern, self._arrive)

    def _arrive(self, route):
        self.seen.append(route.request)
        if self.is_open:
            route.continue_()
        else:
            self.waiting.append(route)

    def wait_for(self, count=1):
        until(lambda: self.page.wait_for_timeout(20) or len(self.seen) >= count)

    def release(self):
        self.is_open = True
        while self.waiting:
            self.waiting.pop(0).continue_()


def lose_one_answer(one, pattern):
    """The server carries the next such request out, and the page hears nothing."""

    def lose(route):
        route.fetch()
        route.abort()

    one.page.route(pattern, lose, times=1)
