"""What the server prints once it is ready."""

import io
import sys
from collections.abc import Sequence

import segno

from chevalet.server.settings import Settings
from chevalet.support.text import Text


def welcome(own_url: str, network_urls: Sequence[str], settings: Settings, language: str) -> str:
    lines: list[Text | str] = [Text("host.ready", url=own_url)]
    if shared := settings.public_url or settings.network_url:
        code = _qr_code(shared)
        lines += [Text("host.scan", url=shared), code] if code else [Text("host.phones", url=shared)]
    if settings.share:
        lines.append(Text("host.shared"))
    if others := [url for url in network_urls if url != shared]:
        lines.append(Text("host.others", urls=", ".join(others)))
    if not shared:
        lines.append(Text("host.only_here" if "://127." in own_url or "://localhost" in own_url else "host.farther"))
    if settings.members_only:
        lines.append(Text("host.members_only"))
    lines.append(Text("host.stop"))
    return "\n".join([line if isinstance(line, str) else line.render(language) for line in lines])


def _qr_code(url: str) -> str:
    """Draw with half blocks, or with coloured spaces on a terminal that has none. Elsewhere, do not draw."""
    code, has_blocks = io.StringIO(), b"?" not in "▀▄█".encode(sys.stdout.encoding or "ascii", errors="replace")
    if has_blocks or sys.stdout.isatty():
        segno.make_qr(url).terminal(code, compact=has_blocks, border=2)
    return code.getvalue()
