"""Pig's shapes."""

from hanakado.pig import FACTS

from hanakado_service._operations import shapes
from hanakado_service._operations.definition import GameShapes
from hanakado_service._operations.vocabulary import (
    Input,
    Output,
    Request,
    array,
    constant,
    integer,
    nested,
    version,
)

PigRules, PigRulesInput = shapes.rules(FACTS)


class PigState(shapes.State):
    game = constant(FACTS.id)
    rules = nested(PigRules)
    players = array(integer(), 2, 6, "The points that each has banked.")
    mover = stake = die = moves = integer()


class PigStateInput(Input, PigState):
    needs = ("players", "mover", "stake", "die", "moves")
    rules = nested(PigRulesInput)


class PigMove(Output):
    id = player = die = integer()


class PigMoveInput(Input, PigMove):
    needs = ("id",)


class PigScore(shapes.Score):
    rules = nested(PigRules)
    players = array(nested(shapes.PlayerScore), 2, 6)


class PigSheet(Request):
    needs = ("players",)
    version = version()
    rules = nested(PigRulesInput)
    players = array(integer(), 2, 6)


SHAPES = GameShapes(
    state=PigState,
    state_input=PigStateInput,
    move=PigMove,
    move_input=PigMoveInput,
    rules_input=PigRulesInput,
    score=PigScore,
    sheet=PigSheet,
    example_sheet={"players": [31, 12]},
)
