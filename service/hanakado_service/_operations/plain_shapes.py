"""The shapes of a game that keeps the defaults in the core's contract."""

from typing import Any

from marshmallow import fields

from hanakado import Facts
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import Answers
from hanakado_service._operations.definition import GameShapes


def plain_shapes(
    facts: Facts, state_fields: v.Fields, move_fields: v.Fields | None = None
) -> GameShapes:
    """Returns the shapes of a game that is written in plain Python.

    `state_fields` has a field for each name in the game's `_FIELDS`. `move_fields` has the fields
    of a move other than `id`, `player` and `dice`, if there are any.
    """

    def shape(suffix: str, base: type[v.Output], members: dict[str, Any]) -> type[v.Output]:
        return v.shape(shapes.name_of(facts, suffix), base, members)

    rules = shapes.rules(facts)
    own_fields = {"players": v.integer(facts.min_players, facts.max_players), **state_fields}
    state_members = {**own_fields, "required_in_requests": tuple(own_fields)}
    state = shape("State", shapes.state_base(facts, rules), state_members)
    move_members = {
        "optional": ("text",),
        # If several seats can move at once, a request must say which one moves.
        "required_in_requests": ("id", "player") if facts.simultaneous else ("id",),
        "id": v.integer(0, facts.move_ids - 1, null=facts.secrets),  # A view may hide it.
        "player": shapes.seat(facts),
        **({"dice": v.nested(shapes.dice(facts))} if facts.chance else {}),
        **(move_fields or {}),
        "text": shapes.move_text(),
    }
    line = shape("ScoreLine", shapes.ScoreLine, {"part": v.string(), "points": fields.Integer()})
    player_members: dict[str, Any] = {
        "total": fields.Integer(),  # A game may have negative points.
        "parts": v.mapping(fields.Integer()),
        "details": shapes.score_details(line, None),
    }
    players = shapes.by_seat(
        facts, v.nested(shape("PlayerScore", shapes.PlayerScore, player_members))
    )
    score = shape("Score", shapes.score_base(facts, rules), {"players": players})
    sheet_members = {**v.sent_back(state)().fields, "required_in_requests": tuple(own_fields)}
    return GameShapes(
        rules=rules,
        answers=Answers(facts, state, shape("Move", v.Output, move_members), score),
        sheet=v.shape(
            shapes.name_of(facts, "Sheet"), shapes.sheet_base(facts, rules), sheet_members
        ),
    )
