"""A plain file server: it compresses nothing, knows no address but its files', and can stop or fail part way."""

from collections.abc import Callable, Mapping
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from threading import Thread
from typing import Self

from chevalet.site import files, runtime

FOLDER = "/games/our%20chevalet/"


@cache
def built_site() -> dict[str, bytes]:
    if not runtime.is_fetched():
        runtime.fetch()
    return files.site()


class FileServer:
    """`sent` has the path and the size of each file that it has sent. It drops a request that `allows` refuses."""

    def __init__(self, site: Mapping[str, bytes]) -> None:
        self.site, self.sent = site, list[tuple[str, int]]()
        self.allows: Callable[[str], bool] = lambda _: True
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def log_message(self, *_: object) -> None:
                pass

            def do_GET(self) -> None:
                path = self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
                if not owner.allows(path):
                    return
                if (content := owner.site.get(path)) is None:
                    self.send_error(404)
                    return
                self.send_response(200)
                self.send_header("Content-Type", guess_type(path)[0] or "application/octet-stream")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)
                owner.sent.append((path, len(content)))

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_: object) -> None:
                """A browser may hang up at any time."""

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
