"""Estimates how long a request takes, from what the request itself asks for.

The estimates are in seconds, and they need only be roughly right. The server uses them to tell
cheap requests from expensive ones. A request has not been checked yet when it is priced, so a field
with a wrong value counts as missing here. The operation will refuse it later.
"""

from collections.abc import Callable
from typing import Literal

import hanakado
from hanakado_service._operations.vocabulary import Json

CostFunction = Callable[[Json], float]

_SECONDS_PER_SIMULATION = 0.75e-6
_SECONDS_PER_MOVE_WITHOUT_SEARCH = 0.0003
# With `seats`, these are made for each seat and for the onlooker. The games differ most in their
# legal moves, so that figure lies between them.
_SECONDS_PER_VIEW = {"seats": 10e-6, "score": 15e-6, "legal_moves": 60e-6, "picture": 300e-6}
_VIEWS_WITH_SEATS = 6
# Sentences are written once, however many seats get them. A move has one, and a score has many.
_SECONDS_FOR_TEXT = 20e-6
_SECONDS_FOR_LONG_TEXT = 170e-6


def cost_of_includes(request: Json) -> float:
    """Returns the time for the views, the pictures and the sentences that are included."""
    return _cost_of_names(_included_names(request))


def _included_names(request: Json) -> list[object]:
    included = request.get("include")
    return included if isinstance(included, list) else []


def _cost_of_names(included: list[object]) -> float:
    views = _VIEWS_WITH_SEATS if "seats" in included else 1
    seconds = views * sum(each for name, each in _SECONDS_PER_VIEW.items() if name in included)
    if "text" in included:
        is_long = "score" in included or "legal_moves" in included
        seconds += _SECONDS_FOR_LONG_TEXT if is_long else _SECONDS_FOR_TEXT
    return seconds


def cost_of_answer(name: Literal["score", "legal_moves"], request: Json) -> float:
    """Returns the time for an operation whose own answer is this, with what it includes."""
    included = request.get("include")
    return _cost_of_names([name, *included]) if isinstance(included, list) else 0


def cost_of_search(facts: hanakado.Facts, request: Json) -> float:
    """Returns the time of one search with the request's `simulations`."""
    return _simulations(facts, "simulations", request) * _SECONDS_PER_SIMULATION


def cost_of_review(facts: hanakado.Facts, request: Json) -> float:
    """Returns the time of a review, which has one search for each move of its log."""
    moves = request.get("moves")
    turns = min(len(moves), facts.longest_log) if isinstance(moves, list) else 0
    searches = turns + 1  # The first search is for the state before the log.
    return searches * _simulations(facts, "simulations_a_turn", request) * _SECONDS_PER_SIMULATION


def cost_of_referee(game: hanakado.Game, request: Json) -> float:
    """Returns the time for the referee's messages, and for the moves that its bots may make."""
    facts, has_search = game.FACTS, game.State.OFFERS.search is not None
    per_move = cost_of_search(facts, {}) if has_search else _SECONDS_PER_MOVE_WITHOUT_SEARCH
    messages = _cost_of_names(["seats", "score", "legal_moves", "text", *_included_names(request)])
    return messages + _most_bot_moves(facts, request) * per_move


def lane_of_referee(game: hanakado.Game, request: Json) -> Literal["search"] | None:
    """Returns the search lane for a call in which a bot may search."""
    return "search" if game.State.OFFERS.search and _most_bot_moves(game.FACTS, request) else None


def _most_bot_moves(facts: hanakado.Facts, request: Json) -> int:
    """Each bot moves once before a person must decide again, unless no person is left."""
    seats, record, action = request.get("seats"), request.get("record"), request.get("action")
    if isinstance(seats, list):
        bots = sum(isinstance(seat, dict) and seat.get("level") is not None for seat in seats)
        may_have_no_person = bots == len(seats)
    else:
        stated = record.get("bots") if isinstance(record, dict) and "seat" in request else 0
        # The referee refuses a record whose number is wrong, before any bot moves.
        bots = int(stated) if isinstance(stated, int | float) and stated > 0 else 0
        may_have_no_person = isinstance(action, dict) and bool(action.get("resign"))
    return facts.longest_log if bots and may_have_no_person else min(bots, facts.max_players)


def _simulations(facts: hanakado.Facts, limit_name: str, request: Json) -> float:
    limit = facts.limits[limit_name]
    simulations = request.get("simulations")
    if isinstance(simulations, int | float) and limit.low <= simulations <= limit.high:
        return simulations
    return float(limit.default)
