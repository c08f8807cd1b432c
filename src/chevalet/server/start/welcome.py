"""What the server prints once it is ready."""

import io
import sys
import time
from collections.abc import Sequence

import segno
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from chevalet.server.db.connecting import CannotStart
from chevalet.server.db.faults import cause_of
from chevalet.server.db.owner import address
from chevalet.server.settings import Settings
from chevalet.server.start.owning import owner_link
from chevalet.support.text import Text


def welcome(
    own_url: str, network_urls: Sequence[str], settings: Settings, private: Sequence[Text], language: str
) -> str:
    lines: list[Text | str] = [Text("host.ready", url=own_url)]
    if shared := settings.public_url or settings.network_url:
        code = _qr_code(shared)
        lines += [Text("host.scan", url=shared), code] if code else [Text("host.phones", url=shared)]
    if settings.members_only or settings.share:
        lines.append(Text("host.members_only" if settings.members_only else "host.open_to_all"))
    if settings.share:
        lines.append(Text("host.shared"))
    if settings.is_temporary:
        lines.append(Text("host.temporary"))
    if others := [url for url in network_urls if url != shared]:
        lines.append(Text("host.others", urls=", ".join(others)))
    if not shared:
        lines.append(Text("host.only_here" if "://127." in own_url or "://localhost" in own_url else "host.farther"))
    lines += ["", *private, "", Text("host.stop")]
    return "\n".join([line if isinstance(line, str) else line.render(language) for line in lines])


def for_the_owner(engine: Engine, own_url: str, settings: Settings) -> list[Text]:
    """Note the public address, and return what is for the owner alone. Only a terminal gets a key, and never a log."""
    now = time.time()
    try:
        with engine.begin() as connection:
            address.note(connection, settings.public_url, settings.is_temporary, now)
            stranded = sum(not it["is_back"] for it in address.recent_players(connection, settings.public_url, now))
    except SQLAlchemyError as error:
        raise CannotStart(f"Cannot write to the database: {cause_of(error)}") from None
    way_in = Text("host.owner", url=owner_link(engine, own_url)) if sys.stdout.isatty() else Text("host.owner_command")
    return [Text("host.new_address", count=stranded), way_in] if stranded else [way_in]


def _qr_code(url: str) -> str:
    """Draw with half blocks, or with coloured spaces on a terminal that has none. Elsewhere, do not draw."""
    code, has_blocks = io.StringIO(), b"?" not in "▀▄█".encode(sys.stdout.encoding or "ascii", errors="replace")
    if has_blocks or sys.stdout.isatty():
        segno.make_qr(url).terminal(code, compact=has_blocks, border=2)
    return code.getvalue()
