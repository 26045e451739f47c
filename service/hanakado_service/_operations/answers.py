"""The shapes of a game's answers, with the fields that `include` may add."""

from typing import Any

import hanakado
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v


class Answers:
    """Builds the shapes of a game's answers from those of its state, move and score."""

    def __init__(
        self,
        facts: hanakado.Facts,
        state: type[v.Output],
        move: type[v.Output],
        score: type[v.Output],
    ) -> None:
        self.state, self.move, self.score = state, move, score
        includable_fields = {
            "legal_moves": v.array(v.nested(move), 0, facts.move_ids, "Empty before the roll."),
            "score": v.nested(score, "It is null if a view hides what it needs.", null=True),
            "picture": v.string("An SVG picture, in which the last move is marked."),
            "diagram": shapes.diagram(),
        }
        seat_members = {
            "__doc__": "All that one player may know. Send it to that player as it is.",
            "optional": tuple(includable_fields),
            "state": v.nested(state),
            "move": v.nested(move, "The last move that this request made, if any.", null=True),
            **includable_fields,
        }
        seat = v.nested(v.shape(shapes.name_of(facts, "Seat"), v.Output, seat_members))
        states = v.array(v.nested(state), 0, facts.longest_log, "The state after each move.")
        # For each name in `include`, this has the top-level fields that it adds to an answer.
        self._added_fields = {name: {name: field} for name, field in includable_fields.items()} | {
            "seats": {"seats": shapes.by_seat(facts, seat), "onlooker": seat},
            "states": {"states": states},
        }

    def fields_of(
        self, operation: str, always: v.Fields | None = None, sometimes: v.Fields | None = None
    ) -> dict[str, Any]:
        """Returns the class members for the shape of an operation's answer.

        The answer has `state` and the fields in `always`. It may also have the fields in
        `sometimes`, and those that `include` adds.
        """
        optional = dict(sometimes or {})
        for name in hanakado.INCLUDABLE[operation]:
            optional |= self._added_fields.get(name, {})
        state = {"state": v.nested(self.state)}
        return {**state, **(always or {}), **optional, "optional": tuple(optional)}


def state_answer(result: hanakado.State | hanakado.Answer[hanakado.State, hanakado.Move]) -> v.Json:
    """Returns the JSON answer for a result that is a state, or with `include` an `Answer`."""
    return result.to_dict() if isinstance(result, hanakado.Answer) else {"state": result.to_dict()}
