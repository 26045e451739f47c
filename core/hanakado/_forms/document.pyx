# cython: nonecheck=True
"""Reads the fields that the states of all games have. Each game's `_read` reads the rest."""

from hanakado._input.faults cimport Faults
from hanakado._input.fields cimport MISSING
from hanakado._input.read cimport (
    FULL_STATE, MAX_COUNT, NOBODY, NO_ROLL, invalid, read_bool, read_count, read_document,
    read_list, read_viewer
)
from hanakado._input.rulebook cimport Rulebook

from json import dumps

from hanakado._errors import Error, ImpossibleState, Situation


cdef read_state(Contract state, document):
    """Fills a blank state from its JSON form, or raises an error that has all the faults in it."""
    cdef Rulebook rulebook = state._rulebook()
    cdef Faults faults = Faults.__new__(Faults)
    cdef dict fields = read_document(document, rulebook.state_fields, rulebook.id, faults)
    try:
        read_fields(state, fields, rulebook)
    except Error as error:
        faults.add(error)
    faults.raise_any()


cdef read_fields(Contract state, dict fields, Rulebook rulebook):
    # Nothing else can be read without the number of players and the viewer.
    cdef int players = state._count_players(fields)
    cdef int viewer = read_viewer(fields, players)
    if viewer != FULL_STATE and not rulebook.facts.secrets:
        raise invalid("must be null, since this game hides nothing", "", "viewer")
    state._configure(players, viewer)

    cdef Faults faults = Faults.__new__(Faults)
    try:
        state._read_rules(fields)
    except Error as error:
        faults.add(error)
    if viewer != FULL_STATE:
        faults.raise_any()  # The rules decide what a view hides.
    try:
        if rulebook.roll_count and fields.get("dice") is not None:
            state._set_roll(rulebook.read_dice(fields["dice"], "/dice"))
    except Error as error:
        faults.add(error)
    try:
        state._read_ply(fields)
        state._read(fields)
    except Error as error:
        faults.add(error)
    faults.raise_any()

    if state._roll() != NO_ROLL and state._next_seat() == NOBODY:
        situation = Situation(rulebook.facts, players, "dice_after_the_end", {})
        detail = "the game is over, so there can be no dice"
        faults.add(ImpossibleState.of(situation, detail, "/dice"))
    for name in rulebook.derived_fields:
        given = fields.get(name, MISSING)
        if given is not MISSING and not is_surely_equal(given, getattr(state, name)):
            try:
                check_derived_field(state, name, given, rulebook)
            except Error as error:
                faults.add(error)
    faults.raise_any()


cdef check_derived_field(Contract state, str name, given, Rulebook rulebook):
    """Checks a field that follows from the rest of the state, such as `ply`."""
    expected, bounds = getattr(state, name), rulebook.derived_fields[name]
    given = read_as_same_type(given, expected, name, bounds, rulebook.max_players)
    if given != expected:
        detail = f"{name} is {dumps(given)}, but the rest of the state makes it {dumps(expected)}"
        situation = Situation(rulebook.facts, state._seats(), "inconsistent", {})
        raise ImpossibleState.of(situation, detail, f"/{name}")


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
