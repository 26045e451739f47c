"""Nekonoko's shapes and examples."""

from hanakado import nekonoko
from hanakado.nekonoko._facts import (
    COLOR_NAMES,
    DEFAULT_SIMULATIONS,
    DIE_NAMES,
    EFFECT_NAMES,
    FACTS,
    MAX_BOARD_POINTS,
    MAX_SIMULATIONS,
    PATH_NAMES,
    REASONS,
)
from hanakado_service import _shapes as shapes
from hanakado_service._operations import Game, Json, Operation
from hanakado_service._shapes import (
    Field,
    Input,
    Output,
    Request,
    about_option,
    anything,
    array,
    boolean,
    choice,
    constant,
    integer,
    nested,
    points,
    rule_choice,
    seed,
    shape,
    text,
)

_CELLS = "`R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell."


def _typed_board(about: str) -> Field:
    row = text("Five cells. Letter case, spaces and full-width characters make no difference.")
    return array(row, 5, 5, f"{about} {_CELLS}")


def _space(about: str) -> Field:
    return integer(0, 23, f"{about} 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.")


class NekonokoRules(Output):
    same_color_points = array(points(), 5, 5, about_option(FACTS, "same_color_points"))
    variety_points = array(points(), 5, 5, about_option(FACTS, "variety_points"))
    board_scoring = rule_choice(FACTS, "board_scoring")
    majority_points = points(about_option(FACTS, "majority_points"))
    group_points = array(points(), 8, 8, about_option(FACTS, "group_points"))
    lost_kitten_points = points(about_option(FACTS, "lost_kitten_points"))
    bare_cell = rule_choice(FACTS, "bare_cell")
    corner_jump = rule_choice(FACTS, "corner_jump")
    hidden_holdings = boolean(about_option(FACTS, "hidden_holdings"))


class NekonokoRulesInput(Input, NekonokoRules):
    pass


class NekonokoDice(Output):
    d4 = integer(1, 4)
    d6 = integer(1, 6)


class NekonokoDiceInput(Input, NekonokoDice):
    needs = ("d4", "d6")


NekonokoFlowers = shape("NekonokoFlowers", Output, dict.fromkeys(COLOR_NAMES, integer(0, 5)))
NekonokoFlowersInput = shape(
    "NekonokoFlowersInput", Input, dict.fromkeys(COLOR_NAMES, integer(0, 5))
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
    die = choice(DIE_NAMES, "The die that moves the cat. The other counts into the field.")
    path = choice(PATH_NAMES, "A direction to walk in, or a corner to jump to.")
    cat = _space("Where the cat arrives.")
    target = array(integer(0, 4), 2, 2, "`[row, column]`; null for a count of 6.", null=True)
    effect = choice(EFFECT_NAMES)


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
    board_points = integer(0, MAX_BOARD_POINTS, "From the real score card, in place of `board`.")


class NekonokoSheet(Request):
    needs = ("players",)
    version = shapes.version()
    rules = nested(NekonokoRulesInput)
    board = _typed_board("The final field; its flowers may be left out.")
    players = array(nested(NekonokoSheetPlayer), 2, 4)


def _examples() -> dict[str, list[Json]]:
    start = nekonoko.new(2, seed=7)
    states = [start]
    while not states[-1].finished:
        states.append(states[-1].apply(0, seed=7))
    state = states[2].to_dict()
    hiding = nekonoko.new(2, seed=7, rules={"hidden_holdings": True}).apply(0, seed=7)
    sheet = {
        "board": ["00...", ".0.1.", "...1.", "0....", "..1.."],
        "players": [{"flowers": {"red": 2, "blue": 1, "green": 1}}, {"captured": 2}],
    }
    return {
        "new": [{"players": 2, "seed": 7}],
        "roll": [{"state": {**state, "dice": None}, "dice": {"d4": 3, "d6": 6}}],
        "legal-moves": [{"state": state}],
        "validate": [{"state": state, "move": {"die": "d4", "path": "ccw"}}],
        "apply": [{"state": state, "move": {"id": 1, "player": 0}, "seed": 7}],
        "replay": [
            {"state": start.to_dict(), "moves": [{"id": 0}, {"id": 4, "dice": {"d4": 1, "d6": 6}}]}
        ],
        "score": [{"state": states[-1].to_dict()}],
        "score-sheet": [sheet],
        "view": [{"state": hiding.to_dict(), "player": 1}],
        "suggest": [{"state": states[-5].to_dict()}],
        "render": [{"state": state}],
    }


_ROLL_NEXT = boolean("With false, the next dice are left for `roll`.")

GAME = Game(
    name="Nekonoko",
    engine=nekonoko,
    facts=FACTS,
    reasons=REASONS,
    state=NekonokoState,
    state_input=NekonokoStateInput,
    move=NekonokoMove,
    move_input=NekonokoMoveInput,
    rules_input=NekonokoRulesInput,
    score=NekonokoScore,
    sheet=NekonokoSheet,
    more_fields={
        "new": {
            "board": _typed_board("A field of your own, in place of a dealt one."),
            "cat": _space("Where the cat starts, by default 0 (assumed)."),
            "roll": _ROLL_NEXT,
        },
        "apply": {"seed": seed("The next dice depend on this and the ply."), "roll": _ROLL_NEXT},
        "suggest": {
            "simulations": integer(
                1, MAX_SIMULATIONS, f"The search's budget, by default {DEFAULT_SIMULATIONS}."
            )
        },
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
            lambda state, **options: {"state": state.roll(**options).to_dict()},
        )
    ],
    examples=_examples,
)
