"""Pig's shapes."""

from hanakado.pig import FACTS

from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import Answers
from hanakado_service._operations.definition import GameShapes

PigRules = shapes.rules(FACTS)


class PigState(shapes.State):
    needs = ("players", "mover", "stake", "die", "moves")
    game = v.constant(FACTS.id)
    rules = v.nested(PigRules)
    players = v.array(v.integer(), 2, 6, "The points that each has banked.")
    mover = stake = die = moves = v.integer()


class PigMove(v.Output):
    needs = ("id",)
    id = player = die = v.integer()


class PigScore(shapes.Score):
    rules = v.nested(PigRules)
    players = v.array(v.nested(shapes.PlayerScore), 2, 6)


class PigSheet(shapes.Sheet):
    needs = ("players",)
    game = v.constant(FACTS.id)
    rules = v.nested(v.sent_back(PigRules))
    players = v.array(v.integer(), 2, 6)


SHAPES = GameShapes(
    rules=PigRules,
    answers=Answers(FACTS, PigState, PigMove, PigScore),
    sheet=PigSheet,
)
