"""Nekonoko's shapes and its own operations."""

from hanakado import nekonoko
from hanakado.nekonoko import FACTS
from hanakado_service._operations import shapes
from hanakado_service._operations.definition import GameShapes, Operation
from hanakado_service._operations.vocabulary import (
    Field,
    Input,
    Output,
    Request,
    anything,
    array,
    boolean,
    choice,
    constant,
    integer,
    nested,
    seed,
    shape,
    text,
    version,
    within,
)

_CELLS = "`R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell."


def _typed_board(about: str) -> Field:
    row = text("Five cells. Letter case, spaces and full-width characters make no difference.")
    return array(row, 5, 5, f"{about} {_CELLS}")


def _space(about: str) -> Field:
    return integer(0, 23, f"{about} 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.")


NekonokoRules, NekonokoRulesInput = shapes.rules(FACTS)


class NekonokoDice(Output):
    d4 = integer(1, 4)
    d6 = integer(1, 6)


class NekonokoDiceInput(Input, NekonokoDice):
    needs = ("d4", "d6")


NekonokoFlowers = shape(
    "NekonokoFlowers", Output, dict.fromkeys(FACTS.words["color"], integer(0, 5))
)
NekonokoFlowersInput = shape(
    "NekonokoFlowersInput", Input, dict.fromkeys(FACTS.words["color"], integer(0, 5))
)


class NekonokoPlayer(Output):
    kittens = integer(0, 8, "Those still in hand.")
    flowers = nested(NekonokoFlowers, "null where a view hides them.", null=True)
    captured = integer(0, 8, "Rivals' kittens; null where a view hides them.", null=True)


class NekonokoPlayerInput(Input, NekonokoPlayer):
    needs = ("kittens",)
    flowers = nested(NekonokoFlowersInput, "null where a view hides them.", null=True)


class NekonokoState(shapes.State):
    game = constant(FACTS.id)
    rules = nested(NekonokoRules)
    board = array(text(pattern="^[RBYGP0-3.]{5}$"), 5, 5, f"The rows from the top. {_CELLS}")
    cat = _space("Where the cat stands.")
    dice = nested(NekonokoDice, "null before the roll, and when the game is over.", null=True)
    players = array(nested(NekonokoPlayer), 2, 4)


class NekonokoStateInput(Input, NekonokoState):
    needs = ("board", "cat", "players")
    rules = nested(NekonokoRulesInput)
    board = _typed_board("The rows from the top.")
    dice = nested(NekonokoDiceInput, null=True)
    players = array(nested(NekonokoPlayerInput), 2, 4)
    viewer = nested(shapes.ViewerInput, null=True)


class NekonokoMove(Output):
    id = integer(0, 7, "0 and 1 walk by the d4, 2 and 3 by the d6, and 4 to 7 jump.")
    player = integer(0, 3)
    ply = integer()
    dice = nested(NekonokoDice)
    die = choice(FACTS.words["die"], "The die that moves the cat. The other counts into the field.")
    path = choice(FACTS.words["path"], "A direction to walk in, or a corner to jump to.")
    cat = _space("Where the cat arrives.")
    target = array(integer(0, 4), 2, 2, "`[row, column]`; null for a count of 6.", null=True)
    effect = choice(FACTS.words["effect"])


class NekonokoMoveInput(Input, NekonokoMove):
    """`id`, or `die` with `path`. `player`, `ply` and `dice` are checked if they are given."""

    dice = nested(NekonokoDiceInput)
    cat = target = effect = anything("Ignored.")


class NekonokoParts(Output):
    same_color = variety = board = lost_kittens = integer()


class NekonokoPlayerScore(shapes.PlayerScore):
    parts = nested(NekonokoParts)


class NekonokoScore(shapes.Score):
    rules = nested(NekonokoRules)
    players = array(nested(NekonokoPlayerScore), 2, 4)


class NekonokoSheetPlayer(Input):
    flowers = nested(NekonokoFlowersInput)
    captured = integer(0, 8)
    board_points = within(
        FACTS.limits["board_points"], "From the real score card, in place of `board`."
    )


class NekonokoSheet(Request):
    needs = ("players",)
    version = version()
    rules = nested(NekonokoRulesInput)
    board = _typed_board("The final field; its flowers may be left out.")
    players = array(nested(NekonokoSheetPlayer), 2, 4)


_ROLL_NEXT = boolean("With false, the next dice are left for `roll`.")

SHAPES = GameShapes(
    state=NekonokoState,
    state_input=NekonokoStateInput,
    move=NekonokoMove,
    move_input=NekonokoMoveInput,
    rules_input=NekonokoRulesInput,
    score=NekonokoScore,
    sheet=NekonokoSheet,
    example_sheet={
        "board": ["00...", ".0.1.", "...1.", "0....", "..1.."],
        "players": [{"flowers": {"red": 2, "blue": 1, "green": 1}}, {"captured": 2}],
    },
    more_fields={
        "new": {
            "board": _typed_board("A field of your own, in place of a dealt one."),
            "cat": _space("Where the cat starts, by default 0 (assumed)."),
            "roll": _ROLL_NEXT,
        },
        "apply": {"roll": _ROLL_NEXT},
        "suggest": {"simulations": within(FACTS.limits["simulations"], "The search's budget.")},
    },
    own_operations=[
        Operation(
            "roll",
            "Roll the dice, or enter those of a real table. Give `dice` or `seed`, not both.",
            {
                "state": nested(NekonokoStateInput),
                "dice": nested(NekonokoDiceInput),
                "seed": seed("The dice depend on this and the ply."),
            },
            ("state",),
            {"state": nested(NekonokoState)},
            lambda state, **fields: {"state": state.roll(**fields).to_dict()},
            {"state": nekonoko.new(2, seed=7, roll=False).to_dict(), "dice": {"d4": 3, "d6": 6}},
        )
    ],
)
