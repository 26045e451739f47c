"""The shapes of a game's answers, with all that `include` may add to them."""

from typing import Any

import hanakado
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v


class Answers:
    """Holds the shapes of a game's state, move and score, and builds its answers from them."""

    def __init__(
        self,
        facts: hanakado.Facts,
        state: type[v.Output],
        move: type[v.Output],
        score: type[v.Output],
    ) -> None:
        self.state, self.move, self.score = state, move, score
        about_a_state = {
            "legal_moves": v.array(v.nested(move), 0, facts.move_ids, "Empty before the roll."),
            "score": v.nested(score, "It is null if a view hides what it needs.", null=True),
            "picture": v.string("An SVG picture, in which the last move is marked."),
        }
        seat_members = {
            "__doc__": "All that one player may be sent. Pass it on unread.",
            "optional": tuple(about_a_state),
            "state": v.nested(state),
            "move": v.nested(move, "The last move that this request made, if any.", null=True),
            **about_a_state,
        }
        seat = v.nested(v.shape(shapes.name_of(facts, "Seat"), v.Output, seat_members))
        states = v.array(v.nested(state), 0, facts.longest_replay, "The state after each move.")
        # The fields that each name in `include` adds at the top of an answer.
        self._added_fields = {name: {name: field} for name, field in about_a_state.items()} | {
            "seats": {"seats": shapes.by_seat(facts, seat), "onlooker": seat},
            "states": {"states": states},
        }

    def fields_of(
        self, operation: str, always: v.Fields | None = None, sometimes: v.Fields | None = None
    ) -> dict[str, Any]:
        """Returns the members of an operation's answer: `state`, its own, and what it includes."""
        optional = dict(sometimes or {})
        for name in hanakado.INCLUDABLE[operation]:
            optional |= self._added_fields.get(name, {})
        state = {"state": v.nested(self.state)}
        return {**state, **(always or {}), **optional, "optional": tuple(optional)}


def state_answer(result: hanakado.State[Any] | hanakado.Answer[Any, Any]) -> v.Json:
    """Returns the JSON answer of a call that gives a bare state unless it has `include`."""
    return result.to_dict() if isinstance(result, hanakado.Answer) else {"state": result.to_dict()}
