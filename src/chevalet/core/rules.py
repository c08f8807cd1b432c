"""House rules: typed options with ranges, presets, and their `name=value` form."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any, ClassVar, Literal, Self

from chevalet.core.pieces import Piece
from chevalet.support.errors import MalformedInput, malformed
from chevalet.support.text import Text, catalogue, quote

Allowed = range | tuple[str, ...] | tuple[int, ...]
OFF_OR_ON = (False, True)

_WHOLE_NUMBER = re.compile(r"(\d{1,8})(?:[.,]0*)?")
_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1", "vrai", "oui"), True),
    **dict.fromkeys(("false", "no", "off", "0", "faux", "non"), False),
}


def option(default: Any, allowed: Allowed) -> Any:
    """Declare a rule that a host may set."""
    return field(default=default, metadata={"allowed": allowed})


def _as_meant(value: object, allowed: Allowed) -> object:
    """Read a value as people and spreadsheets write it: `20.0` is 20, and `Yes` is true."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str):
        value = value.strip().lower()
    if isinstance(allowed[0], bool):
        return _SWITCH_WORDS.get(str(value).lower(), value)
    if isinstance(value, str) and (number := _WHOLE_NUMBER.fullmatch(value)):
        return int(number[1])
    return value


def _bad_value(name: str, value: object, allowed: Allowed) -> MalformedInput:
    """Name the option as players do, if it is one of the built-in games', and its choices as they are typed."""
    called = Text(f"rule.{name}") if f"rule.{name}" in catalogue("messages", "en") else name
    if isinstance(allowed, range):
        return malformed("bad_rule-range", name=called, value=quote(value), low=allowed[0], high=allowed[-1])
    return malformed("bad_rule-value", name=called, value=quote(value), allowed=", ".join(map(str, allowed)).lower())


@dataclass(frozen=True)
class BaseRules:
    """The options of one game. Making rules with a value that is not allowed raises `MalformedInput`."""

    PRESETS: ClassVar[Mapping[str, Mapping[str, object]]] = {"classic": {}}

    _: KW_ONLY
    ranking: Literal["points", "wins"] = option("points", ("points", "wins"))

    def __post_init__(self) -> None:
        for name, allowed in self.options().items():
            value = getattr(self, name)
            if isinstance(value, float) and value.is_integer():
                object.__setattr__(self, name, value := int(value))
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise _bad_value(name, value, allowed)

    @classmethod
    def options(cls) -> dict[str, Allowed]:
        """Return the values that each option allows."""
        declared = sorted(fields(cls), key=lambda it: it.kw_only is True)  # In the constructor's order.
        return {it.name: it.metadata["allowed"] for it in declared if it.metadata}

    @classmethod
    def build(cls, preset: str | None = None, rules: Mapping[str, object] | None = None) -> Self:
        """Return a preset with some options changed. Values may be text. Raises `MalformedInput`."""
        if not isinstance(preset, str | None):
            raise malformed("wrong_type-field", name="preset", expected="str")
        if not isinstance(rules, Mapping | None):
            raise malformed("wrong_type-field", name="rules", expected="dict")
        chosen = (preset or "classic").strip().lower()
        if chosen not in cls.PRESETS:
            raise malformed("bad_rule-preset", name=quote(preset), allowed=", ".join(cls.PRESETS))
        values: dict[str, Any] = dict(cls.PRESETS[chosen])
        options = cls.options()
        for typed, value in (rules or {}).items():
            name = typed.strip().lower().replace("-", "_")
            if name not in options:
                raise malformed("bad_rule-name", name=quote(typed), allowed=", ".join(options))
            values[name] = _as_meant(value, options[name])
        return cls(**values)

    def to_json(self) -> dict[str, Any]:
        """Return the value of each option, by its name."""
        return {name: getattr(self, name) for name in self.options()}

    def penalty(self, pieces: Iterable[Piece]) -> int:
        """Return what some pieces cost when they are left on a rack, under these rules."""
        return sum([piece.penalty for piece in pieces])

    @property
    def box(self) -> Mapping[Piece, int]:
        """How many copies of each piece the game is played with."""
        raise NotImplementedError
