"""The marshmallow vocabulary that describes the API."""

from copy import copy
from functools import cache
from typing import Any, ClassVar, TypeAlias, TypeVar

from marshmallow import EXCLUDE, RAISE, Schema, fields, validate
from marshmallow.types import UnknownOption

from hanakado import FORMAT_VERSION, MAX_SEED

_S = TypeVar("_S", bound=Schema)
Json: TypeAlias = dict[str, Any]
Field: TypeAlias = fields.Field[Any]
Fields: TypeAlias = dict[str, Field]


class _Shape(Schema):
    class Meta:
        unknown: UnknownOption = EXCLUDE
        register = False


class Output(_Shape):
    """Has every field but those in `may_lack`, and later releases may add more."""

    may_lack: ClassVar[tuple[str, ...]] = ()
    # For `sent_back`: the fields that a request needs, and those that it may write more freely.
    needs: ClassVar[tuple[str, ...]] = ()
    as_typed: ClassVar[Fields] = {}

    def on_bind_field(self, name: str, field: Field) -> None:
        field.required = name not in self.may_lack


class Input(_Shape):
    """Needs only the fields in `needs`, and has no others than its own."""

    needs: ClassVar[tuple[str, ...]] = ()

    class Meta(_Shape.Meta):
        unknown = RAISE

    def on_bind_field(self, name: str, field: Field) -> None:
        field.required = name in self.needs


class Request(Input):
    """A whole body, where null stands for an optional field left out."""

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.allow_none |= not field.required


class Either(fields.Raw):
    def __init__(self, *choices: Field, **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices


def shape(name: str, base: type[_S], members: dict[str, Any]) -> type[_S]:
    return type(name, (base,), {"__module__": __name__, **members})


@cache
def sent_back(output: type[Output]) -> type[Schema]:
    """The shape that a request gives to what an answer has as `output`."""

    def loosened(field: Field) -> Field:
        field = copy(field)
        if isinstance(field, fields.List):
            field.inner = loosened(field.inner)
        elif isinstance(field, fields.Nested) and issubclass(inner := type(field.schema), Output):
            return nested(sent_back(inner), field.metadata.get("description", ""), field.allow_none)
        return field

    members = {name: loosened(field) for name, field in output().fields.items()} | output.as_typed
    about = {"needs": output.needs, "__doc__": output.__doc__}
    return shape(f"{output.__name__}Input", Input, members | about)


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
    """An argument whose range and default a game declares."""
    low, high, default = limit
    about = about if default is None else f"{about} By default {default}.".lstrip()
    return (integer if isinstance(low, int) else number)(low, high, about)


def boolean(about: str = "") -> Field:
    return fields.Boolean(**_options(about, False))


def text(about: str = "", null: bool = False, **keywords: Any) -> Field:
    return fields.String(**_options(about, null, **keywords))


def choice(choices: tuple[str, ...], about: str = "") -> Field:
    return fields.String(validate=validate.OneOf(choices), **_options(about, False))


def constant(value: str | int | bool, about: str = "") -> Field:
    kind = {str: "string", int: "integer", bool: "boolean"}[type(value)]
    return fields.Raw(**_options(about, False, type=kind, enum=[value]))


def anything(about: str) -> Field:
    return fields.Raw(**_options(about, True))


def either(*choices: Field, about: str = "", null: bool = False) -> Field:
    return Either(*choices, **_options(about, null))


def nested(schema: type[Schema], about: str = "", null: bool = False) -> Field:
    return fields.Nested(schema, **_options(about, null))


def array(item: Field, fewest: int, most: int, about: str = "", null: bool = False) -> Field:
    return fields.List(item, validate=validate.Length(fewest, most), **_options(about, null))


def seed(about: str) -> Field:
    return integer(0, MAX_SEED, about)


def version() -> Field:
    return constant(FORMAT_VERSION, "The format version, which fixes the rules' defaults.")
