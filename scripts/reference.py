"""Generate the library's reference page from its docstrings: `python -m scripts.reference`."""

import importlib
import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

PAGE = Path(__file__).parent.parent / "docs" / "programmers" / "reference.md"
MODULES = ["chevalet", *(f"chevalet.{it}" for it in ("tiles", "rami", "letters", "photo", "arena", "env", "records"))]
HEADING = """# Library reference

Every public name, with its arguments and what it raises. [The library's page](library.md) shows them in use.
`python -m scripts.reference` generates this page from the docstrings.
`chevalet.__version__` is the release's number, as text."""
CONSTANTS = {
    "GAME": "This game's rules, as a `chevalet.Game`.",
    "BOTS": "The built-in bots by name. Call one with no argument to make a `chevalet.Bot`.",
    "FEATURES": "The names of the columns of an observation's `candidates`, in order.",
}


def public_names(module_name: str) -> Iterator[tuple[str, Any]]:
    """Yield the classes, functions and games of a module."""
    module = importlib.import_module(module_name)
    for name in module.__all__:
        value = getattr(module, name)
        if not inspect.ismodule(value) and not isinstance(value, str):
            yield name, value


def public_members(kind: type) -> Iterator[tuple[str, Any]]:
    """Yield the methods and properties that the project gives a class, inherited ones too."""
    ours = [base for base in reversed(kind.__mro__) if base.__module__.startswith("chevalet")]
    for name in dict.fromkeys(name for base in ours for name in vars(base) if not name.startswith("_")):
        member = inspect.getattr_static(kind, name)
        if inspect.isfunction(member) or isinstance(member, classmethod | property | cached_property):
            yield name, getattr(kind, name)


def docstring(kind: type, name: str) -> str:
    """Return the docstring of a member, or of the one that it overrides."""
    written = [getattr(base, name).__doc__ for base in kind.__mro__ if name in vars(base)]
    return inspect.cleandoc(next(filter(None, written), ""))


def _call(name: str, function: Any) -> str:
    """Return how a function is called, with its defaults and without its types."""
    parameters = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    bare = inspect.Signature([it.replace(annotation=it.empty) for it in parameters])
    return name + re.sub(r"<function .*? at \w+>", "…", str(bare))


def _class(name: str, kind: type, described: list[type]) -> Iterator[str]:
    yield f"### `{_constructor(name, kind)}`"
    yield inspect.cleandoc(kind.__doc__ or "")
    parent = next((base for base in kind.__mro__[1:] if base in described), None)
    if parent:
        yield f"It has all that a `{parent.__name__}` has."
    members = [(it, member) for it, member in public_members(kind) if not hasattr(parent, it)]
    if members:
        rows = [
            f"| `{_call(it, member) if callable(member) else it}` | {' '.join(docstring(kind, it).split())} |"
            for it, member in members
        ]
        yield "\n".join(["| member | what it does |", "|---|---|", *rows])


def _constructor(name: str, kind: Any) -> str:
    """Return a class's name, with its fields if it is a plain holder of them."""
    if hasattr(kind, "_fields"):
        return _call(name, kind)
    return _call(name, kind.__init__) if hasattr(kind, "__dataclass_fields__") else name


def generate() -> str:
    parts = [HEADING]
    classes = [value for _, value in public_names("chevalet")]
    for module in MODULES:
        parts += [f"## {module}", inspect.cleandoc(importlib.import_module(module).__doc__ or "")]
        for name, value in public_names(module):
            if isinstance(value, type):
                parts += _class(name, value, classes)
            elif callable(value):
                parts += [f"### `{_call(name, value)}`", inspect.cleandoc(value.__doc__ or "")]
            else:
                parts += [f"### `{name}`", CONSTANTS[name]]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(generate(), encoding="utf-8")
