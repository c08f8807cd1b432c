"""One error for bad text, another for an illegal turn."""

from chevalet.support.text import Text


class ChevaletError(ValueError):
    """The base of every error that the library raises on purpose. Its `code` is stable, for programs to test."""

    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def message(self, language: str = "en") -> str:
        """Return a sentence that names the cause, in English (`en`) or French (`fr`)."""
        return self.text.render(language)

    @property
    def place(self) -> tuple[str, int] | None:
        """If the error is about one meld of the input: `table` or `after`, and the meld's index there."""
        where = self.text.fields.get("where")
        if isinstance(where, Text) and isinstance(number := where.fields.get("number"), int):
            return where.key.removeprefix("where.").removesuffix("_meld"), number - 1
        return None

    def __str__(self) -> str:
        return self.message()


class MalformedInput(ChevaletError):
    """Text, a rule or a file that cannot be read, or a position that cannot exist."""


class WrongGame(MalformedInput, TypeError):
    """A position or rules of one game, given to another."""


class IllegalTurn(ChevaletError):
    """A well-formed turn that breaks a rule."""


def malformed(key: str, /, **fields: object) -> MalformedInput:
    """Build the error for the sentence `malformed.<key>`. The key up to any `-` is the code."""
    return MalformedInput(key.partition("-")[0], Text(f"malformed.{key}", **fields))


def illegal(key: str, /, **fields: object) -> IllegalTurn:
    """Build the error for the sentence `illegal.<key>`. The key up to any `-` is the code."""
    return IllegalTurn(key.partition("-")[0], Text(f"illegal.{key}", **fields))


def refusal(code: str, /, **fields: object) -> ChevaletError:
    """Build the error for the sentence `refusal.<code>`: a request that is well formed, and may not be made now."""
    return ChevaletError(code, Text(f"refusal.{code}", **fields))


def wrong_game(given: object, expected: type) -> WrongGame:
    """Build the error for a value that is not of one game's own class."""
    names = {"given": _public_name(type(given)), "expected": _public_name(expected)}
    return WrongGame("wrong_game", Text("malformed.wrong_game", **names))


def _public_name(kind: type) -> str:
    package, _, rest = kind.__module__.partition(".")
    return f"{rest.partition('.')[0]}.{kind.__name__}" if package == "chevalet" else kind.__name__
