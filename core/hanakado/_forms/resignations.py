"""Reads a log's `resigned`, and checks it against the log's moves."""

from hanakado._answers import Resignation
from hanakado._errors import InvalidRequest
from hanakado._input.read import read_int, read_list, read_object, required
from hanakado._rules.resignations import leaves_no_rival


def read_resignations(
    value: object, players: int, first_ply: int, moves: int
) -> tuple[Resignation, ...]:
    """Returns the resignations of a log that has this many `moves`. None stands for no list."""
    if value is None:
        return ()
    last_ply = first_ply + moves
    resignations: list[Resignation] = []
    for index, item in enumerate(read_list(value, 0, max(1, players - 1), "", "resigned")):
        pointer = f"/resigned/{index}"
        stated = item.to_dict() if isinstance(item, Resignation) else item
        fields = read_object(stated, Resignation._fields, pointer, None)
        seat = read_int(required(fields, pointer, "seat"), 0, players - 1, pointer, "seat")
        earliest = resignations[-1].ply if resignations else first_ply
        ply = read_int(required(fields, pointer, "ply"), earliest, last_ply, pointer, "ply")
        if seat in [earlier.seat for earlier in resignations]:
            raise InvalidRequest(f"seat {seat} has already resigned", f"{pointer}/seat")
        resignations.append(Resignation(seat, ply))
    if leaves_no_rival([each.seat for each in resignations], players) and ply < last_ply:
        detail = f"this resignation ends the game, but the moves go on to ply {last_ply}"
        raise InvalidRequest(detail, f"{pointer}/ply")
    return tuple(resignations)


def seats_resigned_by(resignations: tuple[Resignation, ...], ply: int, finished: bool) -> list[int]:
    """Returns the seats that have resigned when a log has been played up to `ply`."""
    if finished and resignations and resignations[-1].ply >= ply:
        pointer = f"/resigned/{len(resignations) - 1}/ply"
        raise InvalidRequest("nobody can resign after the last move of the game", pointer)
    return [each.seat for each in resignations if each.ply <= ply]
