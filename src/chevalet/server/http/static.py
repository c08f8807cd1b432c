"""The page's files, sent as they are."""

import mimetypes

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from chevalet.support.text import WEB

FOLDERS = ("js", "css", "locales", "fonts", "icons")


def mount(app: FastAPI) -> None:
    # Windows takes these types from its registry, where they are often wrong.
    for suffix, kind in {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}.items():
        mimetypes.add_type(kind, suffix)
    for folder in FOLDERS:
        # Many of the page's modules are smaller than an answer that is worth compressing.
        app.mount(f"/{folder}", GZipMiddleware(StaticFiles(directory=WEB / folder), minimum_size=256))
