"""The classes and functions that describe the API's requests and answers.

A *shape* is a marshmallow schema that describes one kind of JSON object. Shapes produce the OpenAPI
description, and tell which fields a request may have. They never load a request, because the core
checks every value itself, and much faster.

The *members* of a shape are its class attributes: its fields, and settings such as `optional`.
"""

from copy import copy
from typing import Any, ClassVar, TypeAlias, TypeVar

from marshmallow import INCLUDE, RAISE, Schema, fields, validate
from marshmallow.types import UnknownOption

from hanakado import FORMAT_VERSION, MAX_SEED

_SchemaType = TypeVar("_SchemaType", bound=Schema)
Json: TypeAlias = dict[str, Any]
Field: TypeAlias = fields.Field[Any]
Fields: TypeAlias = dict[str, Field]

LARGEST_COUNT = 2**31 - 1  # The core takes no larger number for a move's `ply` or `round`.


class _Shape(Schema):
    class Meta:
        # Otherwise clients generated in Go would refuse a field that a later release adds.
        unknown: UnknownOption = INCLUDE
        register = False

    def on_bind_field(self, name: str, field: Field) -> None:
        if name.endswith("_"):  # `pass` is reserved in Python, so that field is named `pass_`.
            field.data_key = name[:-1]


class Output(_Shape):
    """An output shape describes an object in an answer. Later releases may add fields to it."""

    # An answer may leave out these fields. It always has the others.
    optional: ClassVar[tuple[str, ...]] = ()
    # If the object is sent back in a request, only these fields are required.
    required_in_requests: ClassVar[tuple[str, ...]] = ()
    # In a request, these fields replace those of the same name, because they accept more values.
    in_requests: ClassVar[Fields] = {}
    # `one_of` sets this to a field's name, the shape with that field, and the shape without it.
    kinds: ClassVar[tuple[str, type[Schema], type[Schema]] | None] = None

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.required = name not in self.optional


class Input(_Shape):
    """An input shape describes an object in a request, which may not have unknown fields."""

    required_in_requests: ClassVar[tuple[str, ...]] = ()

    class Meta(_Shape.Meta):
        unknown: UnknownOption = RAISE

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.required = name in self.required_in_requests
        if isinstance(field, fields.List) and not field.required:
            # Otherwise clients generated in Java would send [] for a list that was never set.
            field.metadata = {**field.metadata, "x-nullable": True}


class _SentBack(Input):
    class Meta(Input.Meta):
        unknown = INCLUDE  # Generated clients use this shape to read answers too.


class Request(Input):
    """A request shape describes a whole request. An optional field that is null counts as unset."""

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.allow_none |= not field.required


class Either(fields.Raw):
    """Accepts a value of any of several types."""

    def __init__(self, *choices: Field, **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices


def shape(name: str, base: type[_SchemaType], members: dict[str, Any]) -> type[_SchemaType]:
    """Makes a shape whose name or fields are known only at run time."""
    return type(name, (base,), {"__module__": __name__, **members})


def one_of(name: str, marker_field: str, first: type[Output], second: type[Output]) -> Field:
    """Describes two kinds of object as one shape, because generators handle unions badly.

    Only the first kind has `marker_field`. A field that both have must be a constant boolean.
    """
    in_first, in_second = first().fields, second().fields
    members: dict[str, Any] = {key: copy(field) for key, field in (in_first | in_second).items()}
    members |= {key: boolean() for key in in_first if key in in_second}
    members["optional"] = tuple(in_first.keys() ^ in_second.keys())
    members["kinds"] = (marker_field, first, second)
    return nested(shape(name, Output, members))


# This maps each output shape to its shape in a request, once `sent_back` has made that.
SENT_BACK: dict[type[Schema], type[Schema]] = {}


def sent_back(output: type[Output]) -> type[Schema]:
    """Returns the shape that an object from an answer has when it is sent back in a request."""
    if output not in SENT_BACK:
        members: dict[str, Any] = {
            name: _as_input(field) for name, field in output().fields.items()
        }
        members |= output.in_requests
        members |= {"required_in_requests": output.required_in_requests, "__doc__": output.__doc__}
        SENT_BACK[output] = shape(f"{output.__name__}Input", _SentBack, members)
    return SENT_BACK[output]


def _as_input(field: Field) -> Field:
    field = copy(field)
    if isinstance(field, fields.List):
        field.inner = _as_input(field.inner)
    elif isinstance(field, fields.Nested) and issubclass(inner := type(field.schema), Output):
        return nested(sent_back(inner), field.metadata.get("description", ""), field.allow_none)
    return field


# Each function below makes a field. `about` is its description, and `null` lets it be null.


def _field_arguments(about: str, null: bool, **keywords: Any) -> dict[str, Any]:
    return {
        "allow_none": null,
        "metadata": {"description": about, **keywords} if about else keywords,
    }


def integer(low: int = 0, high: int | None = None, about: str = "", null: bool = False) -> Field:
    return fields.Integer(validate=validate.Range(low, high), **_field_arguments(about, null))


def number(low: float, high: float, about: str = "") -> Field:
    return fields.Float(validate=validate.Range(low, high), **_field_arguments(about, False))


def within(limit: tuple[Any, Any, Any], about: str = "") -> Field:
    """Makes the field of an argument whose range and default a game declares as a `Limit`."""
    low, high, default = limit
    about = about if default is None else f"{about} By default {default}.".lstrip()
    return (integer if isinstance(low, int) else number)(low, high, about)


def boolean(about: str = "", null: bool = False) -> Field:
    return fields.Boolean(**_field_arguments(about, null))


def string(about: str = "", null: bool = False, **keywords: Any) -> Field:
    return fields.String(**_field_arguments(about, null, **keywords))


def choice(choices: tuple[str, ...], about: str = "", null: bool = False) -> Field:
    return fields.String(validate=validate.OneOf(choices), **_field_arguments(about, null))


def constant(value: str | int | bool, about: str = "") -> Field:
    if isinstance(value, bool):  # Generators cannot make an enum of a boolean.
        return fields.Raw(**_field_arguments(about, False, type="boolean", const=value))
    kind = "string" if isinstance(value, str) else "integer"
    return fields.Raw(**_field_arguments(about, False, type=kind, enum=[value]))


def anything(about: str) -> Field:
    return fields.Raw(**_field_arguments(about, True))


def either(*choices: Field, about: str = "") -> Field:
    return Either(*choices, **_field_arguments(about, False))


def nested(schema: type[Schema], about: str = "", null: bool = False) -> Field:
    return fields.Nested(schema, **_field_arguments(about, null))


def array(item: Field, fewest: int, most: int | None, about: str = "", null: bool = False) -> Field:
    return fields.List(
        item, validate=validate.Length(fewest, most), **_field_arguments(about, null)
    )


def mapping(value: Field | None = None, about: str = "") -> Field:
    """Makes the field of an object whose keys are not fixed."""
    return fields.Dict(values=value, **_field_arguments(about, False))


def seed(about: str) -> Field:
    options = _field_arguments(about, False, format="int64")
    return fields.Integer(validate=validate.Range(0, MAX_SEED), **options)


def meta() -> Field:
    return mapping(about="An object of your own, such as a date or a seed. It is ignored.")


def version() -> Field:
    return constant(FORMAT_VERSION, "The format version, which fixes the rules' defaults.")
