"""One error for bad text, another for an illegal turn."""

from chevalet.core.text import Text


class ChevaletError(ValueError):
    """A refusal, with a stable `code` and a sentence in either language."""

    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def message(self, language: str = "en") -> str:
        return self.text.render(language)

    def __str__(self) -> str:
        return self.message()


class MalformedInput(ChevaletError):
    """Text, a rule or a file that cannot be read, or a position that cannot exist."""


class IllegalTurn(ChevaletError):
    """A well-formed turn that breaks a rule."""

    @property
    def reason(self) -> str:
        return self.code


def malformed(key: str, /, **fields: object) -> MalformedInput:
    """Build the error for the sentence `malformed.<key>`. The key up to any `-` is the code."""
    return MalformedInput(key.partition("-")[0], Text(f"malformed.{key}", **fields))


def illegal(key: str, /, **fields: object) -> IllegalTurn:
    """Build the error for the sentence `illegal.<key>`. The key up to any `-` is the code."""
    return IllegalTurn(key.partition("-")[0], Text(f"illegal.{key}", **fields))
