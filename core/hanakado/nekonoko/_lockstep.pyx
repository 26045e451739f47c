"""Many games that are stepped together, into a caller's buffers and without the GIL."""

cimport cython
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

from hanakado._random cimport LOCKSTEP, Stream, below, draw, open_stream
from hanakado._read cimport invalid, read_int, read_seed
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._forms.features cimport feature_count, write_view
from hanakado.nekonoko._rules.play cimport MoveList, LegalMove, moves_for, deal, mover, play, turns_left
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport ROLLS, Position, StateData
from hanakado.nekonoko._state cimport State

from threading import Lock

from hanakado.nekonoko._functions import new

MAX_GAMES = 10_000_000

cdef struct Table:
    StateData data
    Stream chance  # its own, so that no game depends on how many there are
    LegalMove step  # that it is about to take


@cython.final
@cython.internal
@cython.auto_pickle(False)
cdef class Buffer:
    """Holds a caller's array still, and checks its size."""

    cdef Py_buffer view

    def __cinit__(self, array, str name, Py_ssize_t items, int item_size, bint written=True):
        PyObject_GetBuffer(array, &self.view, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE * written)
        if self.view.itemsize != item_size or self.view.len != items * item_size:
            raise invalid(f"must have {items} items of {item_size} bytes each", "", name)

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


cdef inline void roll(Table* table) noexcept nogil:
    table.data.position.roll = below(&table.chance, ROLLS)


cdef void start_anew(Table* table) noexcept nogil:
    cdef int players = table.data.position.players
    memset(&table.data.position, 0, sizeof(Position))
    table.data.position.players = players
    deal(&table.data.position, draw(&table.chance))
    roll(table)


cdef inline const MoveList* moves_at(const Table* table) noexcept nogil:
    return moves_for(&table.data.options, table.data.position.cat, table.data.position.roll)


cdef inline bint choose(Table* table, int64_t action) noexcept nogil:
    cdef const MoveList* legal = moves_at(table)
    cdef int i
    if <uint64_t>action < 4:  # a walk is always legal, and stands at its id
        table.step = legal.moves[action]
        return True
    for i in range(legal.count):
        if legal.moves[i].id == action:
            table.step = legal.moves[i]
            return True
    return False


cdef inline bint advance(Table* table, float* rewards) noexcept nogil:
    """Whether the game has ended, and another has begun."""
    cdef Position* position = &table.data.position
    cdef Outcome outcome
    cdef int seat
    play(&table.data.options, position, mover(position), table.step)
    if turns_left(position):
        roll(table)
        return False
    find_outcome(&table.data.options, position, &outcome)
    for seat in range(position.players):
        rewards[seat] = <double>outcome.win_share[seat] / WHOLE_WIN
    start_anew(table)
    return True


@cython.final
@cython.auto_pickle(False)
cdef class Lockstep:
    """Buffers are C-contiguous: features and rewards of float32, flags of bytes, the rest int64."""

    cdef Table* tables
    cdef readonly Py_ssize_t games
    cdef readonly int players
    cdef int size
    cdef object lock

    def __cinit__(self, games, players, *, seed=None, rules=None):
        cdef State first = new(players, rules=rules)
        cdef uint64_t key = read_seed(seed)
        cdef Py_ssize_t i
        self.games = read_int(games, 1, MAX_GAMES, "", "games")
        self.players, self.lock = first.data.position.players, Lock()
        self.size = feature_count(self.players)
        self.tables = <Table*>calloc(self.games, sizeof(Table))
        if not self.tables:
            raise MemoryError
        for i in range(self.games):
            self.tables[i].data, self.tables[i].chance = first.data, open_stream(key, LOCKSTEP, i)
        self.deal()

    def __dealloc__(self):
        free(self.tables)

    def deal(self):
        """Starts a new game at every table."""
        cdef Py_ssize_t i
        with self.lock, nogil:
            for i in range(self.games):
                start_anew(&self.tables[i])

    def step(self, actions, done, rewards):
        """Moves in every game, or in none if a move is illegal. A game that ends starts anew."""
        cdef Buffer ids = Buffer(actions, "actions", self.games, sizeof(int64_t), False)
        cdef Buffer ended = Buffer(done, "done", self.games, 1)
        cdef Buffer shares = Buffer(rewards, "rewards", self.games * self.players, sizeof(float))
        cdef const int64_t* action = <int64_t*>ids.view.buf
        cdef Py_ssize_t i, legal = 0
        with self.lock, nogil:
            while legal < self.games and choose(&self.tables[legal], action[legal]):
                legal += 1
            if legal == self.games:
                memset(shares.view.buf, 0, shares.view.len)
                for i in range(self.games):
                    (<uint8_t*>ended.view.buf)[i] = advance(
                        &self.tables[i], <float*>shares.view.buf + i * self.players
                    )
        if legal < self.games:
            (<State>self.state(legal)).check_move(
                (<State>self.state(legal)).read_move(
 action[legal], None, f"/actions/{legal}", False, None, False))

    def observe(self, features, legal, to_move):
        """Each mover's features, a flag for each move id, and their seat."""
        cdef Buffer numbers = Buffer(features, "features", self.games * self.size, sizeof(float))
        cdef Buffer mask = Buffer(legal, "legal", self.games * MOVE_IDS, 1)
        cdef Buffer seats = Buffer(to_move, "to_move", self.games, sizeof(int64_t))
        cdef const MoveList* moves
        cdef Py_ssize_t i
        cdef int seat, move
        with self.lock, nogil:
            memset(mask.view.buf, 0, mask.view.len)
            for i in range(self.games):
                seat = (<int64_t*>seats.view.buf)[i] = mover(&self.tables[i].data.position)
                write_view(&self.tables[i].data, seat, <float*>numbers.view.buf + i * self.size)
                moves = moves_at(&self.tables[i])
                for move in range(moves.count):
                    (<uint8_t*>mask.view.buf)[i * MOVE_IDS + moves.moves[move].id] = True

    def afterstates(self, features):
        """By move id, the mover's features after it and before the roll; 0 if it is illegal."""
        cdef Py_ssize_t i, row = self.size, items = self.games * MOVE_IDS * row
        cdef Buffer numbers = Buffer(features, "features", items, sizeof(float))
        cdef float* place = <float*>numbers.view.buf
        cdef Table after
        cdef int seat, action
        with self.lock, nogil:
            for i in range(self.games):
                for action in range(<int>MOVE_IDS):
                    after = self.tables[i]
                    seat = mover(&after.data.position)
                    if choose(&after, action):
                        play(&after.data.options, &after.data.position, seat, after.step)
                        write_view(&after.data, seat, place)
                    else:
                        memset(place, 0, row * sizeof(float))
                    place += row

    def state(self, index):
        cdef Py_ssize_t i = read_int(index, 0, self.games - 1, "", "index")
        cdef State state = State.__new__(State)
        with self.lock:
            state.data = self.tables[i].data
        return state
