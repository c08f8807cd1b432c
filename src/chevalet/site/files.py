"""Every file of a site. Apart from its first page, each is named after what it holds, so two versions never mix."""

import base64
import hashlib
import json
import re
from pathlib import Path

from chevalet.club.bot_ratings import BOT_RATINGS
from chevalet.games import KITS
from chevalet.site import runtime
from chevalet.site.packs import Files, digest, packed, parts_of
from chevalet.study.catalogue import games_info
from chevalet.support.text import LANGUAGES, WEB

HERE = Path(__file__).parent
PACKAGE = HERE.parent
# What a device runs, by the start of its path in the package.
ON_DEVICE = r"(?!(server|site|cli|arena|env)/|__main__).*\.py$|locales/|web/locales/(common|melds)\.json"
PAGE = r"(js|css|locales|icons)/|fonts/.*woff2"
# A site shows these screens, which `main.js` also lists, only when it stands in for its server's pages.
WITHOUT_A_SERVER = r"(?!js/screens/(circle|tournament|docs|owner)/)"
FIRST_SCRIPT = "js/transport/device/worker.js"  # It starts Python while the rest of the page loads.
SERVICE_WORKER = "service-worker.js"


def site(on_server: str | None = None) -> dict[str, bytes]:
    """Return the files by their paths. A server that serves them itself gives the path of their folder."""
    packs = {name: parts_of(name, pack) for name, pack in _packs().items()}
    workers = _read(HERE / "workers", r".*\.js$")
    service = workers.pop(SERVICE_WORKER)
    app = _read(WEB, PAGE if on_server else f"{WITHOUT_A_SERVER}({PAGE})")
    app |= {f"workers/{name}": it for name, it in workers.items()}
    app["games.json"] = json.dumps(games_info(KITS, BOT_RATINGS)).encode()
    app["workers/packs.json"] = json.dumps({name: list(parts) for name, parts in packs.items()}).encode()
    index = (WEB / "index.html").read_text(encoding="utf-8")
    version = f"app-{digest(app | {'index': index.encode(), 'service': service})}"
    photo = _read(WEB / "photo", "(?!LICENSE)")
    reader = f"photo-{digest(photo)}/"  # It is large, so it outlasts the versions that leave it as it is.
    host = f'data-host="device" data-photo="{reader}"{" data-server" if on_server else ""}'
    page = _with_files_in(f"{version}/", index).replace('"/manifest', '"manifest').replace("<html", f"<html {host}")
    page = page.replace("<link", f'<script type="module" src="{version}/{FIRST_SCRIPT}"></script>\n    <link', 1)
    files = {f"{version}/{path}": it for path, it in app.items()}
    files |= {path: it for parts in packs.values() for path, it in parts.items()}
    files |= {reader + path: it for path, it in photo.items()}
    told = {
        "page": page,
        "serverPage": on_server and _with_files_in(f"{on_server}{version}/", index),
        "files": {path: [len(it), _integrity(it)] for path, it in files.items()},
    }
    return {
        **files,
        **_read(WEB, "icons/"),
        "manifest.webmanifest": (WEB / "manifest.webmanifest").read_bytes(),
        "licences.txt": _licences(),
        SERVICE_WORKER: f"const SITE = {json.dumps(told)};\n".encode() + service,
        "index.html": page.encode(),
    }


def _packs() -> dict[str, bytes]:
    def own(pattern: str) -> Files:
        return {f"chevalet/{path}": it for path, it in _read(PACKAGE, pattern).items()}

    return {
        **{name: (runtime.folder() / f"{name}.pack").read_bytes() for name in ("python", "libraries")},
        "weights": packed(own("engine/weights/")),
        "chevalet": runtime.own_pack(own(ON_DEVICE)),
        **{f"words-{it}": packed(own(rf"letters/words/(days-)?{it}\.gz")) for it in LANGUAGES},
    }


def _read(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = {it.relative_to(folder).as_posix(): it for it in sorted(folder.rglob("*")) if it.is_file()}
    return {name: path.read_bytes() for name, path in paths.items() if re.match(pattern, name)}


def _with_files_in(folder: str, index: str) -> str:
    return re.sub(r'"/(?=(js|css|fonts|icons)/)', f'"{folder}', index)


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _licences() -> bytes:
    """It starts with a byte order mark, since a file server seldom says that a text is in UTF-8."""
    texts = _read(HERE / "licences", "") | _read(PACKAGE, "(letters/words|web/fonts|web/photo)/LICENSE")
    return "\ufeffLicences".encode() + runtime.joined(texts) + (runtime.folder() / "licences.txt").read_bytes()
