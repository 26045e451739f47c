"""Checks the fields of a state that follow from the rest, such as `ply`, if a caller sent them."""

from hanakado._fields cimport MISSING
from hanakado._read cimport MAX_COUNT, read_bool, read_count, read_list

from json import dumps

from hanakado._errors import ImpossibleState
from hanakado._text import with_sentence


cdef check_derived_fields(Contract state, dict fields, Rulebook rulebook):
    """Raises ImpossibleState if a derived field in `fields` disagrees with the state."""
    for name, bounds in rulebook.derived_fields.items():
        given = fields.get(name, MISSING)
        if given is MISSING:
            continue
        expected = getattr(state, name)
        if is_surely_equal(given, expected):
            continue
        given = read_as_same_type(given, expected, name, bounds, rulebook.max_players)
        if given != expected:
            detail = f"{name} is {dumps(given)}, but the rest of the state makes it "
            detail += dumps(expected)
            error = ImpossibleState(detail, f"/{name}")
            raise with_sentence(error, rulebook.facts, state._seats(), "audit.inconsistent", {})


cdef inline bint is_surely_equal(given, expected) noexcept:
    """Compares by identity, which is fast. A false result means only "not known".

    This is enough in most cases, because Python has a single object for each bool and for each
    small integer.
    """
    if type(given) is list and type(expected) is list and len(given) == len(expected) == 1:
        return (<list>given)[0] is (<list>expected)[0]
    return given is expected


cdef read_as_same_type(given, expected, str name, bounds, int max_players):
    """Reads a flag, a number or a list of seats, whichever is expected."""
    if isinstance(expected, bool):
        return read_bool(given, "", name)
    low, high = bounds
    if isinstance(expected, int):
        return read_count(given, low, high, MAX_COUNT, "", name)
    seats = read_list(given, 0, max_players, "", name)
    return [read_count(seat, low, high, MAX_COUNT, f"/{name}", i) for i, seat in enumerate(seats)]
