"""Running the server in this process: its sockets, any tunnel, and uvicorn."""

import contextlib
import gc
import signal
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

import uvicorn

from chevalet.games import Kits
from chevalet.server import logs
from chevalet.server.db.backups.daily import shelf_of
from chevalet.server.db.connecting import CannotStart, open_database
from chevalet.server.http.app import create_app
from chevalet.server.live.services import Services
from chevalet.server.settings import MAX_MESSAGE, Settings
from chevalet.server.start.addresses import EVERY_ADDRESS, listen, network_addresses, url_of
from chevalet.server.start.sockets import SlicedSocket
from chevalet.server.start.tunnel import Tunnel, obstacle
from chevalet.server.start.welcome import for_the_owner, welcome
from chevalet.support.text import Text

LOOPBACK = "127.0.0.1"


def run(settings: Settings, kits: Kits, say: Callable[[str], None], language: str = "en") -> None:
    shelf = shelf_of(settings)
    if problem := obstacle(settings) or (shelf.loss() if shelf else None):
        raise CannotStart(problem.render(language))
    logs.configure(settings.log_level.upper())
    # uvicorn stops cleanly on a signal and then raises it again, to whatever handled it before.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))
    if settings.share and hasattr(signal, "SIGHUP"):  # Closing the terminal must close the tunnel too.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with contextlib.ExitStack() as opened:
        listeners = [opened.enter_context(listen(settings.host, settings.port, language))]
        engine = open_database(settings.database, lambda copy: say(Text("host.upgraded", copy=copy).render(language)))
        port = listeners[0].getsockname()[1]
        is_public = settings.host in EVERY_ADDRESS
        network = [url_of(address, port) for address in network_addresses()] if is_public else []
        settings = replace(settings, network_url=next(iter(network), None))
        if settings.share:
            # The tunnel has a port to itself, so what comes through it is known whatever its headers say.
            listeners.append(opened.enter_context(listen(LOOPBACK, 0, language)))
            tunnel_port = listeners[1].getsockname()[1]
            tunnel = opened.enter_context(Tunnel(url_of(LOOPBACK, tunnel_port), settings, say, language))
            proxies = ",".join(filter(None, [LOOPBACK, settings.trusted_proxy]))
            settings = replace(settings, public_url=tunnel.url, trusted_proxy=proxies, tunnel_port=tunnel_port)
        server = _server(Services(settings, kits, engine))
        if settings.share:
            tunnel.is_wanted = lambda: not server.should_exit
        _allow_many_sockets()
        own_url = url_of(LOOPBACK if is_public else settings.host, port)
        say(welcome(own_url, network, settings, for_the_owner(engine, own_url, settings), language))
        # A full collection stops every table while it walks every object. Those loaded so far last for ever, and
        # need not be walked; and with thousands of sockets open, the usual thresholds call for one every few seconds.
        # A partial one walks all that is newer than the last, so those are kept frequent.
        gc.freeze()
        gc.set_threshold(800, 0, 2000)
        sys.setswitchinterval(0.0002)  # Or a thread that reads a long log costs a request 5 ms at each of its steps.
        server.run(sockets=listeners)


def _server(services: Services) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(services),
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(services.settings.trusted_proxy),
        forwarded_allow_ips=services.settings.trusted_proxy,
        ws=cast(Any, partial(SlicedSocket, services.turnstile)),
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,  # It would cost each socket more memory than its table does.
        timeout_keep_alive=30,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def _allow_many_sockets() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
