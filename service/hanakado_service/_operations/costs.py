"""Estimates how long a request takes, from what the request itself asks for.

The estimates are in seconds, and they need only be roughly right. The server uses them to tell
cheap requests from expensive ones. A request has not been checked yet when it is priced, so a field
with a wrong value counts as missing here. The operation will refuse it later.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

import hanakado
from hanakado_service._operations.vocabulary import Json

CostFunction = Callable[[Json], float]

# A call that is expected to take less than this is light, and does not wait in a lane.
LIGHT_SECONDS = 0.001

_SECONDS_PER_SIMULATION = 0.08e-6  # This lies between the figures with AVX2 and with AVX-512.
_SECONDS_PER_MOVE_WITHOUT_SEARCH = 0.0003
# With `seats`, these are made for each seat and for the onlooker. The games differ most in their
# legal moves, so that figure lies between them.
_SECONDS_PER_VIEW = {
    "seats": 10e-6,
    "score": 15e-6,
    "legal_moves": 60e-6,
    "history": 60e-6,
    "diagram": 40e-6,
    "picture": 300e-6,
}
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


def cost_of_suggest(game: hanakado.Game, request: Json) -> float:
    """Returns the time of a search of the mover's view, which may hide what a solver needs."""
    state = _state(game, request)
    view = state.view(state.to_move[0]) if state and state.to_move else state
    return _cost_of_search(view, _simulations(game.FACTS, "simulations", request))


def cost_of_evaluate(game: hanakado.Game, request: Json) -> float:
    return _cost_of_search(_state(game, request), _simulations(game.FACTS, "simulations", request))


def cost_of_review(game: hanakado.Game, request: Json) -> float:
    moves = request.get("moves")
    turns = min(len(moves), game.FACTS.longest_log) if isinstance(moves, list) else 0
    simulations = _simulations(game.FACTS, "simulations_a_turn", request)
    return _cost_of_search(_state(game, request), simulations, reviewed_turns=turns)


def _state(game: hanakado.Game, request: Json) -> hanakado.State | None:
    with suppress(hanakado.Error):
        return game.State.from_dict(request.get("state"))
    return None


def _cost_of_search(
    state: hanakado.State | None, simulations: int, reviewed_turns: int | None = None
) -> float:
    search = state.OFFERS.search if state else None
    if state and search and search.work:
        simulations = search.work(state, simulations, reviewed_turns=reviewed_turns)
    return simulations * _SECONDS_PER_SIMULATION


def cost_of_referee(game: hanakado.Game, request: Json) -> float:
    """Returns the time for the referee's messages, and for the moves that its bots may make."""
    messages = _cost_of_names(["seats", "score", "legal_moves", "text", *_included_names(request)])
    return messages + _cost_of_bots(game, request)


def lane_of_referee(game: hanakado.Game, request: Json) -> Literal["search"] | None:
    """Returns the search lane for a call in which bots may search for long."""
    return "search" if game.State.OFFERS.search and _cost_of_bots(game, request) else None


def _cost_of_bots(game: hanakado.Game, request: Json) -> float:
    levels, search = _levels_of_bot_moves(game, request), game.State.OFFERS.search
    if search is None:
        seconds = len(levels) * _SECONDS_PER_MOVE_WITHOUT_SEARCH
    else:
        work = [search.work_of_bot.get(level, search.simulations.default) for level in levels]
        seconds = sum(work) * _SECONDS_PER_SIMULATION
    # Light moves count for nothing, so that a game against easy bots waits in no lane.
    return seconds if seconds >= LIGHT_SECONDS else 0


def _levels_of_bot_moves(game: hanakado.Game, request: Json) -> list[int]:
    """Returns a level for each move that a bot may make in a call.

    Each bot moves once before a person must decide again, unless no person is left.
    """
    seats, record, action = request.get("seats"), request.get("record"), request.get("action")
    if isinstance(seats, list):
        seats = seats[: game.FACTS.max_players]
        stated = [seat.get("level", 0) for seat in seats if isinstance(seat, dict)]
        levels = [int(level) for level in stated if level in hanakado.LEVELS]
        may_have_no_person = len(levels) == len(seats)
    else:
        # The referee refuses a record whose number of bots is wrong, before any bot moves.
        may_move = isinstance(record, dict) and record.get("bots") and "seat" in request
        levels = hanakado.Referee.bot_levels(record, game) if may_move else []
        may_have_no_person = isinstance(action, dict) and bool(action.get("resign"))
        if isinstance(to := request.get("to"), dict) and to.get("level") in hanakado.LEVELS:
            levels.append(int(to["level"]))
            may_have_no_person = True
    return [max(levels)] * game.FACTS.longest_log if levels and may_have_no_person else levels


def _simulations(facts: hanakado.Facts, limit_name: str, request: Json) -> int:
    limit = facts.limits[limit_name]
    simulations = request.get("simulations")
    if isinstance(simulations, int | float) and limit.low <= simulations <= limit.high:
        return int(simulations)
    return int(limit.default)
