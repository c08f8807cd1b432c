"""A browser that gets turn notices. It reaches no push service: the test relays what a stand-in was sent."""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser

from harness.browser.player import OPTIONS, Player
from harness.servers.push import Inbox
from harness.servers.server import Json, until

SUBSCRIBING = """(subscription) => {
    const made = (key) => ({ options: { applicationServerKey: key }, toJSON: () => subscription });
    PushManager.prototype.getSubscription = async () => localStorage.key_ && made(JSON.parse(localStorage.key_));
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
        localStorage.key_ = JSON.stringify([...key]);
        return made(key);
    };
    navigator.setAppBadge = async (count) => void (window.badge = count);
}"""
AS_AN_IPHONE = "delete window.PushManager; delete window.Notification; navigator.standalone = false"
# The badge is set last. To ask for the notices while one is being shown can make Chromium drop it.
AWAIT_BADGE = "self.badge = null; navigator.setAppBadge = async (count) => void (self.badge = [count]); null"
SHOWN = """async () => (await registration.getNotifications()).map(({ title, body, tag }) => ({ title, body, tag }))"""
# No test can tap the system's notice, and without a real tap a browser lets a worker raise or open no window.
TAP = """async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((resolve) => {
        WindowClient.prototype.focus = async () => resolve("focus");
        clients.openWindow = async (path) => resolve(`open ${path}`);
        const tap = new NotificationEvent("notificationclick", { notification });
        tap.waitUntil = () => {};
        dispatchEvent(tap);
    });
}"""


@contextmanager
def whole_chromium(beside: Browser) -> Iterator[Browser]:
    """The headless shell shows no notices."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))))
    with closing(beside.browser_type.launch(executable_path=path, args=OPTIONS)) as browser:
        yield browser


class Notified:
    def __init__(self, one: Player, inbox: Inbox) -> None:
        self._one, self._registrations = one, dict[str, str]()
        one.context.grant_permissions(["notifications"])
        one.run_first(f"({SUBSCRIBING})({json.dumps(inbox.subscription())})")
        one.devtools.on("ServiceWorker.workerRegistrationUpdated", self._note)
        one.devtools.send("ServiceWorker.enable")

    def _note(self, event: Json) -> None:
        self._registrations |= {it["scopeURL"]: it["registrationId"] for it in event["registrations"]}

    def deliver(self, content: Json) -> None:
        """Hand a notice to the service worker, as the browser does once it has decrypted it."""
        origin = self._one.server.url
        message = {"origin": origin, "registrationId": self._registrations[f"{origin}/js/notices/"]}
        worker = self._one.context.service_workers[0]
        worker.evaluate(AWAIT_BADGE)
        self._one.devtools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(content)})
        assert until(lambda: worker.evaluate("self.badge"), 60) == [content["waiting"]]

    def shown(self) -> list[Json]:
        notices: list[Json] = self._one.context.service_workers[0].evaluate(SHOWN)
        return notices

    def tap(self) -> str:
        """Tap the first notice, and say what the worker asked of the browser."""
        return str(self._one.context.service_workers[0].evaluate(TAP))
