"""The page's files, sent as they are."""

import mimetypes
import os
import zlib

from fastapi import FastAPI
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Message, Receive, Scope, Send

from chevalet.support.text import WEB

FOLDERS = ("js", "css", "locales", "fonts", "icons", "photo")
# The ETag is enough, and a first load has some eighty files.
NEEDLESS = (b"last-modified", b"accept-ranges")


class Files(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """Send a short ETag. The usual one is four times as long, which makes 2 KB over a first load."""
        etag = zlib.crc32(f"{stat_result.st_mtime} {stat_result.st_size}".encode())
        response = FileResponse(full_path, status_code, {"etag": f'"{etag:x}"'}, stat_result=stat_result)
        is_same = self.is_not_modified(response.headers, Headers(scope=scope))
        return NotModifiedResponse(response.headers) if is_same else response

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_less(message: Message) -> None:
            if "headers" in message:
                # Modules are always read as UTF-8, and styles as their page is.
                kept = [(name, value) for name, value in message["headers"] if name not in NEEDLESS]
                message["headers"] = [(name, value.removesuffix(b"; charset=utf-8")) for name, value in kept]
            await send(message)

        await super().__call__(scope, receive, send_less)


def mount(app: FastAPI) -> None:
    # Windows takes these types from its registry, where they are often wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}.items():
        mimetypes.add_type(kind, suffix)
    mimetypes.add_type("application/gzip", ".bin")  # Or it would be compressed a second time.
    for folder in FOLDERS:
        # Many of the page's modules are smaller than an answer that is worth compressing.
        app.mount(f"/{folder}", GZipMiddleware(Files(directory=WEB / folder), minimum_size=256))
