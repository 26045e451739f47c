"""The errors that the engine raises for bad input, and helpers that write their messages."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from json import dumps
from typing import Any, ClassVar, NamedTuple, Self

from hanakado._facts import Facts
from hanakado._move import Move

MAX_ERRORS = 20  # Reading a state or a sheet stops at this many faults.
_QUOTE_LENGTH = 40
_NAMES_IN_DETAILS = ("player", "color", "round", "count", "most")


class Situation(NamedTuple):
    """What players have got wrong, as the data from which a sentence can be written for them."""

    facts: Facts
    players: int
    name: str
    values: dict[str, Any]


class Error(ValueError):
    """The base class of every error that bad input causes.

    `code` names the kind of error, for programs. `detail` gives the cause in English, for
    programmers. `pointer` is the place in the input, as a JSON pointer (RFC 6901).

    Three more attributes are None unless they apply. `details` says as data what does not add up in
    a state or a sheet. `candidates` lists the moves that a player may have meant. `text` is a
    sentence for players, and is set when the call included `"text"`.
    """

    code = "error"
    details: dict[str, Any] | None = None
    candidates: list[Move] | None = None
    text: str | None = None
    _situation: Situation | None = None  # Only an error that a player can cause has one.
    _later_errors: "Sequence[Error]" = ()
    # Sentences are written in a later layer, so `hanakado` sets this when it is imported.
    _describe: ClassVar[Callable[[Situation, object, object], str]]

    def __init__(self, detail: str, pointer: str = "") -> None:
        super().__init__(detail, pointer)
        self.detail = detail
        self.pointer = pointer

    @property
    def errors(self) -> "list[Error]":
        """This error, and then each other fault that was found in the same state or sheet."""
        return [self, *self._later_errors]

    def add_text(self, names: Sequence[str] | None = None, language: str | None = None) -> None:
        """Sets `text` in each of the `errors` that a player can cause.

        Use it on an error from a call that takes no `include`, such as `State.from_dict`.
        """
        for fault in self.errors:
            if fault._situation:
                fault.text = Error._describe(fault._situation, names, language)

    def to_dict(self) -> dict[str, Any]:
        """Returns this one error as an entry of `errors` in the JSON form."""
        entry: dict[str, Any] = {"pointer": self.pointer, "detail": self.detail}
        if self.details is not None:
            entry["details"] = self.details
        if self.text is not None:
            entry["text"] = self.text
        if self.candidates is not None:
            entry["candidates"] = [move.to_dict() for move in self.candidates]
        return entry

    def __reduce__(self) -> tuple[Any, ...]:
        attributes = {name: value for name, value in vars(self).items() if name != "_situation"}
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

    @classmethod
    def of(cls, situation: Situation, detail: str, pointer: str, cause: str | None = None) -> Self:
        """Returns the error for a situation, whose name is by default the `cause` in `details`."""
        error = cls(detail, pointer)
        error._situation = situation
        numbers = {
            name: value for name, value in situation.values.items() if name in _NAMES_IN_DETAILS
        }
        error.details = {"cause": cause or situation.name, **numbers}
        return error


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

    @classmethod
    def of(cls, situation: Situation, detail: str, pointer: str, code: str | None = None) -> Self:
        """Returns the error for a situation, whose name is by default the `code`."""
        error = cls(detail, pointer, code or situation.name)
        error._situation = situation
        return error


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
