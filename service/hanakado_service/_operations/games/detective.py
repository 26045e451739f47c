"""Four Corner Detective's shapes and its own operations."""

from hanakado import detective
from hanakado.detective import FACTS
from hanakado_service._operations import shapes
from hanakado_service._operations.definition import GameShapes, Operation
from hanakado_service._operations.vocabulary import (
    Field,
    Input,
    Output,
    Request,
    array,
    boolean,
    constant,
    either,
    integer,
    nested,
    seed,
    text,
    version,
    within,
)


def _code(null: bool = False) -> Field:
    return text("Four radii in mm, clockwise from the notch.", null, pattern="^[3458]{4}$")


def _typed_code(null: bool = False) -> Field:
    about = "Four digits: a number, or text with any spaces, commas or hyphens between them."
    return either(text(), integer(1000, 9999), about=about, null=null)


def _readings() -> Field:
    return array(within(FACTS.limits["readings"]), 4, 4, "The four radii as felt, in mm.")


def _sigma() -> Field:
    return within(FACTS.limits["sigma"], "The standard error of each of the `readings`, in mm.")


DetectiveRules, DetectiveRulesInput = shapes.rules(FACTS)


class DetectivePlayer(Output):
    cards = array(_code(null=True), 5, 5, "Bottom first; null where a view hides one.")


class DetectivePlayerInput(Input):
    cards = array(_typed_code(null=True), 0, 5, "Five, but a view may omit the hidden.", null=True)


class DetectiveAnswer(Output):
    player = integer(0, 4)
    guess = _code(null=True)


class DetectiveAnswerInput(Input, DetectiveAnswer):
    needs = ("player",)
    guess = _typed_code(null=True)


class DetectiveState(shapes.State):
    game = constant(FACTS.id)
    rules = nested(DetectiveRules)
    players = array(nested(DetectivePlayer), 1, 5)
    answers = array(array(nested(DetectiveAnswer), 1, 5), 0, 4, "By round, as they arrived.")
    round = integer(1, 4)
    may_look = boolean("Whether players may look at their card as well as feel it.")


class DetectiveStateInput(Input, DetectiveState):
    needs = ("players",)
    rules = nested(DetectiveRulesInput)
    players = array(nested(DetectivePlayerInput), 1, 5)
    answers = array(array(nested(DetectiveAnswerInput), 1, 5), 0, 4, "By round, as they arrived.")
    viewer = nested(shapes.ViewerInput, null=True)


class DetectiveMove(Output):
    id = integer(0, 255, "The guess as a base-4 number, with 3, 4, 5, 8 for the digits 0 to 3.")
    player = integer(0, 4)
    round = integer(1, 4)
    guess = _code()


class DetectiveMoveInput(Input, DetectiveMove):
    """`player`, with `id` or `guess`."""

    needs = ("player",)
    round = integer(about="Checked, so that a resent answer does not land in the next round.")
    guess = _typed_code()


class DetectiveParts(Output):
    tokens = perfect_bonus = integer()


class DetectivePlayerScore(shapes.PlayerScore):
    parts = nested(DetectiveParts)
    perfects = integer(0, 4)


class DetectiveScoredAnswer(Output):
    player = integer(0, 4)
    card = _code(null=True)
    guess = text("As written, so a sheet's may hold any digit.", null=True, pattern="^[0-9]{4}$")
    correct = integer(0, 4)
    pile = received = points = passed_on = integer()


class DetectiveScore(shapes.Score):
    rules = nested(DetectiveRules)
    players = array(nested(DetectivePlayerScore), 1, 5)
    rounds = array(array(nested(DetectiveScoredAnswer), 1, 5), 0, 4, "The completed rounds.")


class DetectiveSheetAnswer(Input):
    """`card` with `guess`, or just `correct`."""

    needs = ("player",)
    player = integer(0, 4)
    card = guess = _typed_code()
    correct = integer(0, 4)


class DetectiveSheet(Request):
    needs = ("players", "rounds")
    version = version()
    rules = nested(DetectiveRulesInput)
    players = integer(1, 5)
    rounds = array(array(nested(DetectiveSheetAnswer), 1, 5), 0, 4, "Complete rounds only.")


SHAPES = GameShapes(
    state=DetectiveState,
    state_input=DetectiveStateInput,
    move=DetectiveMove,
    move_input=DetectiveMoveInput,
    rules_input=DetectiveRulesInput,
    score=DetectiveScore,
    sheet=DetectiveSheet,
    example_sheet={
        "players": 2,
        "rounds": [[{"player": 1, "card": "4853", "guess": "4863"}, {"player": 0, "correct": 4}]],
    },
    more_fields={
        "new": {
            "deck": array(_typed_code(), 5, 256, "Cards to shuffle and deal; by default all 256."),
            "cards": array(array(_typed_code(), 5, 5), 1, 5, "Each stack, in place of `deck`."),
        },
        "suggest": {
            "player": integer(0, 4, "By default a view's own, or else the first of `to_move`."),
            "readings": _readings(),
            "sigma": _sigma(),
        },
    },
    own_operations=[
        Operation(
            "feel",
            "Simulate a player's fingertips. This is no rule of the game: it lets a program play. "
            "Asking again gives the same readings, and a host charges for more touches with a "
            "later place in the race.",
            {
                "state": nested(DetectiveStateInput),
                "player": integer(0, 4),
                "seed": seed("The host's secret."),
                "touches": within(FACTS.limits["touches"]),
            },
            ("state", "player", "seed"),
            {"readings": _readings(), "sigma": _sigma()},
            lambda state, **fields: state.feel(**fields).to_dict(),
            {"state": detective.new(2, seed=7).to_dict(), "player": 0, "seed": 7, "touches": 4},
            batched=False,
        )
    ],
)
