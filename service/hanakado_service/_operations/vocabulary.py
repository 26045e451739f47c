"""The marshmallow vocabulary that describes the API."""

from copy import copy
from typing import Any, ClassVar, TypeAlias, TypeVar

from marshmallow import INCLUDE, RAISE, Schema, fields, validate
from marshmallow.types import UnknownOption

from hanakado import FORMAT_VERSION, INCLUDABLE, MAX_SEED

_S = TypeVar("_S", bound=Schema)
Json: TypeAlias = dict[str, Any]
Field: TypeAlias = fields.Field[Any]
Fields: TypeAlias = dict[str, Field]


class _Shape(Schema):
    class Meta:
        unknown: UnknownOption = INCLUDE  # or clients generated in Go would refuse a later field
        register = False

    def on_bind_field(self, name: str, field: Field) -> None:
        if name.endswith("_"):  # as `pass` must
            field.data_key = name[:-1]


class Output(_Shape):
    """Has every field but those in `may_lack`, and later releases may add more."""

    may_lack: ClassVar[tuple[str, ...]] = ()
    # For `sent_back`: the fields that a request needs, and those that it may write more freely.
    needs: ClassVar[tuple[str, ...]] = ()
    as_typed: ClassVar[Fields] = {}
    # An object of two kinds: the first if it has this field, and otherwise the second.
    kinds: ClassVar[tuple[str, type[Schema], type[Schema]] | None] = None

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.required = name not in self.may_lack


class Input(_Shape):
    """Needs only the fields in `needs`, and has no others than its own."""

    needs: ClassVar[tuple[str, ...]] = ()

    class Meta(_Shape.Meta):
        unknown: UnknownOption = RAISE

    def on_bind_field(self, name: str, field: Field) -> None:
        super().on_bind_field(name, field)
        field.required = name in self.needs
        if isinstance(field, fields.List) and not field.required:
            # Or clients generated in Java would send [] for a list that was never set.
            field.metadata = {**field.metadata, "x-nullable": True}


class _SentBack(Input):
    class Meta(Input.Meta):
        unknown = INCLUDE  # generated clients read answers with it too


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


def one_of(name: str, tell: str, first: type[Output], second: type[Output]) -> Field:
    """Two kinds of object as one shape, since unions make poor generated clients."""
    ours, theirs = first().fields, second().fields
    members = {key: copy(field) for key, field in (ours | theirs).items()}
    members |= {key: boolean() for key in ours if key in theirs}  # constants, one in each kind
    lacks = tuple(ours.keys() ^ theirs.keys())
    return nested(
        shape(name, Output, {**members, "may_lack": lacks, "kinds": (tell, first, second)})
    )


SENT_BACK: dict[type[Schema], type[Schema]] = {}


def sent_back(output: type[Output]) -> type[Schema]:
    """The shape that a request gives to what an answer has as `output`."""
    if output in SENT_BACK:
        return SENT_BACK[output]

    def loosened(field: Field) -> Field:
        field = copy(field)
        if isinstance(field, fields.List):
            field.inner = loosened(field.inner)
        elif isinstance(field, fields.Nested) and issubclass(inner := type(field.schema), Output):
            return nested(sent_back(inner), field.metadata.get("description", ""), field.allow_none)
        return field

    members = {name: loosened(field) for name, field in output().fields.items()} | output.as_typed
    about = {"needs": output.needs, "__doc__": output.__doc__}
    SENT_BACK[output] = shape(f"{output.__name__}Input", _SentBack, members | about)
    return SENT_BACK[output]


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


def choice(choices: tuple[str, ...], about: str = "", null: bool = False) -> Field:
    return fields.String(validate=validate.OneOf(choices), **_options(about, null))


def constant(value: str | int | bool, about: str = "") -> Field:
    if isinstance(value, bool):  # generators cannot make an enum of it
        return fields.Raw(**_options(about, False, type="boolean", const=value))
    kind = "string" if isinstance(value, str) else "integer"
    return fields.Raw(**_options(about, False, type=kind, enum=[value]))


def anything(about: str) -> Field:
    return fields.Raw(**_options(about, True))


def either(*choices: Field, about: str = "") -> Field:
    return Either(*choices, **_options(about, False))


def nested(schema: type[Schema], about: str = "", null: bool = False) -> Field:
    return fields.Nested(schema, **_options(about, null))


def array(item: Field, fewest: int, most: int, about: str = "", null: bool = False) -> Field:
    return fields.List(item, validate=validate.Length(fewest, most), **_options(about, null))


def seed(about: str) -> Field:
    options = _options(about, False, format="int64")
    return fields.Integer(validate=validate.Range(0, MAX_SEED), **options)


def meta() -> Field:
    return fields.Dict(**_options("Yours, for names, a seed or a result. It is ignored.", False))


def include(operation: str) -> Field:
    about = "What else the answer should have. Each name adds that field; `details` adds it to "
    about += "every move and score."
    names = INCLUDABLE[operation]
    about += " A batch cannot include `picture`." * ("picture" in names)
    return array(choice(names), 0, len(INCLUDABLE["replay"]), about)


def version() -> Field:
    return constant(FORMAT_VERSION, "The format version, which fixes the rules' defaults.")
