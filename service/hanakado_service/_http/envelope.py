"""Checks which fields an object has. What is in them is for the core to check."""

from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from hanakado import InvalidRequest, quote
from hanakado_service._http.problems import Problem

# Finding the nearest name is slow, and a batch may ask for it a thousand times over.
_UNKNOWN_FIELDS_NAMED = 3


class Envelope:
    def __init__(self, schema: type[Schema]) -> None:
        described = {field.data_key or name: field for name, field in schema().fields.items()}
        self._known = frozenset(described)
        self._required = frozenset(name for name in described if described[name].required)
        outline: dict[str, fields.Field[Any]] = {
            name: fields.Raw(
                required=field.required,
                allow_none=True,
                error_messages={"required": f'"{name}" is required'},
            )
            for name, field in described.items()
        }
        self._outline = Schema.from_dict(outline)(unknown=EXCLUDE)

    def check(self, value: Any, at: str = "") -> None:
        if not isinstance(value, dict):
            raise Problem.of(InvalidRequest(f"must be an object, not {quote(value)}", at))
        # A load costs more than the game does, so marshmallow sees only what this lets fall.
        if self._required <= value.keys() <= self._known:
            return
        strays = islice((name for name in value if name not in self._known), _UNKNOWN_FIELDS_NAMED)
        missing = self._outline.validate(value)
        raise Problem.of(
            *(InvalidRequest.unknown_field(name, self._known, at) for name in strays),
            *(InvalidRequest(messages[0], f"{at}/{name}") for name, messages in missing.items()),
        )

    def open(self, body: Any) -> dict[str, Any]:
        """A request's fields, without the optional ones that are null."""
        if type(body) is dict and body.keys() == self._required:  # as most in a batch do
            return body.copy()
        self.check(body)
        return {k: value for k, value in body.items() if value is not None or k in self._required}
