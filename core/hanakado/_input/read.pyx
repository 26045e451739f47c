"""Checks a caller's values where they enter the engine, so that the rules can trust them.

Lua and PHP have one type for lists and objects, so `[]` counts as `{}`, and `{}` as `[]`.
"""

from cpython.long cimport PyLong_AsLongLongAndOverflow

from json import dumps
from operator import index
from os import urandom
from unicodedata import normalize

from hanakado._errors import InvalidRequest, UnsupportedVersion, quote
from hanakado._facts import FORMAT_VERSION, MAX_SEED

cdef long long LARGEST_SEED = MAX_SEED
cdef Py_ssize_t LONGEST_TYPED = 200
cdef frozenset VIEWER_FIELDS = frozenset({"player"})


cdef str join_pointer(str parent, key):
    return parent if key is None else f"{parent}/{key}"


cdef invalid(str detail, str parent, key):
    """Returns an InvalidRequest about the value at that place, for the caller to raise."""
    return InvalidRequest(detail, join_pointer(parent, key))


cpdef required(dict fields, str parent, str key):
    """Returns the field `key`, which must be there."""
    if key not in fields:
        raise invalid(f'"{key}" is required', parent, key)
    return fields[key]


cdef inline bint counts_as_object(value) except -1:
    return isinstance(value, dict) or (isinstance(value, list) and not value)


cpdef dict read_object(value, known, str parent, key, Faults faults=None):
    """Returns a dict that has no other keys than the `known` ones.

    With `faults`, an unknown key is added to them, so that the known ones can still be read.
    """
    if not counts_as_object(value):
        raise invalid(f"must be an object, not {quote(value)}", parent, key)
    cdef dict fields = value if type(value) is dict else dict(value)
    for name in fields:
        if name not in known:
            error = InvalidRequest.unknown_field(name, known, join_pointer(parent, key))
            if faults is None:
                raise error
            faults.add(error)
    return fields


cdef from_numpy(value):
    """Converts a NumPy array or scalar to Python's own types, and leaves anything else as it is."""
    return value.tolist() if hasattr(value, "dtype") and hasattr(value, "tolist") else value


cpdef tuple read_list(value, Py_ssize_t fewest, Py_ssize_t most, str parent, key):
    """Returns the items of a list as a tuple, so that their number cannot change afterwards."""
    if not isinstance(value, (list, tuple)):
        value = from_numpy(value)
        is_empty_object = isinstance(value, dict) and not value
        if not (isinstance(value, list) or (is_empty_object and fewest == 0)):
            raise invalid(f"must be a list, not {quote(value)}", parent, key)
    cdef tuple items = tuple(value)
    if not fewest <= len(items) <= most:
        length = f"{most}" if fewest == most else f"{fewest} to {most}"
        raise invalid(f"must have {length} items, not {len(items)}", parent, key)
    return items


cdef as_integer(value):
    """Returns the int that a value such as 2.0 or a NumPy integer stands for, or else None."""
    value = from_numpy(value)
    if isinstance(value, float):
        return float.__int__(value) if float.is_integer(value) else None
    if isinstance(value, bool):
        return None
    try:
        return index(value)
    except TypeError:
        return None


cdef inline bint is_integer_between(
    value, long long low, long long high, long long* number
) except -1:
    cdef int overflow
    whole = value if type(value) is int else as_integer(value)
    if whole is None:
        return False
    number[0] = PyLong_AsLongLongAndOverflow(whole, &overflow)
    return low <= number[0] <= high and not overflow


cdef out_of_range(value, long long low, long long high, str parent, key):
    return invalid(f"must be an integer from {low} to {high}, not {quote(value)}", parent, key)


cpdef long long read_int(value, long long low, long long high, str parent, key) except? -1:
    """Returns an integer from `low` to `high`."""
    cdef long long number
    if not is_integer_between(value, low, high, &number):
        raise out_of_range(value, low, high, parent, key)
    return number


cdef int read_count(value, int low, int high, int tolerated, str parent, key) except -1:
    """Reads a count whose real range is `low` to `high`, but accepts 0 to `tolerated`.

    The calling code must refuse the counts outside the real range itself. It can say what does not
    add up, which helps more than a range.
    """
    cdef long long number
    if not is_integer_between(value, 0, tolerated, &number):
        raise out_of_range(value, low, high, parent, key)
    return number


