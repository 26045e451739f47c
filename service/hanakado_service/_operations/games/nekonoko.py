"""Nekonoko's shapes, and the operations that only it has."""

from typing import Any

from marshmallow import INCLUDE

from hanakado import nekonoko
from hanakado.nekonoko import FACTS
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import Answers
from hanakado_service._operations.definition import GameShapes, Operation
from hanakado_service._operations.games.nekonoko_analysis import analysis_operations

_ABOUT_CELLS = "`R B Y G P` are flowers, `0` to `3` a seat's kitten and `.` a bare cell."


def _board_in_requests(about: str) -> v.Field:
    row = v.string(
        "Five cells. Letter case, spaces and full-width characters make no difference, and a "
        "flower may be written as 赤, 青, 黄, 緑 or 紫."
    )
    return v.array(row, 5, 5, f"{about} {_ABOUT_CELLS}")


def _space(about: str) -> v.Field:
    return v.integer(0, 23, f"{about} 0 to 19 run clockwise; 20 to 23 are nw, ne, se and sw.")


NekonokoRules = shapes.rules(FACTS)
_State: Any = shapes.state_base(FACTS, NekonokoRules)
_Score: Any = shapes.score_base(FACTS, NekonokoRules)
_Sheet: Any = shapes.sheet_base(FACTS, NekonokoRules)


NekonokoFlowers = v.shape(
    "NekonokoFlowers", v.Output, dict.fromkeys(FACTS.words["color"], v.integer(0, 5))
)


class NekonokoPlayer(v.Output):
    required_in_requests = ("kittens",)
    kittens = v.integer(0, 8, "Those still in hand.")
    flowers = v.nested(NekonokoFlowers, "null where a view hides them.", null=True)
    captured = v.integer(0, 8, "Rivals' kittens; null where a view hides them.", null=True)


class NekonokoState(_State):
    required_in_requests = ("board", "cat", "players")
    in_requests = {"board": _board_in_requests("The rows from the top.")}
    board = v.array(
        v.string(pattern="^[RBYGP0-3.]{5}$"), 5, 5, f"The rows from the top. {_ABOUT_CELLS}"
    )
    cat = _space("Where the cat stands.")
    players = v.array(v.nested(NekonokoPlayer), 2, 4)


class NekonokoMoveDetails(v.Output):
    via = v.array(v.integer(0, 23), 1, 6, "The spaces that the cat steps on; the last is `cat`.")
    flower = v.choice(FACTS.words["color"], "The colour picked.", null=True)
    captured_from = v.integer(0, 3, "The seat whose kitten is captured.", null=True)
    cause = v.choice(FACTS.words["cause"], "Why the kitten is set aside.", null=True)


class NekonokoMove(v.Output):
    """A request needs `id`, or `die` with `path`, or else `target`, `cat` or both.

    Every other field that it has must agree with those. In a log, a move with `cat` and `target`
    needs no `dice`.
    """

    optional = ("details", "text")
    in_requests = {"ply": v.integer(0, v.LARGEST_COUNT)}
    id = v.integer(0, 7, "0 and 1 walk by the d4, 2 and 3 by the d6, and 4 to 7 jump.")
    player = v.integer(0, 3)
    ply = v.integer()
    dice = v.nested(shapes.dice(FACTS))
    die = v.choice(
        FACTS.words["die"], "The die that moves the cat. The other counts into the field."
    )
    path = v.choice(FACTS.words["path"], "A direction to walk in, or a corner to jump to.")
    cat = _space("Where the cat arrives.")
    target = v.array(v.integer(0, 4), 2, 2, "`[row, column]`; null for a count of 6.", null=True)
    effect = v.choice(FACTS.words["effect"])
    details = v.nested(
        NekonokoMoveDetails, "It is there when `include` has `details`. It may be sent back."
    )
    text = shapes.move_text()


class NekonokoParts(v.Output):
    same_color = variety = board = lost_kittens = v.integer()


