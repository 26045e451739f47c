"""The shapes of a game's answers, with all that `include` may add to them."""

from typing import Any

import hanakado
from hanakado_service._operations import vocabulary as v


class Answers:
    def __init__(
        self,
        facts: hanakado.Facts,
        state: type[v.Output],
        move: type[v.Output],
        score: type[v.Output],
    ) -> None:
        self.state, self.move, self.score = state, move, score
        about_a_state = {
            "legal_moves": v.array(v.nested(move), 0, facts.move_ids, "None before the roll."),
            "score": v.nested(score, "null where a view hides what it needs.", null=True),
            "picture": v.text("SVG, with the move just made marked."),
        }
        members = {
            "__doc__": "All that one player may be sent. Pass it on unread.",
            "may_lack": tuple(about_a_state),
            "state": v.nested(state),
            "move": v.nested(move, "The last that this request made, if any.", null=True),
        }
        seat = v.nested(
            v.shape(f"{facts.short_name.title()}Seat", v.Output, members | about_a_state)
        )
        self._fields = {name: {name: field} for name, field in about_a_state.items()} | {
            "seats": {"seats": v.array(seat, 1, facts.max_players), "onlooker": seat},
            "states": {
                "states": v.array(v.nested(state), 0, facts.longest_replay, "After each move.")
            },
            "details": {},
        }

    def gives(self, operation: str, **always: v.Field) -> dict[str, Any]:
        names = hanakado.INCLUDABLE[operation]
        asked = {key: field for name in names for key, field in self._fields[name].items()}
        return {"state": v.nested(self.state), **always, **asked, "may_lack": tuple(asked)}


def state_answer(result: hanakado.State[Any] | hanakado.Answer[Any, Any]) -> v.Json:
    """In Python, a call without `include` gives the bare state."""
    return result.to_dict() if isinstance(result, hanakado.Answer) else {"state": result.to_dict()}
