"""The page's files. Its modules go without their JSDoc, which is a fifth of what a phone would download."""

import mimetypes
import os
import re
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from chevalet.server.http.shell import WEB

_JSDOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


def without_jsdoc(source: str) -> str:
    """Drop the comments that begin a line. Every line keeps its number, so an error names the source's own."""
    return _JSDOC.sub(lambda comment: "\n" * comment[0].count("\n"), source)


@lru_cache(maxsize=512)
def _module(path: str, changed_at: float) -> str:
    return without_jsdoc(Path(path).read_text(encoding="utf-8"))


class PageFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if not isinstance(response, FileResponse) or Path(full_path).suffix != ".js":
            return response
        headers = {name: response.headers[name] for name in ("etag", "last-modified")}
        return Response(_module(str(full_path), stat_result.st_mtime), status_code, headers, "text/javascript")


def mount(app: FastAPI) -> None:
    # Windows takes these types from its registry, where they are often wrong.
    kinds = {".js": "text/javascript", ".webmanifest": "application/manifest+json", ".woff2": "font/woff2"}
    for suffix, kind in kinds.items():
        mimetypes.add_type(kind, suffix)
    # Many of the page's modules are smaller than an answer that is worth compressing.
    app.mount("/static", GZipMiddleware(PageFiles(directory=WEB), minimum_size=256))
