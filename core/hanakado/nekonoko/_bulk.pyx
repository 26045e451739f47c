"""Makes one move in each of many positions, in one call.

The positions come as lines of notation. The results go back as columns, which are lists with one
entry for each position.
"""

cimport cython
from libc.string cimport memset

from hanakado._input.read cimport FULL_STATE, MAX_COUNT, read_int, read_list
from hanakado._input.scanner cimport Scanner
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._forms.audit cimport audit_hands, audit_state
from hanakado.nekonoko._forms.notation cimport NotedSeats, read_position_notation, write_notation
from hanakado.nekonoko._rules.play cimport mover, turns_left
from hanakado.nekonoko._rules.points cimport Points, count_points, total
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, Position
from hanakado.nekonoko._state cimport State

from hanakado._errors import Error, HiddenInformation, InvalidRequest, TooLarge
from hanakado._facts import FORMAT_VERSION, MAX_SEED
from hanakado.nekonoko._facts import FACTS, Bulk

cdef str HEADING = f"{FACTS.short_name}{FORMAT_VERSION}-"


@cython.final
@cython.internal
cdef class LineReader:
    """Reads many lines of notation, one after another, into the same reused state.

    Reading the options is the slow part. So it is done only once for each different options text.
    """

    cdef State state
    cdef str options  # This is the text of the last line's options.
    cdef Scanner scanner
    cdef dict state_by_options  # This maps each options text seen so far to a state that has them.

    def __cinit__(self):
        self.state = State.__new__(State)
        self.scanner = Scanner("")
        self.state_by_options = {"": State._new(2, seed=0)}

    cdef read(self, line):
        if type(line) is str and self.read_with_known_options(line):
            return
        log = State.from_notation(line)  # This is slower, and gives the right error for any fault.
        cdef State state = log.state
        if log.moves:
            raise InvalidRequest('a position has no moves: send one in "moves"', "/notation")
        if state.data.viewer != FULL_STATE:
            raise HiddenInformation("bulk needs the full state, and this is a view", "/notation")
        self.state.data = state.data
        self.options = options_in(str.strip(line))
        self.state_by_options[self.options] = state

    cdef bint read_with_known_options(self, str line) except -1:
        """Reads a line by the fast path, and tells whether that worked.

        It does not work if the options are new, or if anything at all is unusual about the line.
        """
        self.options = options_in(line)
        cdef State known = self.state_by_options.get(self.options)
        if known is None:
            return False
        cdef Position* position = &self.state.data.position
        cdef NotedSeats seats
        memset(position, 0, sizeof(Position))
        self.state.data.options = known.data.options
        self.scanner.restart(line, len(HEADING))
        try:
            read_position_notation(self.scanner, position, &seats)
            audit_hands(seats.hands, position)
            audit_state(&self.state.data)
        except Error:
            return False
        return self.write() == line and (turns_left(position) or position.roll == NOT_ROLLED)

    cdef str write(self):
        return f"{HEADING}{write_notation(&self.state.data)}{self.options}"


cdef inline str options_in(str line):
    """Returns the end of a line, from its first "~", or "" if it has none."""
    cdef Py_ssize_t start = line.find("~")
    return "" if start < 0 else line[start:]


cdef tuple read_column(value, Py_ssize_t length, str name):
    return None if value is None else read_list(value, length, length, "", name)


cdef dict error_entry(error, Py_ssize_t index):
    """Returns an entry of `errors`, with a pointer to the bad item in the caller's lists.

    The error's traceback is dropped, because thousands of them would hold much memory.
    """
    column = {"/move": "moves", "/seed": "seeds"}.get(error.pointer, "positions")
    error.pointer = f"/{column}/{index}"
    error.__traceback__ = error.__context__ = error._situation = None
    error._later_errors = ()
    return {"index": index, "error": error}


def bulk(positions, moves=None, seeds=None):
    """Steps up to 10,000 games at once, and returns a `Bulk` about the positions that result.

    `positions` are full states in notation. `moves` has a move's id for each, and `seeds` has the
    seed of each one's next dice. Without `moves`, the positions are only read and scored.
    """
    cdef tuple lines = read_list(positions, 0, MAX_COUNT, "", "positions")
    most = FACTS.limits["positions"].high
    if len(lines) > most:
        raise TooLarge(f"a call takes at most {most} positions, not {len(lines)}", "/positions")
    cdef tuple move_column = read_column(moves, len(lines), "moves")
    cdef tuple seed_column = read_column(seeds, len(lines), "seeds")
    cdef list written, to_move, legal_ids, totals, errors = []
    written, to_move, legal_ids, totals = [[None] * len(lines) for _ in range(4)]

    cdef LineReader reader = LineReader()
    cdef State state = reader.state
    cdef const Position* position = &state.data.position
    cdef Points points
    cdef Py_ssize_t i
    cdef int seat
    for i in range(len(lines)):
        try:
            reader.read(lines[i])
            seed = None
            if seed_column is not None:
                seed = read_int(seed_column[i], 0, MAX_SEED, "", "seed")
            if move_column is not None:
                move = read_int(move_column[i], 0, MOVE_IDS - 1, "", "move")
                state.advance(move, None, seed, True, True, False)
        except Error as error:
            errors.append(error_entry(error, i))
            continue
        count_points(&state.data.options, position, &points)
        written[i] = reader.write()
        to_move[i] = mover(position) if turns_left(position) else None
        legal_ids[i] = [] if position.roll == NOT_ROLLED else state._legal_ids(mover(position))
        totals[i] = [total(&points, seat) for seat in range(position.players)]
    return Bulk(written, to_move, legal_ids, totals, errors)
