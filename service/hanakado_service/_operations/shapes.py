"""The shapes that all games share."""

import json
from typing import get_args, get_type_hints

from marshmallow import fields

from hanakado import Facts, Option
from hanakado_service._operations import vocabulary as v

MAX_ERRORS = 20
_SOURCES = get_args(get_type_hints(Option)["source"])


def rules(facts: Facts) -> type[v.Output]:
    members = {key: _with_its_use(_option(option), option) for key, option in facts.options.items()}
    later = tuple(key for key, option in facts.options.items() if option.added_later)
    return v.shape(f"{facts.short_name.title()}Rules", v.Output, {**members, "may_lack": later})


def _option(option: Option) -> v.Field:
    about = f"{option.description} Default ({option.source}): `{json.dumps(option.default)}`."
    if option.kind == "table":
        return v.array(v.integer(0, option.most), option.lengths[0], option.lengths[-1], about)
    if option.kind == "choice":
        return v.choice(option.choices, about)
    return v.boolean(about) if option.kind == "flag" else v.integer(0, option.most, about)


def _with_its_use(field: v.Field, option: Option) -> v.Field:
    """So that a form can leave out what would change nothing, and yet know no rule."""
    use = {"x-part": option.part, "x-idle": [idle._asdict() for idle in option.idle]}
    field.metadata = {**field.metadata, **{key: value for key, value in use.items() if value}}
    return field


class Viewer(v.Output):
    player = v.integer(0, None, "The seat that the view is for; null is an onlooker.", null=True)


class State(v.Output):
    version = v.version()
    ply = v.integer(about="The number of moves made.")
    to_move = v.array(v.integer(), 0, 5, "The seats that may move now, in rising order.")
    finished = v.boolean()
    viewer = v.nested(Viewer, "Set in a view, where null stands for each hidden value.", null=True)


class ScoreLine(v.Output):
    """Why a player has points. The lines of a part add up to that part."""

    points = v.integer(1)


def details(line: type[ScoreLine], most: int) -> v.Field:
    return v.array(v.nested(line), 0, most, "With `details` in `include`.")


class Sheet(v.Request):
    version = v.version()
    include = v.include("score-sheet")


class PlayerScore(v.Output):
    may_lack = ("details",)
    total = v.integer()
    rank = v.integer(1, None, "1 plus the number of higher totals.")


class Score(v.Output):
    finished = v.boolean()
    winners = v.array(
        v.integer(), 0, 5, "Empty until the game is over. Equal totals share the win."
    )
    assumed = v.array(v.text(), 0, 9, "The options whose assumed default went into these points.")


class RuleOption(v.Output):
    default = v.anything("The value that applies when a state leaves the option out.")
    source = v.choice(_SOURCES, "Who states the default: the makers, a third party, or nobody.")
    description = v.text()


class Game(v.Output):
    id = v.text()
    name = v.text()
    name_ja = v.text()
    min_players = v.integer(1)
    max_players = v.integer(1)
    rules = fields.Dict(keys=v.text(), values=v.nested(RuleOption))


class Games(v.Output):
    games = fields.List(v.nested(Game))


class Health(v.Output):
    status = v.constant("ok")


class FaultDetails(v.Output):
    """What an app needs to word a fault itself."""

    may_lack = ("player", "color", "count", "most")
    cause = v.text("Such as `too_many_flowers`. Later releases may add causes.")
    player = v.integer()
    color = v.text()
    count = most = v.integer()


class Fault(v.Output):
    may_lack = ("details",)
    pointer = v.text("A JSON pointer into the request.")
    detail = v.text()
    details = v.nested(FaultDetails, "With `details` in `include`, for some faults.")


class Problem(v.Output):
    may_lack = ("errors",)
    type = v.text()
    title = v.text()
    status = v.integer(400, 599)
    code = v.text("Stable, for programs. Later releases may add codes.")
    detail = v.text("The cause, for people.")
    errors = v.array(v.nested(Fault), 1, MAX_ERRORS, "Present where the body is at fault.")


class BatchFailure(v.Output):
    error = v.nested(Problem)
