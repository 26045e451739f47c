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
# With `seats`, these are made for each seat and for the onlooker. The games differ most in their
# legal moves, so that figure lies between them.
_SECONDS_PER_VIEW = {"seats": 10e-6, "score": 15e-6, "legal_moves": 60e-6, "picture": 300e-6}
_VIEWS_WITH_SEATS = 6
# Sentences are written once, however many seats get them. A move has one, and a score has many.
_SECONDS_FOR_TEXT = 20e-6
_SECONDS_FOR_LONG_TEXT = 170e-6


def cost_of_includes(request: Json) -> float:
    """Returns the time for the views, the pictures and the sentences that are included."""
    included = request.get("include")
    if not isinstance(included, list):
        return 0
    views = _VIEWS_WITH_SEATS if "seats" in included else 1
    seconds = views * sum(each for name, each in _SECONDS_PER_VIEW.items() if name in included)
    if "text" in included:
        is_long = "score" in included or "legal_moves" in included
        seconds += _SECONDS_FOR_LONG_TEXT if is_long else _SECONDS_FOR_TEXT
    return seconds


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
