"""Nekonoko's operations `evaluate` and `review`."""

from functools import partial
from typing import Any

from hanakado import nekonoko
from hanakado.nekonoko import FACTS
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import Answers
from hanakado_service._operations.costs import cost_of_evaluate, cost_of_review
from hanakado_service._operations.definition import Operation
from hanakado_service._operations.referee import resigned_field


def _shares(about: str) -> v.Field:
    return v.array(v.number(0, 1), 2, 4, f"Win shares by seat, {about}.")


def _exact() -> v.Field:
    return v.boolean("Whether the shares are those of perfect play.")


class NekonokoReviewedPlayer(v.Output):
    loss = v.number(0, 8, "Summed over their own turns.")
    luck = v.number(-24, 24, "Over all turns: their share after the roll, less that before it.")


def _evaluate(state: nekonoko.State, **fields: Any) -> v.Json:
    return state.evaluate(**fields).to_dict()


def _review(state: nekonoko.State, **fields: Any) -> v.Json:
    return state.review(**fields).to_dict()


def analysis_operations(answers: Answers) -> list[Operation]:
    """Returns the operations `evaluate` and `review`."""
    state, move = v.sent_back(answers.state), v.sent_back(answers.move)
    seed = v.seed("Makes the answer repeatable, within one release.")
    turn = {
        "move": v.nested(answers.move),
        "best": v.nested(answers.move),
        "after_roll": _shares("with the best move to come"),
        "after_move": _shares("after `move`"),
        "loss": v.number(0, 1, "The mover's `after_roll` less their `after_move`."),
        "exact": _exact(),
        "margin": v.number(
            0, 1, "Half the width of a 95% interval round `loss`, and 0 if the turn is exact."
        ),
        "is_mistake": v.boolean("Whether the loss is large and sure enough to tell the player."),
    }
    turns = v.nested(v.shape("NekonokoReviewedTurn", v.Output, turn))
    # The examples use a state near the end of a game, so that they are quick to calculate.
    late_state = nekonoko.new(2, seed=7)
    while late_state.ply < 13:
        late_state = late_state.apply(late_state.ply % 4, seed=7)
    return [
        Operation(
            "evaluate",
            "Say who is winning. It gives each seat's share of the win under good play, from all "
            "that the state or view holds. That may be rolled, unrolled or finished.",
            {
                "state": v.nested(state),
                "simulations": v.within(FACTS.limits["simulations"], "The amount of work."),
                "seed": seed,
            },
            ("state",),
            {"win_shares": _shares("which add up to 1"), "exact": _exact()},
            _evaluate,
            {"state": late_state.to_dict(), "seed": 7},
            batched=False,
            cost=partial(cost_of_evaluate, nekonoko),
            lane="search",
        ),
        Operation(
            "review",
            "Review a game. For a log as `replay` takes it, this says what each move cost and what "
            "the dice gave. It ends at the first resignation.",
            {
                "state": v.nested(state),
                "moves": v.array(v.nested(move), 0, FACTS.longest_log),
                "resigned": resigned_field(FACTS, in_request=True),
                "simulations": v.within(FACTS.limits["simulations_a_turn"], "For each turn."),
                "seed": seed,
                "strict": shapes.strict(),
                "meta": v.meta(),
                **shapes.include_fields(FACTS, "review"),
            },
            ("state", "moves"),
            {
                "start": _shares("before the log's first roll"),
                "turns": v.array(turns, 0, FACTS.longest_log),
                "players": v.array(v.nested(NekonokoReviewedPlayer), 2, 4),
            },
            _review,
            {"state": late_state.to_dict(), "moves": [{"id": 0}], "seed": 7},
            batched=False,
            cost=partial(cost_of_review, nekonoko),
            lane="search",
        ),
    ]
