"""Four Corner Detective's shapes, and the operations that only it has."""

from typing import Any

from hanakado import detective
from hanakado.detective import FACTS
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import Answers
from hanakado_service._operations.definition import GameShapes, Operation


def _code(null: bool = False) -> v.Field:
    """Returns the field for a card or a guess in an answer. A "code" is its four digits."""
    return v.string("Four radii in mm, clockwise from the notch.", null, pattern="^[3458]{4}$")


def _code_in_requests() -> v.Field:
    about = "Four digits: a number, or text with any spaces, commas or hyphens between them."
    return v.either(v.string(), v.integer(1000, 9999), about=about)


def _code_or_null() -> v.Field:
    """Returns the field for a code in a request that may also be null.

    A number is accepted too, but only the field's text says so. Client generators fail on a union
    of string, number and null.
    """
    return v.string("Four digits, however they are spaced. A number is taken too.", null=True)


def _readings() -> v.Field:
    return v.array(v.within(FACTS.limits["readings"]), 4, 4, "The four radii as felt, in mm.")


def _sigma() -> v.Field:
    return v.within(FACTS.limits["sigma"], "The standard error of each of the `readings`, in mm.")


DetectiveRules = shapes.rules(FACTS)
_State: Any = shapes.state_base(FACTS, DetectiveRules)
_Score: Any = shapes.score_base(FACTS, DetectiveRules)
_Sheet: Any = shapes.sheet_base(FACTS, DetectiveRules)


class DetectivePlayer(v.Output):
    in_requests = {
        "cards": v.array(_code_or_null(), 0, 5, "A view may omit hidden cards.", null=True)
    }
    cards = v.array(_code(null=True), 5, 5, "Bottom first; null where a view hides one.")


class DetectiveAnswer(v.Output):
    required_in_requests = ("player",)
    optional = ("pass_",)
    in_requests = {"guess": _code_or_null()}
    player = v.integer(0, 4)
    guess = _code(null=True)
    pass_ = v.boolean("Only in a pass, whose `guess` is null.")


class DetectiveState(_State):
    required_in_requests = ("players",)
    players = v.array(v.nested(DetectivePlayer), 1, 5)
    answers = v.array(v.array(v.nested(DetectiveAnswer), 1, 5), 0, 4, "By round, as they arrived.")
    round = v.integer(1, 4)
    may_look = v.boolean("Whether players may look at their card as well as feel it.")


class DetectiveMove(v.Output):
    """A request needs `player`, with `id`, `guess` or `pass`. A `round` is checked.

    `id` and `guess` are null in a pass, and in `seats` where the view hides them.
    """

    required_in_requests = ("player",)
    optional = ("pass_", "text")
    in_requests = {"round": v.integer(0, v.LARGEST_COUNT), "guess": _code_or_null()}
    id = v.integer(0, 255, "The guess in base 4, with 3, 4, 5, 8 for the digits 0 to 3.", null=True)
    player = v.integer(0, 4)
    round = v.integer(1, 4)
    guess = _code(null=True)
    pass_ = v.boolean("True for a silent player, who gets no digit correct. It is never listed.")
    text = shapes.move_text()


class DetectiveParts(v.Output):
    tokens = perfect_bonus = v.integer()


class DetectiveScoreLine(shapes.ScoreLine):
    optional = ("round", "count")
    part = v.choice(("tokens", "perfect_bonus"))
    round = v.integer(1, 4, "For `tokens`.")
    count = v.integer(1, 4, "For `perfect_bonus`: the player's perfects.")


class DetectivePlayerScore(shapes.PlayerScore):
    parts = v.nested(DetectiveParts)
    details = shapes.score_details(DetectiveScoreLine, 5)
    perfects = v.integer(0, 4)


class DetectiveScoredAnswer(v.Output):
    player = v.integer(0, 4)
    card = _code(null=True)
    guess = v.string(
        "As written, so a sheet's may hold any digit.", null=True, pattern="^[0-9]{4}$"
    )
    correct = v.integer(0, 4)
    pile = received = points = passed_on = v.integer()


class DetectiveScore(_Score):
    players = v.array(v.nested(DetectivePlayerScore), 1, 5)
    rounds = v.array(v.array(v.nested(DetectiveScoredAnswer), 1, 5), 0, 4, "The completed rounds.")


class DetectiveSheetAnswer(v.Input):
    """`card` with `guess`, or just `correct`."""

    required_in_requests = ("player",)
    player = v.integer(0, 4)
    card = guess = _code_in_requests()
    correct = v.integer(0, 4, "Without a card, null gets a warning.", null=True)


class DetectiveSheet(_Sheet):
    required_in_requests = ("players", "rounds")
    players = v.integer(1, 5)
    rounds = v.array(
        v.array(v.nested(DetectiveSheetAnswer), 0, 5), 0, 4, "Only the last may lack answers."
    )


def _feel(state: detective.State, **fields: Any) -> v.Json:
    return state.feel(**fields).to_dict()


SHAPES = GameShapes(
    rules=DetectiveRules,
    answers=Answers(FACTS, DetectiveState, DetectiveMove, DetectiveScore),
    sheet=DetectiveSheet,
    more_fields={
        "new": {
            "deck": v.array(
                _code_in_requests(), 5, 256, "Cards to shuffle and deal; by default all 256."
            ),
            "cards": v.array(
                v.array(_code_in_requests(), 5, 5), 1, 5, "Each stack, in place of `deck`."
            ),
        },
        "suggest": {
            "player": v.integer(0, 4, "By default a view's own, or else the first of `to_move`."),
            "readings": _readings(),
            "sigma": _sigma(),
        },
        "render": {"readings": _readings()},
    },
    own_operations=[
        Operation(
            "feel",
            "Simulate a player's fingertips. This is no rule of the game: it lets a program play. "
            "Asking again gives the same readings, and a host should make players who touch "
            "more answer later.",
            {
                "state": v.nested(v.sent_back(DetectiveState)),
                "player": v.integer(0, 4),
                "seed": v.seed("The host's secret."),
                "touches": v.within(FACTS.limits["touches"]),
            },
            ("state", "player", "seed"),
            {"readings": _readings(), "sigma": _sigma()},
            _feel,
            {"state": detective.new(2, seed=7).to_dict(), "player": 0, "seed": 7, "touches": 4},
            batched=False,
        )
    ],
)