class NekonokoScoreLine(shapes.ScoreLine):
    optional = ("color", "count", "cells")
    part = v.choice(FACTS.words["part"])
    color = v.choice(FACTS.words["color"], "For `same_color`.")
    count = v.integer(1, 8, "Of flowers, colours or captures; not for `board`.")
    cells = v.array(v.array(v.integer(0, 4), 2, 2), 0, 8, "For `board`: the player's kittens.")


class NekonokoPlayerScore(shapes.PlayerScore):
    parts = v.nested(NekonokoParts)
    details = shapes.score_details(NekonokoScoreLine, 17)


class NekonokoScore(_Score):
    players = v.array(v.nested(NekonokoPlayerScore), 2, 4)


class _InputWithUnknownFields(v.Input):
    class Meta(v.Input.Meta):
        unknown = INCLUDE  # A colour has more spellings than the schema lists.


NekonokoSheetFlowers = v.shape(
    "NekonokoSheetFlowers",
    _InputWithUnknownFields,
    {
        "__doc__": "Letter case is ignored, and 赤, 青, 黄, 緑 and 紫 work too.",
        **dict.fromkeys(FACTS.words["color"], v.integer(0, 5, null=True)),
    },
)


class NekonokoSheetPlayer(v.Input):
    """A count of flowers or captures that is null or left out is 0."""

    flowers = v.nested(NekonokoSheetFlowers, null=True)
    captured = v.integer(0, 8, null=True)
    set_aside = v.integer(
        0, 8, "Their own kittens that were set aside. Give it for all players or for none.", True
    )
    board_points = v.integer(
        *FACTS.limits["board_points"][:2], "From the real score card, in place of `board`.", True
    )


class NekonokoSheet(_Sheet):
    required_in_requests = ("players",)
    board = _board_in_requests("The final field; its flowers may be left out.")
    players = v.array(v.nested(NekonokoSheetPlayer), 2, 4)


class NekonokoBulkError(v.Output):
    index = v.integer()
    error = v.nested(shapes.Problem)


def _column(item: v.Field, about: str) -> v.Field:
    """Returns a field of `bulk`, which is a list with at most one item for each position."""
    return v.array(item, 0, FACTS.limits["positions"].high, about)


_ANSWERS = Answers(FACTS, NekonokoState, NekonokoMove, NekonokoScore)

SHAPES = GameShapes(
    rules=NekonokoRules,
    answers=_ANSWERS,
    sheet=NekonokoSheet,
    more_fields={
        "new": {
            "board": _board_in_requests("A field of your own, in place of a dealt one."),
            "cat": _space("Where the cat starts, by default 0 (assumed)."),
        },
        "suggest": {
            "simulations": v.within(FACTS.limits["simulations"], "The search's budget."),
            "level": v.within(
                FACTS.limits["level"],
                "How well `move` is chosen. A beginner can beat level 1, and level 5 takes the "
                "best move. It does not change `ranked`.",
            ),
        },
    },
    own_operations=[
        Operation(
            "bulk",
            "Step many games at once. This is the fastest call for bots, and works on columns. A "
            "bad position has null in each column and an entry in `errors`, and the others go on.",
            {
                "positions": _column(v.string(), "Full states in notation, without moves."),
                "moves": _column(v.integer(0, 7), "An id for each position, as for `apply`."),
                "seeds": _column(v.seed(""), "One for each move's next dice."),
            },
            ("positions",),
            {
                "positions": _column(v.string(null=True), "After the moves."),
                "to_move": _column(v.integer(0, 3, null=True), "null when the game is over."),
                "legal_ids": _column(
                    v.array(v.integer(0, 7), 0, 8, null=True), "Empty if unrolled."
                ),
                "totals": _column(v.array(v.integer(), 2, 4, null=True), "By seat."),
                "errors": _column(v.nested(NekonokoBulkError), "By rising index."),
            },
            lambda **fields: nekonoko.bulk(**fields)._asdict(),
            {"positions": [nekonoko.new(2, seed=7).to_notation()], "moves": [2], "seeds": [7]},
            batched=False,
            lane="batch",
        ),
        *analysis_operations(_ANSWERS),
    ],
)
