"""What one test does to its browser does not reach the next."""

from harness.browser.layout import layout_faults
from harness.browser.players import Players
from harness.scenes.steps import visit


def test_a_browser_is_lent_again_with_nothing_of_its_last_player(players, server):
    own = Players(players.browser, server)
    with own.lent("phone") as first:
        first.run_first("window.trace = 1")
        first.sit(server.create(bot_seconds=60))
        first.page.evaluate("sessionStorage.trace = localStorage.trace = 1")
        first.page.route("**/api/games", lambda route: route.abort())
        first.context.set_offline(True)
    with own.lent("small phone") as second:
        assert (second, second.token) == (first, None)
        visit(second, "/", ".game-card")
        traces = "[window.trace, localStorage.trace, sessionStorage.trace, history.length, innerWidth, innerHeight]"
        assert second.page.evaluate(traces) == [None, None, None, 2, 360, 640]
        second.page.evaluate("document.querySelector('.game-card').style.translate = '0 -2000px'")
        assert "overflow" in {fault.kind for fault in layout_faults(second.page)}
        second.page.clock.install()
    assert second.page.is_closed(), "a false clock cannot be taken away"
