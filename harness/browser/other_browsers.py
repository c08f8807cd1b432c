"""Firefox and WebKit through Selenium, and a hand that plays in them with a pointer. They talk to loopback only."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.webdriver import WebDriver

from chevalet.server.http import cookie
from harness.browser.player import current_token
from harness.servers.server import Seat, until

# Where scripts/test puts geckodriver, which Debian does not package.
OWN_PROGRAMS = Path(__file__).parents[2] / ".venv" / "geckodriver" / "bin"
WINDOW = (1100, 850)
# In seconds. The page takes a press that comes sooner, near the last, for the second half of a double tap.
DOUBLE_TAP = 0.7
NO_DESKTOP = {"NO_AT_BRIDGE": "1", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
QUIET_FIREFOX: dict[str, str | int | bool] = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.prefetch-next": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
_COLLECT_ERRORS = """
window.errors = [];
addEventListener("error", (it) => errors.push(it.message));
addEventListener("unhandledrejection", (it) => errors.push(String(it.reason)));
addEventListener("securitypolicyviolation", (it) => errors.push(`The policy blocked ${it.blockedURI}`));
"""
_STILL_POINT = """
const element = document.querySelector(arguments[0]);
const isMoving = document.getAnimations().some((it) => it instanceof CSSTransition && it.playState === "running");
if (!element || isMoving) return null;
element.scrollIntoView({ block: "nearest" });
const { left, top, width, height } = element.getBoundingClientRect();
const point = [Math.round(left + width * arguments[1]), Math.round(top + height * 0.4)];
return element.contains(document.elementFromPoint(...point)) ? point : null;
"""


class MissingProgram(RuntimeError):
    """A browser, or what drives it, is not installed."""


def _program(*names: str) -> str:
    folders = os.pathsep.join([os.environ.get("PATH", ""), str(OWN_PROGRAMS)])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    raise MissingProgram(f"{names[0]} was not found: scripts/test installs it, or says how to")


@contextmanager
def _environment(**more: str) -> Iterator[dict[str, str]]:
    """Give a browser an empty home and no proxy. Selenium Manager does not run, since each driver's path is given."""
    os.environ.update(SE_AVOID_STATS="true", SE_OFFLINE="true")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        yield {"PATH": os.environ.get("PATH", ""), "HOME": home, "LANG": "C.UTF-8", **NO_DESKTOP, **more}


@contextmanager
def _display() -> Iterator[str]:
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            assert screen.stdout
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with _environment(MOZ_DISABLE_NONLOCAL_CONNECTIONS="1", MOZ_CRASHREPORTER_DISABLE="1") as environment:
        service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
        with webdriver.Firefox(options, service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """WebKitGTK's small browser, which has Safari's engine, and neither telemetry nor updates."""
    program = _program("WebKitWebDriver")
    plain = {"GSETTINGS_BACKEND": "memory", "GIO_USE_PROXY_RESOLVER": "dummy", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with _display() as display, _environment(DISPLAY=display, **plain) as environment:
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Hand:
    """Plays in a Selenium browser. An element is named by a selector, and is waited for."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def sit(self, seat: Seat) -> None:
        """Go to a match from the home page's list, so that errors are collected from before its socket opens."""
        self.driver.get(seat.server.url)
        self.run("localStorage.setItem('chevalet.seats', arguments[0])", json.dumps({seat.id: seat.token}))
        self.driver.refresh()
        self.run(_COLLECT_ERRORS)
        self.tap(f'a[href="/t/{seat.id}"]')
        seat.token = current_token((self.driver.get_cookie(cookie.NAME) or {})["value"])
        time.sleep(DOUBLE_TAP)

    @property
    def errors(self) -> list[str]:
        return list(self.run("return errors"))

    def data(self, selector: str) -> list[dict[str, str]]:
        """Return the `data-` attributes of each element that matches."""
        return list(
            self.run("return [...document.querySelectorAll(arguments[0])].map(it => ({...it.dataset}))", selector)
        )

    def _wait(self, script: str, selector: str, *more: object) -> Any:
        try:
            return until(lambda: self.run(script, selector, *more), 30)
        except TimeoutError:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"{selector} never came, on a page that says {shown!r}") from None

    def see(self, selector: str) -> None:
        self._wait("return document.querySelector(arguments[0]) !== null", selector)

    def point(self, selector: str, across: float = 0.2) -> tuple[int, int]:
        """Return a point on an element, once nothing moves and the pointer can reach it there."""
        x, y = self._wait(_STILL_POINT, selector, across)
        return x, y

    def _stroke(self, start: tuple[int, int], *path: tuple[int, int]) -> None:
        """Press at `start`, follow a path, and let go."""
        actions = ActionBuilder(self.driver, duration=0)
        pointer: Any = actions.pointer_action
        pointer.move_to_location(*start).pointer_down()
        for point in path:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        actions.perform()

    def tap(self, selector: str, across: float = 0.2) -> None:
        self._stroke(self.point(selector, across))

    def drag(self, source: str, target: str, across: float = 0.5) -> None:
        start, end = self.point(source), self.point(target, across)
        self._stroke(start, ((start[0] + end[0]) // 2, (start[1] + end[1]) // 2), end)
