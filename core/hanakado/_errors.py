"""What the engine raises for bad input, and the words that it uses."""

from collections.abc import Iterable
from difflib import get_close_matches
from json import dumps
from typing import Any, Self

_QUOTE_LENGTH = 40


class Error(ValueError):
    """Bad input: `code` is its kind, `detail` its cause and `pointer` its place (RFC 6901)."""

    code = "error"
    details: dict[str, Any] | None = None  # for an app to word it, if the pointer says too little

    def __init__(self, detail: str, pointer: str = "") -> None:
        super().__init__(detail, pointer)
        self.detail = detail
        self.pointer = pointer

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.detail!r}, {self.pointer!r})"  # which may have moved

    def __str__(self) -> str:
        place = _shorten(self.pointer, 60)
        return f"{place}: {self.detail}" if place else self.detail


class InvalidRequest(Error):
    """A wrong shape, type or range, or an unknown field."""

    code = "invalid_request"

    @classmethod
    def unknown_field(cls, name: object, known: Iterable[str], parent: str = "") -> Self:
        """Offers the nearest of the `known` names."""
        if not isinstance(name, str):
            return cls(f"a field's name must be a string, not {quote(name)}", parent)
        token = name.replace("~", "~0").replace("/", "~1")
        return cls(f"unknown field {quote(name)}; {hint(name, known)}", f"{parent}/{token}")


class TooLarge(InvalidRequest):
    """More than one call takes."""

    code = "too_large"


class ImpossibleState(Error):
    """A well-formed state or sheet that does not add up."""

    code = "impossible_state"

    def _too_many(self, things: str, count: int, most: int, **whose: object) -> Self:
        if count > most:
            self.details = {"cause": f"too_many_{things}", **whose, "count": count, "most": most}
        return self


class HiddenInformation(Error):
    """A view, where the full state is needed."""

    code = "hidden_information"


class UnsupportedVersion(Error):
    """A format version that this release does not know."""

    code = "unsupported_version"


class IllegalMove(Error):
    """A well-formed move or roll that the rules forbid here. `code` is the reason."""

    def __init__(self, detail: str, pointer: str = "", code: str = "illegal_move") -> None:
        super().__init__(detail, pointer)
        self.code = code


def hint(name: str, known: Iterable[str], kind: str = "fields") -> str:
    names = sorted(known)
    nearest = get_close_matches(name[:_QUOTE_LENGTH].lower(), names, n=1)
    return f'did you mean "{nearest[0]}"?' if nearest else f"the {kind} here are {', '.join(names)}"


def quote(value: object, length: int = _QUOTE_LENGTH) -> str:
    """A caller's value for a message: short, on one line, and spelt as in JSON."""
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
