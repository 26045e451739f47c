"""Nekonoko's shapes and its own operations."""

from hanakado import nekonoko
from hanakado.nekonoko import FACTS
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import Answers, state_answer
from hanakado_service._operations.definition import GameShapes, Operation
from hanakado_service._operations.games.nekonoko_analysis import analysis

_CELLS = "`R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell."


def _typed_board(about: str) -> v.Field:
    row = v.text("Five cells. Letter case, spaces and full-width characters make no difference.")
    return v.array(row, 5, 5, f"{about} {_CELLS}")


def _space(about: str) -> v.Field:
    return v.integer(0, 23, f"{about} 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.")


NekonokoRules = shapes.rules(FACTS)


class NekonokoDice(v.Output):
    needs = ("d4", "d6")
    d4 = v.integer(1, 4)
    d6 = v.integer(1, 6)


NekonokoFlowers = v.shape(
    "NekonokoFlowers", v.Output, dict.fromkeys(FACTS.words["color"], v.integer(0, 5))
)


class NekonokoPlayer(v.Output):
    needs = ("kittens",)
    kittens = v.integer(0, 8, "Those still in hand.")
    flowers = v.nested(NekonokoFlowers, "null where a view hides them.", null=True)
    captured = v.integer(0, 8, "Rivals' kittens; null where a view hides them.", null=True)


class NekonokoState(shapes.State):
    needs = ("board", "cat", "players")
    as_typed = {"board": _typed_board("The rows from the top.")}
    game = v.constant(FACTS.id)
    rules = v.nested(NekonokoRules)
    board = v.array(v.text(pattern="^[RBYGP0-3.]{5}$"), 5, 5, f"The rows from the top. {_CELLS}")
    cat = _space("Where the cat stands.")
    dice = v.nested(NekonokoDice, "null before the roll, and when the game is over.", null=True)
    players = v.array(v.nested(NekonokoPlayer), 2, 4)


class NekonokoMoveDetails(v.Output):
    via = v.array(v.integer(0, 23), 1, 6, "The spaces that the cat steps on; the last is `cat`.")
    flower = v.choice(FACTS.words["color"], "The colour picked.", null=True)
    captured_from = v.integer(0, 3, "The seat whose kitten is captured.", null=True)
    cause = v.choice(FACTS.words["cause"], "Why the kitten is set aside.", null=True)


class NekonokoMove(v.Output):
    """A request needs `id`, or `die` with `path`, or else `target`, `cat` or both.

    Any `player`, `ply` and `dice` are checked. The rest is checked only under `strict`.
    """

    may_lack = ("details",)
    id = v.integer(0, 7, "0 and 1 walk by the d4, 2 and 3 by the d6, and 4 to 7 jump.")
    player = v.integer(0, 3)
    ply = v.integer()
    dice = v.nested(NekonokoDice)
    die = v.choice(
        FACTS.words["die"], "The die that moves the cat. The other counts into the field."
    )
    path = v.choice(FACTS.words["path"], "A direction to walk in, or a corner to jump to.")
    cat = _space("Where the cat arrives.")
    target = v.array(v.integer(0, 4), 2, 2, "`[row, column]`; null for a count of 6.", null=True)
    effect = v.choice(FACTS.words["effect"])
    details = v.nested(NekonokoMoveDetails, "With `details` in `include`. It may be sent back.")


class NekonokoParts(v.Output):
    same_color = variety = board = lost_kittens = v.integer()


class NekonokoScoreLine(shapes.ScoreLine):
    may_lack = ("color", "count", "cells")
    part = v.choice(FACTS.words["part"])
    color = v.choice(FACTS.words["color"], "For `same_color`.")
    count = v.integer(1, 8, "Of flowers, colours or captures; not for `board`.")
    cells = v.array(v.array(v.integer(0, 4), 2, 2), 0, 8, "For `board`: the player's kittens.")


class NekonokoPlayerScore(shapes.PlayerScore):
    parts = v.nested(NekonokoParts)
    details = shapes.details(NekonokoScoreLine, 17)


class NekonokoScore(shapes.Score):
    rules = v.nested(NekonokoRules)
    players = v.array(v.nested(NekonokoPlayerScore), 2, 4)


class NekonokoSheetPlayer(v.Input):
    flowers = v.nested(v.sent_back(NekonokoFlowers))
    captured = v.integer(0, 8)
    board_points = v.within(
        FACTS.limits["board_points"], "From the real score card, in place of `board`."
    )


class NekonokoSheet(shapes.Sheet):
    needs = ("players",)
    game = v.constant(FACTS.id)
    rules = v.nested(v.sent_back(NekonokoRules))
    board = _typed_board("The final field; its flowers may be left out.")
    players = v.array(v.nested(NekonokoSheetPlayer), 2, 4)


class NekonokoBulkError(v.Output):
    index = v.integer()
    error = v.nested(shapes.Problem)


def _column(item: v.Field, about: str) -> v.Field:
    return v.array(item, 0, FACTS.limits["positions"].high, about)


_ROLL_NEXT = v.boolean("With false, the next dice are left for `roll`.")

_ANSWERS = Answers(FACTS, NekonokoState, NekonokoMove, NekonokoScore)

SHAPES = GameShapes(
    rules=NekonokoRules,
    answers=_ANSWERS,
    sheet=NekonokoSheet,
    more_fields={
        "new": {
            "board": _typed_board("A field of your own, in place of a dealt one."),
            "cat": _space("Where the cat starts, by default 0 (assumed)."),
            "roll": _ROLL_NEXT,
        },
        "apply": {"roll": _ROLL_NEXT},
        "suggest": {"simulations": v.within(FACTS.limits["simulations"], "The search's budget.")},
    },
    own_operations=[
        Operation(
            "roll",
            "Roll the dice, or enter those of a real table. Give `dice` or `seed`, not both.",
            {
                "state": v.nested(v.sent_back(NekonokoState)),
                "dice": v.nested(v.sent_back(NekonokoDice)),
                "seed": v.seed("The dice depend on this and the ply."),
                "include": v.include("roll"),
            },
            ("state",),
            _ANSWERS.gives("roll"),
            lambda state, **fields: state_answer(state.roll(**fields)),
            {"state": nekonoko.new(2, seed=7, roll=False).to_dict(), "dice": {"d4": 3, "d6": 6}},
        ),
        Operation(
            "bulk",
            "Step many games at once. This is the fast lane for bots: columns in, columns out. A "
            "bad position has null in each column and an entry in `errors`, and spoils no other.",
            {
                "positions": _column(v.text(), "Full states in notation, without moves."),
                "moves": _column(v.integer(0, 7), "An id for each, made as `apply` would."),
                "seeds": _column(v.seed(""), "One for each move's next dice."),
            },
            ("positions",),
            {
                "positions": _column(v.text(null=True), "After the moves."),
                "to_move": _column(v.integer(0, 3, null=True), "null when the game is over."),
                "legal_ids": _column(v.array(v.integer(0, 7), 0, 8, null=True), "None unrolled."),
                "totals": _column(v.array(v.integer(), 2, 4, null=True), "By seat."),
                "errors": _column(v.nested(NekonokoBulkError), "By rising index."),
            },
            lambda **fields: nekonoko.bulk(**fields)._asdict(),
            {"positions": [nekonoko.new(2, seed=7).to_notation()], "moves": [2], "seeds": [7]},
            batched=False,
            lane="batch",
        ),
        *analysis(_ANSWERS),
    ],
)
