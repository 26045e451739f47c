"""This module estimates how long a request takes, from what the request itself asks for.

The estimates are in seconds, and they need only be roughly right. The server uses them to tell
cheap requests from expensive ones. A request has not been checked yet when it is priced, so a field
with a wrong value counts as missing here. The operation will refuse it later.
"""

from collections.abc import Callable

import hanakado
from hanakado_service._operations.vocabulary import Json

CostFunction = Callable[[Json], float]

_SECONDS_PER_SIMULATION = 0.75e-6
_SECONDS_PER_PICTURE = 0.0003
_SECONDS_FOR_TEXT = 0.0004  # The sentences are written once, however many seats get them.
# With `seats`, there may be a different picture for each seat and for the onlooker.
_PICTURES_WITH_SEATS = 6


def cost_of_includes(request: Json) -> float:
    """Returns the time for the pictures and the sentences that are included."""
    included = request.get("include")
    if not isinstance(included, list):
        return 0
    pictures = ("picture" in included) * (_PICTURES_WITH_SEATS if "seats" in included else 1)
    return pictures * _SECONDS_PER_PICTURE + ("text" in included) * _SECONDS_FOR_TEXT


def cost_of_search(facts: hanakado.Facts, request: Json) -> float:
    """Returns the time of one search with the request's `simulations`."""
    return _simulations(facts, "simulations", request) * _SECONDS_PER_SIMULATION


def cost_of_review(facts: hanakado.Facts, request: Json) -> float:
    """Returns the time of a review, which has one search for each move of its log."""
    moves = request.get("moves")
    turns = min(len(moves), facts.longest_log) if isinstance(moves, list) else 0
    searches = turns + 1  # The first search is for the state before the log.
    return searches * _simulations(facts, "simulations_a_turn", request) * _SECONDS_PER_SIMULATION


def _simulations(facts: hanakado.Facts, limit_name: str, request: Json) -> float:
    limit = facts.limits[limit_name]
    simulations = request.get("simulations")
    if isinstance(simulations, int | float) and limit.low <= simulations <= limit.high:
        return simulations
    return float(limit.default)
