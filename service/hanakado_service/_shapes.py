"""The marshmallow vocabulary that describes the API, and the shapes that all games share."""

import json
from typing import Any, ClassVar, TypeAlias, get_args

from marshmallow import EXCLUDE, RAISE, Schema, fields, validate
from marshmallow.types import UnknownOption

from hanakado._facts import FORMAT_VERSION, MAX_POINTS, MAX_SEED, Facts, Source
from hanakado_service._problems import MAX_ERRORS

Field: TypeAlias = fields.Field[Any]
Fields: TypeAlias = dict[str, Field]


class _Shape(Schema):
    class Meta:
        unknown: UnknownOption = EXCLUDE
        register = False


class Output(_Shape):
    """Has every field but those in `may_lack`, and later releases may add more."""

    may_lack: ClassVar[tuple[str, ...]] = ()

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


def shape(name: str, base: type[Schema], members: dict[str, Any]) -> type[Schema]:
    return type(name, (base,), {"__module__": __name__, **members})


def _options(about: str, null: bool, **keywords: Any) -> dict[str, Any]:
    return {
        "allow_none": null,
        "metadata": {"description": about, **keywords} if about else keywords,
    }


def integer(low: int = 0, high: int | None = None, about: str = "", null: bool = False) -> Field:
    return fields.Integer(validate=validate.Range(low, high), **_options(about, null))


def number(low: float, high: float, about: str = "") -> Field:
    return fields.Float(validate=validate.Range(low, high), **_options(about, False))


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


def points(about: str = "") -> Field:
    return integer(0, MAX_POINTS, about)


def seed(about: str) -> Field:
    return integer(0, MAX_SEED, about)


def version() -> Field:
    return constant(FORMAT_VERSION, "The format version, which fixes the rules' defaults.")


def about_option(facts: Facts, name: str) -> str:
    option = facts.rules[name]
    return f"{option.description} Default ({option.source}): `{json.dumps(option.default)}`."


def rule_choice(facts: Facts, name: str) -> Field:
    return choice(facts.rules[name].choices, about_option(facts, name))


class Viewer(Output):
    player: Field = integer(
        0, None, "The seat that the view is for; null is an onlooker.", null=True
    )


class ViewerInput(Input, Viewer):
    pass


class State(Output):
    version = version()
    ply = integer(about="The number of moves made.")
    to_move = array(integer(), 0, 5, "The seats that may move now, in rising order.")
    finished = boolean()
    viewer = nested(Viewer, "Set in a view, where null stands for each hidden value.", null=True)


class PlayerScore(Output):
    total = integer()
    rank = integer(1, None, "1 plus the number of higher totals.")


class Score(Output):
    finished = boolean()
    winners = array(integer(), 0, 5, "Empty until the game is over. Equal totals share the win.")
    assumed = array(text(), 0, 9, "The options whose assumed default went into these points.")


class RuleOption(Output):
    default = anything("The value that applies when a state leaves the option out.")
    source = choice(
        get_args(Source), "Who states the default: the makers, a third party, or no one known."
    )
    description = text()


class Game(Output):
    id = text()
    name = text()
    name_ja = text()
    min_players = integer(1)
    max_players = integer(1)
    rules = fields.Dict(keys=text(), values=nested(RuleOption))


class Games(Output):
    games = fields.List(nested(Game))


class Health(Output):
    status = constant("ok")


class Fault(Output):
    pointer = text("A JSON pointer into the request.")
    detail = text()


class Problem(Output):
    may_lack = ("errors",)
    type = text()
    title = text()
    status = integer(400, 599)
    code = text("Stable, for programs. Later releases may add codes.")
    detail = text("The cause, for people.")
    errors = array(nested(Fault), 1, MAX_ERRORS, "Present where the body is at fault.")


class BatchFailure(Output):
    error = nested(Problem)
