"""Checks which fields an object has. The core checks the values of those fields."""

from itertools import islice
from typing import Any

from marshmallow import Schema

from hanakado import InvalidRequest, quote
from hanakado_service._http.problems import Problem

# The error for an unknown field suggests the nearest known name. Finding that name is slow, and a
# batch may have a thousand bad requests, so only the first few unknown fields are reported.
_MAX_UNKNOWN_FIELDS_REPORTED = 3


class FieldChecker:
    """A checker refuses an object that lacks a required field, or has an unknown one.

    It compares sets of names, because marshmallow's `load` would take longer than the game's work.
    """

    def __init__(self, schema: type[Schema]) -> None:
        fields = {field.data_key or name: field for name, field in schema().fields.items()}
        self._known = frozenset(fields)
        self._required_in_order = [name for name, field in fields.items() if field.required]
        self._required = frozenset(self._required_in_order)

    def check(self, value: Any, pointer: str = "") -> None:
        """Raises a `Problem` unless `value`, at `pointer`, is an object with the right fields.

        The problem lists the unknown fields first, and then the missing ones.
        """
        if not isinstance(value, dict):
            raise Problem.of(InvalidRequest(f"must be an object, not {quote(value)}", pointer))
        if self._required <= value.keys() <= self._known:
            return
        unknown_names = (name for name in value if name not in self._known)
        errors = [
            InvalidRequest.unknown_field(name, self._known, pointer)
            for name in islice(unknown_names, _MAX_UNKNOWN_FIELDS_REPORTED)
        ]
        errors += [
            InvalidRequest(f'"{name}" is required', f"{pointer}/{name}")
            for name in self._required_in_order
            if name not in value
        ]
        raise Problem.of(*errors)

    def read_fields(self, body: Any) -> dict[str, Any]:
        """Checks a request body, and returns a new dict of its fields.

        An optional field that is null is left out, as if it had not been sent.
        """
        # Most requests in a batch have only the required fields, so that case is made fast.
        if type(body) is dict and body.keys() == self._required:
            return body.copy()
        if body == [] and not self._required:  # This is how Lua and PHP write an empty object.
            return {}
        self.check(body)
        return {
            name: value
            for name, value in body.items()
            if value is not None or name in self._required
        }
