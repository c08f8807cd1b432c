"""What may be entered in the arena, what it is called, and how it makes a bot."""

import importlib
import inspect
from collections.abc import Callable
from functools import partial

from chevalet.core.bots.bot import Bot
from chevalet.kit import Kit
from chevalet.support.errors import malformed
from chevalet.support.text import quote

Maker = Callable[[], Bot]
Entrant = str | Maker


def maker_of(kit: Kit, entrant: Entrant) -> Maker:
    """Return what makes an entrant's bots, or raise `MalformedInput`."""
    if isinstance(entrant, str):
        return _named(kit, entrant)
    if hasattr(entrant, "choose") and not isinstance(entrant, type):
        raise malformed("unknown_bot-instance", name=quote(type(entrant).__name__))
    try:
        inspect.signature(entrant).bind()
    except TypeError:
        raise malformed("unknown_bot-maker", name=quote(getattr(entrant, "__name__", entrant))) from None
    except ValueError:  # A class written in C may have no signature, and still be a bot.
        pass
    return entrant


def name_of(entrant: Entrant, index: int) -> str:
    """Return the name that was given, or that of the class or function. A lambda is called by its place."""
    if isinstance(entrant, str):
        return entrant
    maker = entrant.func if isinstance(entrant, partial) else entrant
    name: str = getattr(maker, "__name__", type(maker).__name__)
    return f"bot {index + 1}" if name == "<lambda>" else name


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _named(kit: Kit, name: str) -> Maker:
    """Return the class of a built-in bot, or of `module:Class`."""
    module, _, attribute = name.partition(":")
    if not attribute:
        bots = kit.all_bots()
        if name.lower() not in bots:
            raise malformed("unknown_bot", name=quote(name), allowed=", ".join(bots))
        return bots[name.lower()]
    try:
        maker: Maker = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise malformed("unknown_bot-import", name=quote(name), cause=describe(error)) from None
    return maker
