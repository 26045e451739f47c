"""Checks a caller's values at the boundary, so that the rules can trust them."""

from cpython.long cimport PyLong_AsLongLongAndOverflow

from json import dumps
from operator import index
from os import urandom

from hanakado._errors import ImpossibleState, InvalidRequest, UnsupportedVersion, quote
from hanakado._facts import FORMAT_VERSION, MAX_SEED

cdef long long LARGEST_SEED = MAX_SEED
cdef frozenset VIEWER_FIELDS = frozenset({"player"})


cdef str pointer(str at, key):
    return at if key is None else f"{at}/{key}"


cdef invalid(str detail, str at, key):
    return InvalidRequest(detail, pointer(at, key))


cpdef required(dict fields, str at, str key):
    if key not in fields:
        raise invalid(f'"{key}" is required', at, key)
    return fields[key]


cpdef dict read_object(value, known, str at, key):
    if not isinstance(value, dict):
        raise invalid(f"must be an object, not {quote(value)}", at, key)
    cdef dict fields = value if type(value) is dict else dict(value)
    for name in fields:
        if name not in known:
            raise InvalidRequest.unknown_field(name, known, pointer(at, key))
    return fields


cdef plain(value):
    """Python's own twin of a NumPy array or scalar."""
    return value.tolist() if hasattr(value, "dtype") and hasattr(value, "tolist") else value


cpdef tuple read_list(value, Py_ssize_t fewest, Py_ssize_t most, str at, key):
    if not isinstance(value, (list, tuple)) and not isinstance(value := plain(value), list):
        raise invalid(f"must be a list, not {quote(value)}", at, key)
    cdef tuple items = tuple(value)  # a copy, whose length cannot change after the check
    if not fewest <= len(items) <= most:
        length = f"{most}" if fewest == most else f"{fewest} to {most}"
        raise invalid(f"must have {length} items, not {len(items)}", at, key)
    return items


cdef integer(value):
    """The int that `value` stands for, as 2.0 and NumPy's integers do, or else None."""
    value = plain(value)
    if isinstance(value, float):
        return float.__int__(value) if float.is_integer(value) else None
    if isinstance(value, bool):
        return None
    try:
        return index(value)
    except TypeError:
        return None


cpdef long long read_int(value, long long low, long long high, str at, key) except -1:
    cdef long long number
    cdef int overflow
    whole = value if type(value) is int else integer(value)
    if whole is not None:
        number = PyLong_AsLongLongAndOverflow(whole, &overflow)
        if low <= number <= high and not overflow:
            return number
    raise invalid(f"must be an integer from {low} to {high}, not {quote(value)}", at, key)


cdef read_within(value, limit, str at, key):
    """An integer or any number, as the ends of the game's Limit are."""
    low, high, _ = limit
    if type(low) is int:
        return read_int(value, low, high, at, key)
    value = plain(value)
    number = value if isinstance(value, float) else integer(value)
    if number is None or not low <= number <= high:
        raise invalid(f"must be a number from {low:g} to {high:g}, not {quote(value)}", at, key)
    return number


cdef bint read_bool(value, str at, key) except -1:
    if type(value) is not bool and type(value := plain(value)) is not bool:
        raise invalid(f"must be true or false, not {quote(value)}", at, key)
    return value is True


cdef int read_choice(value, tuple choices, str at, key) except -1:
    cdef int choice
    if isinstance(value, str):
        for choice in range(len(choices)):
            if value == choices[choice]:
                return choice
    raise invalid(f"must be one of {', '.join(choices)}, not {quote(value)}", at, key)


cpdef uint64_t read_seed(value) except? 0:
    if value is None:  # from the system every time: a kept generator would be cloned by fork
        return int.from_bytes(urandom(8), "little")
    return read_int(value, 0, LARGEST_SEED, "", "seed")


cdef int read_optional_seat(value, int players, str at) except -3:
    return NOBODY if value is None else read_int(value, 0, players - 1, at, "player")


cdef int read_mover(dict move, player, int players, str at) except -2:
    """The seat that the move or the `player` argument names, or NOBODY if neither does."""
    cdef int seat = read_optional_seat(player, players, "")
    if move is None or "player" not in move:
        return seat
    cdef int claimed = read_int(move["player"], 0, players - 1, at, "player")
    if seat != NOBODY and seat != claimed:
        raise invalid(f"the move is player {claimed}'s, but player is {seat}", at, "player")
    return claimed


cdef dict read_document(value, known, str game):
    # These two come first: another game's fields, or a later format's, are no misspellings.
    if isinstance(value, dict):
        named, given = value.get("game", game), value.get("version", FORMAT_VERSION)
        if not isinstance(named, str) or named != game:
            raise invalid(f'must be "{game}", not {quote(named)}', "", "game")
        if integer(given) is None:
            raise invalid(f"must be an integer, not {quote(given)}", "", "version")
        if integer(given) != FORMAT_VERSION:
            detail = f"this release reads format version {FORMAT_VERSION}, not {quote(given)}"
            raise UnsupportedVersion(detail, "/version")
    return read_object(value, known, "", None)


cpdef included(dict asked):
    """The keyword `include`, which comes by way of `**asked` since Cython reserves that word."""
    for name in asked:
        if name != "include":
            raise TypeError(f"got an unexpected keyword argument {name!r}")
    return asked.get("include")


cpdef dict read_sheet(value, own_fields, str game, dict asked):
    # A sheet is a whole request, where null stands for an optional field left out.
    known = {"game", "version", "rules", "include", *own_fields}
    if isinstance(value, dict):
        value = value if included(asked) is None else {**value, **asked}
        value = {key: item for key, item in value.items() if item is not None or key not in known}
    return read_document(value, known, game)


cdef int read_viewer(dict state, int players) except -3:
    viewer = state.get("viewer")
    if viewer is None:
        return FULL_STATE
    seat = read_object(viewer, VIEWER_FIELDS, "", "viewer").get("player")
    return read_optional_seat(seat, players, "/viewer")


cdef check_hidden(value, str at, key):
    if value is not None:
        raise invalid("is hidden from this state's viewer, so it must be null", at, key)


cdef check_derived(given, str key, expected):
    """Checks a field that follows from the rest: a flag, a count or a list of seats."""
    if given is expected:  # as true, false and small integers are
        return
    if type(given) is list and type(expected) is list and len(given) == len(expected) == 1:
        if given[0] is expected[0]:
            return
    if isinstance(expected, bool):
        given = read_bool(given, "", key)
    elif isinstance(expected, int):
        given = read_int(given, 0, MAX_COUNT, "", key)
    else:
        at = "/" + key
        seats = read_list(given, 0, 8, at, None)
        given = [read_int(seats[i], 0, MAX_COUNT, at, i) for i in range(len(seats))]
    if given != expected:
        detail = f"{key} is {given}, but the rest of the state makes it {expected}"
        raise ImpossibleState(detail.lower(), "/" + key)  # JSON's true, not Python's True


cdef check_last_move(given, actual, str at, str key):
    """Checks a field of the move that is said to have led to a state."""
    if given != actual:
        detail = f"the move that led to this state has {dumps(actual)} here, not {dumps(given)}"
        raise invalid(detail, at, key)


cdef Py_UCS4 narrow(Py_UCS4 character) noexcept:
    """The ASCII twin of a full-width character, as a Japanese keyboard types them."""
    if "！" <= character <= "～":
        return <Py_UCS4>(<int>character - 0xFEE0)
    return character
