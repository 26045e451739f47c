"""Many positions in one call: lines of notation in, and columns out."""

cimport cython
from libc.string cimport memset

from hanakado._read cimport FULL_STATE, MAX_COUNT, read_int, read_list
from hanakado._scanner cimport Scanner
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._forms.notation cimport scan, spell
from hanakado.nekonoko._rules.play cimport mover, turns_left
from hanakado.nekonoko._rules.points cimport Points, count_points, total
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, Position, StateData
from hanakado.nekonoko._state cimport State

from hanakado._errors import Error, HiddenInformation, InvalidRequest, TooLarge
from hanakado._facts import FORMAT_VERSION, MAX_SEED
from hanakado.nekonoko._facts import FACTS, Bulk
from hanakado.nekonoko._state import new

cdef str HEADING = f"{FACTS.short_name}{FORMAT_VERSION}-"


@cython.final
@cython.internal
@cython.auto_pickle(False)
cdef class Reader:
    """Reads line after line into one state. Rules, the slow part, are read once for each kind."""

    cdef State state
    cdef str rules  # as the last line spelt them
    cdef Scanner scanner
    cdef dict first_with_rules

    def __cinit__(self):
        self.state, self.scanner = State.__new__(State), Scanner("")
        self.first_with_rules = {"": new(2, seed=0)}

    cdef read(self, line):
        if type(line) is str and self.read_quickly(line):
            return
        log = State.from_notation(line)  # which words every fault
        cdef State state = log.state
        if log.moves:
            raise InvalidRequest('a position has no moves: send one in "moves"', "/notation")
        if state.data.viewer != FULL_STATE:
            raise HiddenInformation("bulk needs the full state, and this is a view", "/notation")
        self.state.data, self.rules = state.data, rules_of(str.strip(line))
        self.first_with_rules[self.rules] = state

    cdef bint read_quickly(self, str line) except -1:
        self.rules = rules_of(line)
        cdef State known = self.first_with_rules.get(self.rules)
        if known is None:
            return False
        memset(&self.state.data, 0, sizeof(StateData))
        self.scanner.start(line[:len(line) - len(self.rules)], len(HEADING))
        try:
            scan(self.scanner, &self.state.data)
        except Error:
            return False
        self.state.data.options = known.data.options
        return self.write() == line

    cdef str write(self):
        return f"{HEADING}{spell(&self.state.data)}{self.rules}"


cdef inline str rules_of(str line):
    cdef Py_ssize_t start = line.find("~")
    return "" if start < 0 else line[start:]


cdef tuple read_column(value, Py_ssize_t length, str name):
    return None if value is None else read_list(value, length, length, "", name)


cdef pointed_at(error, Py_ssize_t index):
    column = {"/move": "moves", "/seed": "seeds"}.get(error.pointer, "positions")
    error.pointer, error.__traceback__, error.__context__ = f"/{column}/{index}", None, None
    return {"index": index, "error": error}


def bulk(positions, moves=None, seeds=None):
    """Makes each position's move, if there are `moves`, and tells of the positions that result."""
    cdef tuple lines = read_list(positions, 0, MAX_COUNT, "", "positions")
    if len(lines) > (most := FACTS.limits["positions"].high):
        raise TooLarge(f"a call takes at most {most} positions, not {len(lines)}", "/positions")
    cdef tuple ids = read_column(moves, len(lines), "moves")
    cdef tuple chances = read_column(seeds, len(lines), "seeds")
    cdef list written, to_move, legal_ids, totals, errors = []
    written, to_move, legal_ids, totals = [[None] * len(lines) for _ in range(4)]

    cdef Reader reader = Reader()
    cdef State state = reader.state
    cdef const Position* position = &state.data.position
    cdef Points points
    cdef Py_ssize_t i
    cdef int seat
    for i in range(len(lines)):
        try:
            reader.read(lines[i])
            seed = None if chances is None else read_int(chances[i], 0, MAX_SEED, "", "seed")
            if ids is not None:
                move = read_int(ids[i], 0, MOVE_IDS - 1, "", "move")
                state.advance(move, None, seed, True, 0)
        except Error as error:
            errors.append(pointed_at(error, i))
            continue
        count_points(&state.data.options, position, &points)
        written[i] = reader.write()
        to_move[i] = mover(position) if turns_left(position) else None
        legal_ids[i] = [] if position.roll == NOT_ROLLED else state.legal_ids()
        totals[i] = [total(&points, seat) for seat in range(position.players)]
    return Bulk(written, to_move, legal_ids, totals, errors)
