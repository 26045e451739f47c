"""The building blocks with which the API's requests and answers are described.

A *shape* is a marshmallow schema that describes one kind of JSON object. Shapes produce the OpenAPI
description, and tell which fields a request may have. They never load a request, because the core
checks every value itself, and much faster.
"""

from copy import copy
from typing import Any, ClassVar, TypeAlias, TypeVar

from marshmallow import INCLUDE, RAISE, Schema, fields, validate
from marshmallow.types import UnknownOption

from hanakado import FORMAT_VERSION, MAX_SEED

_S = TypeVar("_S", bound=Schema)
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
        if name.endswith("_"):  # A field such as `pass` cannot have its own name in Python.
            field.data_key = name[:-1]


class Output(_Shape):
    """The shape of an object in an answer. Later releases may add fields to it."""

    # The fields that an answer may leave out. It always has the others.
    optional: ClassVar[tuple[str, ...]] = ()
    # If the object is sent back in a request, only these fields are required,
    required_in_requests: ClassVar[tuple[str, ...]] = ()
    # and these may be written more freely than an answer writes them.
    in_requests: ClassVar[Fields] = {}
    # For an object of two kinds: it is the first kind if it has this field, or else the second.
    kinds: ClassVar[tuple[str, type[Schema], type[Schema]] | None] = None

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.required = name not in self.optional


class Input(_Shape):
    """The shape of an object in a request. It may have no other fields than its own."""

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
    """The shape of a whole request, in which null stands for an optional field that is left out."""

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.allow_none |= not field.required


class Either(fields.Raw):
    """A value that may have any of several types."""

    def __init__(self, *choices: Field, **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices


def shape(name: str, base: type[_S], members: dict[str, Any]) -> type[_S]:
    """Makes a shape whose name or fields are known only at run time."""
    return type(name, (base,), {"__module__": __name__, **members})


def one_of(name: str, telling_field: str, first: type[Output], second: type[Output]) -> Field:
    """Describes two kinds of object as one shape, because unions make poor generated clients.

    Only the first kind has `telling_field`. A field that both have must be a constant flag.
    """
    in_first, in_second = first().fields, second().fields
    members: dict[str, Any] = {key: copy(field) for key, field in (in_first | in_second).items()}
    members |= {key: boolean() for key in in_first if key in in_second}
    members["optional"] = tuple(in_first.keys() ^ in_second.keys())
    members["kinds"] = (telling_field, first, second)
    return nested(shape(name, Output, members))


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


def _options(about: str, null: bool, **keywords: Any) -> dict[str, Any]:
    return {
        "allow_none": null,
        "metadata": {"description": about, **keywords} if about else keywords,
    }


def integer(low: int = 0, high: int | None = None, about: str = "", null: bool = False) -> Field:
    return fields.Integer(validate=validate.Range(low, high), **_options(about, null))


def number(low: float, high: float, about: str = "") -> Field:
    return fields.Float(validate=validate.Range(low, high), **_options(about, False))


def within(limit: tuple[Any, Any, Any], about: str = "") -> Field:
    """Makes the field of an argument whose range and default a game declares as a Limit."""
    low, high, default = limit
    about = about if default is None else f"{about} By default {default}.".lstrip()
    return (integer if isinstance(low, int) else number)(low, high, about)


def boolean(about: str = "") -> Field:
    return fields.Boolean(**_options(about, False))


def string(about: str = "", null: bool = False, **keywords: Any) -> Field:
    return fields.String(**_options(about, null, **keywords))


def choice(choices: tuple[str, ...], about: str = "", null: bool = False) -> Field:
    return fields.String(validate=validate.OneOf(choices), **_options(about, null))


def constant(value: str | int | bool, about: str = "") -> Field:
    if isinstance(value, bool):  # Generators cannot make an enum of a flag.
        return fields.Raw(**_options(about, False, type="boolean", const=value))
    kind = "string" if isinstance(value, str) else "integer"
    return fields.Raw(**_options(about, False, type=kind, enum=[value]))


def anything(about: str) -> Field:
    return fields.Raw(**_options(about, True))


def either(*choices: Field, about: str = "") -> Field:
    return Either(*choices, **_options(about, False))


def nested(schema: type[Schema], about: str = "", null: bool = False) -> Field:
    return fields.Nested(schema, **_options(about, null))


def array(item: Field, fewest: int, most: int | None, about: str = "", null: bool = False) -> Field:
    return fields.List(item, validate=validate.Length(fewest, most), **_options(about, null))


def mapping(value: Field | None = None, about: str = "") -> Field:
    """Makes the field of an object whose keys are not fixed."""
    return fields.Dict(values=value, **_options(about, False))


def seed(about: str) -> Field:
    options = _options(about, False, format="int64")
    return fields.Integer(validate=validate.Range(0, MAX_SEED), **options)


def meta() -> Field:
    return mapping(about="An object of your own, such as a date or a seed. It is ignored.")


def version() -> Field:
    return constant(FORMAT_VERSION, "The format version, which fixes the rules' defaults.")
