"""The errors that the engine raises for bad input, and helpers that write their messages."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from json import dumps
from typing import Any, Self

_QUOTE_LENGTH = 40


class Error(ValueError):
    """The base class of every error that bad input causes.

    `code` names the kind of error, for programs. `detail` gives the cause in English, for
    programmers. `pointer` is the place in the input, as a JSON pointer (RFC 6901).

    Three more attributes are None unless they apply. `details` has the counts, when a state
    or a sheet has too many of some piece. `candidates` lists the moves that a player may have
    meant. `text` is a sentence for players, and is set when the call included `"text"`.
    """

    code = "error"
    details: dict[str, Any] | None = None
    candidates: list[Any] | None = None
    text: str | None = None
    # This function writes `text` from the players' names and a language. Only errors that a player
    # can cause have one.
    _write_text: Callable[[Any, Any], str] | None = None

    def __init__(self, detail: str, pointer: str = "") -> None:
        super().__init__(detail, pointer)
        self.detail = detail
        self.pointer = pointer

    def add_text(self, names: Sequence[str] | None = None, language: str | None = None) -> None:
        """Sets `text`, if this is an error that a player can cause.

        Use it on an error from a call that takes no `include`, such as `State.from_dict`.
        """
        if self._write_text is not None:
            self.text = self._write_text(names, language)

    def to_dict(self) -> dict[str, Any]:
        """Returns this error as an entry of `errors` in the API's problem document."""
        entry: dict[str, Any] = {"pointer": self.pointer, "detail": self.detail}
        if self.text is not None:
            entry["text"] = self.text
        if self.candidates is not None:
            entry["candidates"] = [move.to_dict() for move in self.candidates]
        return entry

    def __reduce__(self) -> tuple[Any, ...]:
        attributes = {name: value for name, value in vars(self).items() if name != "_write_text"}
        return type(self), self.args, attributes

    def __repr__(self) -> str:
        # The default would show `args`, whose pointer is out of date once `pointer` is changed.
        return f"{type(self).__name__}({self.detail!r}, {self.pointer!r})"

    def __str__(self) -> str:
        place = _shorten(self.pointer, 60)
        return f"{place}: {self.detail}" if place else self.detail


class InvalidRequest(Error):
    """The input has a wrong shape, type or range, or an unknown field."""

    code = "invalid_request"

    @classmethod
    def unknown_field(cls, name: object, known: Iterable[str], parent: str = "") -> Self:
        """Returns the error for an unknown field of the object at the pointer `parent`.

        Its message suggests the nearest of the `known` names.
        """
        if not isinstance(name, str):
            return cls(f"a field's name must be a string, not {quote(name)}", parent)
        token = name.replace("~", "~0").replace("/", "~1")
        return cls(f"unknown field {quote(name)}; {suggest_name(name, known)}", f"{parent}/{token}")


class TooLarge(InvalidRequest):
    """The input has more items than one call takes."""

    code = "too_large"


class ImpossibleState(Error):
    """A state or a sheet is well-formed, but its numbers do not add up."""

    code = "impossible_state"


class HiddenInformation(Error):
    """The call needs the full state, and was given a player's view."""

    code = "hidden_information"


class UnsupportedVersion(Error):
    """The input has a format version that this release does not know."""

    code = "unsupported_version"


class IllegalMove(Error):
    """A move or a roll is well-formed, but the rules forbid it here. `code` is the reason."""

    def __init__(self, detail: str, pointer: str = "", code: str = "illegal_move") -> None:
        super().__init__(detail, pointer)
        self.code = code


def suggest_name(name: str, known: Iterable[str], kind: str = "fields") -> str:
    """Returns advice for a message: the most similar known name, or else a list of them all."""
    names = sorted(known)
    if not names:
        return f"there are no {kind} here"
    nearest = get_close_matches(name[:_QUOTE_LENGTH].lower(), names, n=1)
    return f'did you mean "{nearest[0]}"?' if nearest else f"the {kind} here are {', '.join(names)}"


def quote(value: object, length: int = _QUOTE_LENGTH) -> str:
    """Returns a caller's value for use in a message: short, on one line, and spelt as in JSON."""
    if isinstance(value, str):
        return dumps(_shorten(value, length), ensure_ascii=False)
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return dumps(value)
    if isinstance(value, list | tuple):
        return "a list"
    return "an object" if isinstance(value, dict) else f"a value of type {type(value).__name__}"


def _shorten(text: str, length: int = _QUOTE_LENGTH) -> str:
    return text if len(text) <= length else text[:length] + "…"
