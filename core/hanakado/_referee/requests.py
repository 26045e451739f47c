"""Checks what a host and its players send to the referee."""

from typing import NamedTuple

from hanakado._errors import InvalidRequest, quote
from hanakado._facts import LEVELS, Facts
from hanakado._input.extras import read_language
from hanakado._input.faults import Faults
from hanakado._input.names import read_name
from hanakado._input.read import read_bool, read_int, read_list, read_object
from hanakado._referee.record import Seat


class Action(NamedTuple):
    """What a player has sent. Exactly one of `move`, `touch` and `resign` is set."""

    ticket: object
    move: object
    touch: bool
    resign: bool


def read_seats(value: object, facts: Facts) -> tuple[Seat, ...]:
    """Returns the seats of a new game. A field that is null counts as left out."""
    seats, faults = [], Faults()
    for index, item in enumerate(
        read_list(value, facts.min_players, facts.max_players, "", "seats")
    ):
        with faults:
            seats.append(read_seat(item, f"/seats/{index}"))
    faults.raise_any()
    return tuple(seats)


def read_seat(value: object, pointer: str) -> Seat:
    """Returns who sits in a seat."""
    name, language, level = map(read_object(value, Seat._fields, pointer, None).get, Seat._fields)
    return Seat(
        None if name is None else read_name(name, f"{pointer}/name"),
        None if language is None else read_language(language, f"{pointer}/language"),
        None if level is None else read_int(level, LEVELS[0], LEVELS[-1], pointer, "level"),
    )


def read_action(value: object) -> Action:
    """Returns an action. A field that is null or false counts as left out."""
    ticket, move, touch, resign = map(
        read_object(value, Action._fields, "", "action").get, Action._fields
    )
    action = Action(
        ticket,
        move,
        touch is not None and read_bool(touch, "/action", "touch"),
        resign is not None and read_bool(resign, "/action", "resign"),
    )
    if (move is not None) + action.touch + action.resign != 1:
        raise InvalidRequest('must have exactly one of "move", "touch" and "resign"', "/action")
    if ticket is not None:
        read_ticket(ticket, "/action/ticket")
    return action


def read_ticket(value: object, pointer: str) -> str:
    """Returns a ticket, which may still be a wrong one."""
    if not isinstance(value, str):
        raise InvalidRequest(
            f"must be the string from the seat's message, not {quote(value)}", pointer
        )
    return value
