"""The shapes that all games share."""

import json
from typing import get_args, get_type_hints

from marshmallow import Schema, fields

from hanakado import Facts, Option
from hanakado_service._operations.vocabulary import (
    Field,
    Input,
    Output,
    anything,
    array,
    boolean,
    choice,
    constant,
    integer,
    nested,
    shape,
    text,
    version,
)

MAX_ERRORS = 20


def rules(facts: Facts) -> tuple[type[Schema], type[Schema]]:
    """A game's `rules`, as an answer has them and as a request may."""
    name = f"{facts.short_name.title()}Rules"
    members = {key: _option(option) for key, option in facts.options.items()}
    later = tuple(key for key, option in facts.options.items() if option.added_later)
    return shape(name, Output, {**members, "may_lack": later}), shape(
        f"{name}Input", Input, members
    )


def _option(option: Option) -> Field:
    about = f"{option.description} Default ({option.source}): `{json.dumps(option.default)}`."
    if option.kind == "table":
        return array(integer(0, option.most), option.lengths[0], option.lengths[-1], about)
    if option.kind == "choice":
        return choice(option.choices, about)
    return boolean(about) if option.kind == "flag" else integer(0, option.most, about)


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
        get_args(get_type_hints(Option)["source"]),
        "Who states the default: the makers, a third party, or no one known.",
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