cdef read_within(value, limit, str parent, key):
    """Reads a number within a game's Limit. It must be whole if the ends of the limit are."""
    low, high, _ = limit
    if type(low) is int:
        return read_int(value, low, high, parent, key)
    value = from_numpy(value)
    number = value if isinstance(value, float) else as_integer(value)
    if number is None or not low <= number <= high:
        detail = f"must be a number from {low:g} to {high:g}, not {quote(value)}"
        raise invalid(detail, parent, key)
    return number


cpdef bint read_bool(value, str parent, key) except -1:
    """Returns true or false. Nothing else counts as either."""
    if type(value) is not bool:
        value = from_numpy(value)
        if type(value) is not bool:
            raise invalid(f"must be true or false, not {quote(value)}", parent, key)
    return value is True


cpdef int read_choice(value, tuple choices, str parent, key) except -1:
    """Returns the index of the value in `choices`."""
    cdef int choice
    if isinstance(value, str):
        for choice in range(len(choices)):
            if value == choices[choice]:
                return choice
    raise invalid(f"must be one of {', '.join(choices)}, not {quote(value)}", parent, key)


cpdef uint64_t read_seed(value) except? 0:
    """Returns the caller's seed, or a fresh random one for None."""
    if value is None:
        # A generator of our own would be copied by fork, and workers would roll the same dice.
        return int.from_bytes(urandom(8), "little")
    return read_int(value, 0, LARGEST_SEED, "", "seed")


cdef int read_optional_seat(value, int players, str parent) except -3:
    return NOBODY if value is None else read_int(value, 0, players - 1, parent, "player")


cpdef check_meta(value):
    """Checks the form of `meta`, which is the caller's own and is otherwise ignored."""
    if value is not None and not counts_as_object(value):
        raise invalid(f"must be an object, not {quote(value)}", "", "meta")


cpdef dict read_document(value, known, str game, Faults faults):
    """Returns the fields of a state or a sheet, which must be of this game and format version."""
    if not isinstance(value, dict):  # A document is never empty.
        raise invalid(f"must be an object, not {quote(value)}", "", None)
    # These two are checked first, or the fields of another game would be called misspellings.
    named, version = value.get("game", game), value.get("version", FORMAT_VERSION)
    if not isinstance(named, str) or named != game:
        raise invalid(f'must be "{game}", not {quote(named)}', "", "game")
    if as_integer(version) is None:
        raise invalid(f"must be an integer, not {quote(version)}", "", "version")
    if as_integer(version) != FORMAT_VERSION:
        detail = f"this release reads format version {FORMAT_VERSION}, not {quote(version)}"
        raise UnsupportedVersion(detail, "/version")
    return read_object(value, known, "", None, faults)


cpdef int read_viewer(dict state, int players) except -3:
    """Returns the seat that a view is for, NOBODY for an onlooker, or else FULL_STATE."""
    viewer = state.get("viewer")
    if viewer is None:
        return FULL_STATE
    seat = read_object(viewer, VIEWER_FIELDS, "", "viewer").get("player")
    return read_optional_seat(seat, players, "/viewer")


cpdef check_hidden(value, str parent, key):
    """Checks that a field that the view hides is null."""
    if value is not None:
        raise invalid("is hidden from this state's viewer, so it must be null", parent, key)


cdef check_last_move(given, actual, str parent, str key):
    """Checks one field of the `move` that a caller has given to `render` against the state."""
    if given != actual:
        detail = f"the move that led to this state has {dumps(actual)} here, not {dumps(given)}"
        raise invalid(detail, parent, key)


cdef str normalize_typed(str text):
    """Turns what keyboards and phones make of plain characters, such as "３" or "…", back into them.

    A text that is too long to have been typed is left as it is, because normalising a long run of
    combining marks takes quadratic time.
    """
    if text.isascii() or len(text) > LONGEST_TYPED:
        return text
    # `normalize` may return its argument, which may be of a subclass, such as NumPy's string.
    return str.__str__(normalize("NFKC", text))
