"""Steps many games together, without the GIL, and writes the results into the caller's buffers."""

cimport cython
from cpython.buffer cimport (
    PyBUF_C_CONTIGUOUS, PyBUF_FORMAT, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
)
from libc.stdint cimport int64_t, uint8_t, uint64_t, uintptr_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset, strchr

from hanakado._random cimport LOCKSTEP, Stream, below, next_bits, open_stream
from hanakado._read cimport invalid, read_int, read_seed
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._forms.features cimport feature_count, write_view_features
from hanakado.nekonoko._rules.play cimport (
    WALKS, LegalMove, MoveList, mover, moves_for, play, turns_left
)
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport ROLLS, Position, StateData
from hanakado.nekonoko._rules.set_up cimport deal
from hanakado.nekonoko._state cimport State

import sys
from threading import Lock

from hanakado.nekonoko._functions import new

MAX_GAMES = 10_000_000


# The type that the items of a buffer must have.
cdef struct ItemType:
    const char* name
    const char* format_codes  # These are the codes of the `struct` module that are accepted.
    Py_ssize_t size

cdef ItemType FLOAT32 = ItemType(b"float32", b"f", 4)
cdef ItemType INT64 = ItemType(b"int64", b"qlnQLN", 8)
cdef ItemType FLAG = ItemType(b"bool, uint8 or int8", b"?Bbc", 1)

# A buffer's format may start with one of these, which all mean this machine's byte order.
cdef bytes NATIVE_BYTE_ORDERS = b"@=<" if sys.byteorder == "little" else b"@=>!"


cdef bint is_format_of(const char* item_format, const ItemType* item_type) noexcept:
    """Tells whether the format is one accepted code, in this machine's byte order."""
    if item_format[0] and strchr(NATIVE_BYTE_ORDERS, item_format[0]):
        item_format += 1
    if item_format[0] == 0 or item_format[1] != 0:
        return False
    return strchr(item_type.format_codes, item_format[0]) != NULL


@cython.final
@cython.internal
cdef class Buffer:
    """Holds a caller's buffer, so that it cannot be resized or freed while it is in use.

    A typed memoryview would check the item type too, but it has a fixed number of dimensions, and
    callers may pass any shape.
    """

    cdef Py_buffer view
    cdef str argument  # The name of the argument, for error messages.

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


cdef Buffer open_buffer(
    array, str argument, const ItemType* item_type, Py_ssize_t count, bint writable
):
    """Returns the buffer of `array`, after checking that C code can use it as `count` items."""
    cdef Buffer buffer = Buffer.__new__(Buffer)
    cdef Py_buffer* view = &buffer.view
    cdef int flags = PyBUF_C_CONTIGUOUS | PyBUF_FORMAT
    if writable:
        flags |= PyBUF_WRITABLE
    buffer.argument = argument
    try:
        PyObject_GetBuffer(array, view, flags)
    except (TypeError, ValueError) as error:
        kind = "writable, C-contiguous" if writable else "C-contiguous"
        detail = f"must be a {kind} buffer of {item_type.name.decode()}: {error}"
        raise invalid(detail, "", argument) from None

    cdef const char* item_format = view.format
    if item_format == NULL:  # In the buffer protocol, no format means unsigned bytes.
        item_format = b"B"
    if view.itemsize != item_type.size or not is_format_of(item_format, item_type):
        given = item_format.decode("utf-8", "replace")
        detail = f"must have items of type {item_type.name.decode()}, not of format {given!r}"
        raise invalid(detail, "", argument)
    if view.len != count * item_type.size:
        raise invalid(f"must have {count} items, not {view.len // item_type.size}", "", argument)
    if <uintptr_t>view.buf % item_type.size != 0:
        detail = f"must be aligned: its address must be a multiple of {item_type.size}"
        raise invalid(detail, "", argument)
    return buffer


cdef Buffer open_input(array, str argument, const ItemType* item_type, Py_ssize_t count):
    return open_buffer(array, argument, item_type, count, False)


cdef Buffer open_output(array, str argument, const ItemType* item_type, Py_ssize_t count):
    return open_buffer(array, argument, item_type, count, True)


cdef check_no_overlap(Buffer first, Buffer second):
    """Refuses two outputs that share memory, because one would overwrite the other."""
    cdef uintptr_t first_start = <uintptr_t>first.view.buf
    cdef uintptr_t second_start = <uintptr_t>second.view.buf
    cdef uintptr_t first_end = first_start + first.view.len
    cdef uintptr_t second_end = second_start + second.view.len
    if first_start < second_end and second_start < first_end:
        raise invalid(f'must not share memory with "{first.argument}"', "", second.argument)


# A slot holds one game. When that game ends, the next is dealt into the same slot.
cdef struct Slot:
    StateData data
    Stream stream  # Each slot has its own, so its games do not depend on the number of slots.
    LegalMove selected_move


cdef inline void roll_next_dice(Slot* slot) noexcept nogil:
    slot.data.position.roll = below(&slot.stream, ROLLS)


cdef void start_new_game(Slot* slot) noexcept nogil:
    cdef int players = slot.data.position.players
    memset(&slot.data.position, 0, sizeof(Position))
    slot.data.position.players = players
    deal(&slot.data.position, next_bits(&slot.stream))
    roll_next_dice(slot)


cdef inline const MoveList* legal_moves_in(const Slot* slot) noexcept nogil:
    return moves_for(&slot.data.options, slot.data.position.cat, slot.data.position.roll)


cdef inline bint select_move(Slot* slot, int64_t move_id) noexcept nogil:
    """Selects the move with this id for the slot, or returns False if that move is illegal."""
    cdef const MoveList* legal = legal_moves_in(slot)
    cdef int i
    # A walk is always legal, and its id is its index. The cast makes a negative id a large one.
    if <uint64_t>move_id < <uint64_t>WALKS:
        slot.selected_move = legal.moves[move_id]
        return True
    for i in range(legal.count):
        if legal.moves[i].id == move_id:
            slot.selected_move = legal.moves[i]
            return True
    return False


cdef inline bint play_selected_move(Slot* slot, float* rewards) noexcept nogil:
    """Plays the selected move, and returns whether it ended the game.

    If it did, this writes each seat's win share to `rewards` and starts a new game.
    """
    cdef Position* position = &slot.data.position
    cdef Outcome outcome
    cdef int seat
    play(&slot.data.options, position, mover(position), slot.selected_move)
    if turns_left(position):
        roll_next_dice(slot)
        return False
    find_outcome(&slot.data.options, position, &outcome)
    for seat in range(position.players):
        rewards[seat] = <double>outcome.win_share[seat] / WHOLE_WIN
    start_new_game(slot)
    return True


cdef State state_from(const StateData* data):
    cdef State state = State.__new__(State)
    state.data = data[0]
    return state


cdef raise_refusal(const StateData* data, int64_t move_id, Py_ssize_t index):
    """Raises the error that `State.apply` has for this illegal move, with the move's index."""
    cdef State state = state_from(data)
    state.check_move(state.read_move(move_id, None, f"/actions/{index}", False, None, False))


@cython.final
cdef class Lockstep:
    """A Lockstep holds many games of Nekonoko and makes one move in all of them at a time.

    `Lockstep(games, players, *, seed=None, rules=None)` deals `games` games and rolls their dice.
    A game that ends is replaced by a new one at once. With a seed, the deals and dice at each index
    are repeatable, and do not depend on the number of games.

    The methods write into buffers that you supply, such as NumPy arrays, `array.array` or
    `bytearray`. A buffer may have any shape, but it must be C-contiguous and aligned, and have
    exactly the stated number of items. Features and rewards are float32. Flags are bool, uint8 or
    int8. Move ids and seats are 64-bit integers. The outputs of one call must not share memory.

    A buffer that does not fit raises `InvalidRequest`, whose pointer names the argument. If an
    object such as `bytes` refuses access with a `BufferError`, that error is passed on. In both
    cases nothing is written, and no game changes.

    The methods release the GIL. Calls on one Lockstep from several threads run one at a time.
    """

    cdef Slot* slots
    cdef readonly Py_ssize_t games
    """This is the number of games."""
    cdef readonly int players
    """This is the number of players in each game."""
    cdef Py_ssize_t features_per_game
    cdef object lock

    def __cinit__(self, games, players, *, seed=None, rules=None):
        # `new` checks the players and the rules. Every slot copies them from its state.
        cdef State template = new(players, rules=rules)
        cdef uint64_t checked_seed = read_seed(seed)
        cdef Py_ssize_t i
        self.games = read_int(games, 1, MAX_GAMES, "", "games")
        self.players = template.data.position.players
        self.features_per_game = feature_count(self.players)
        self.lock = Lock()
        self.slots = <Slot*>calloc(self.games, sizeof(Slot))
        if not self.slots:
            raise MemoryError
        for i in range(self.games):
            self.slots[i].data = template.data
            self.slots[i].stream = open_stream(checked_seed, LOCKSTEP, i)
        self.deal()

    def __dealloc__(self):
        free(self.slots)

    def deal(self):
        """Replaces every game with a newly dealt one, whose dice are rolled."""
        cdef Py_ssize_t i
        with self.lock, nogil:
            for i in range(self.games):
                start_new_game(&self.slots[i])

    def step(self, actions, done, rewards):
        """Makes one move in every game, and rolls the next dice.

        `actions` has a move id for each game, and may be read-only. If a move is illegal, this
        raises the error that `State.apply` would, with the pointer `/actions/<index>`, and no game
        changes.

        `done` receives a flag for each game, which is set if the move ended it. A new game has
        then taken its place. `rewards` receives `games * players` numbers: each seat's win share
        in a game that ended, and 0 in every other game.
        """
        cdef Buffer action_buffer = open_input(actions, "actions", &INT64, self.games)
        cdef Buffer done_buffer = open_output(done, "done", &FLAG, self.games)
        cdef Buffer reward_buffer = open_output(
            rewards, "rewards", &FLOAT32, self.games * self.players
        )
        # `actions` may overlap the outputs, because all of it is read before anything is written.
        check_no_overlap(done_buffer, reward_buffer)
        cdef const int64_t* move_ids = <const int64_t*>action_buffer.view.buf
        cdef uint8_t* done_flags = <uint8_t*>done_buffer.view.buf
        cdef float* win_shares = <float*>reward_buffer.view.buf
        cdef int64_t move_id = 0
        cdef StateData refused_game
        cdef Py_ssize_t refused_index = -1
        cdef Py_ssize_t i

        with self.lock, nogil:
            for i in range(self.games):
                move_id = move_ids[i]
                if not select_move(&self.slots[i], move_id):
                    # The game is copied, as another thread may step it once the lock is released.
                    refused_game = self.slots[i].data
                    refused_index = i
                    break
            if refused_index < 0:
                memset(win_shares, 0, reward_buffer.view.len)
                for i in range(self.games):
                    done_flags[i] = play_selected_move(
                        &self.slots[i], win_shares + i * self.players
                    )
        if refused_index >= 0:
            raise_refusal(&refused_game, move_id, refused_index)

    def observe(self, features, legal, to_move):
        """Writes what the seat to move can see in each game.

        For each game, `features` receives the numbers of `state.view(seat).features(seat)`.
        `legal` receives eight flags for each game, one for each move id, which are set for the
        legal moves. `to_move` receives the seat to move in each game.
        """
        cdef Buffer feature_buffer = open_output(
            features, "features", &FLOAT32, self.games * self.features_per_game
        )
        cdef Buffer legal_buffer = open_output(legal, "legal", &FLAG, self.games * MOVE_IDS)
        cdef Buffer seat_buffer = open_output(to_move, "to_move", &INT64, self.games)
        check_no_overlap(feature_buffer, legal_buffer)
        check_no_overlap(feature_buffer, seat_buffer)
        check_no_overlap(legal_buffer, seat_buffer)
        cdef float* feature_row = <float*>feature_buffer.view.buf
        cdef uint8_t* legal_row = <uint8_t*>legal_buffer.view.buf
        cdef int64_t* seats = <int64_t*>seat_buffer.view.buf
        cdef const MoveList* moves
        cdef Py_ssize_t i
        cdef int seat, move_index

        with self.lock, nogil:
            memset(legal_row, 0, legal_buffer.view.len)
            for i in range(self.games):
                seat = mover(&self.slots[i].data.position)
                seats[i] = seat
                write_view_features(&self.slots[i].data, seat, feature_row)
                moves = legal_moves_in(&self.slots[i])
                for move_index in range(moves.count):
                    legal_row[moves.moves[move_index].id] = True
                feature_row += self.features_per_game
                legal_row += MOVE_IDS

    def afterstates(self, features):
        """Writes what the seat to move would see after each of its moves. No game changes.

        `features` receives eight rows for each game, one for each move id. A row has that seat's
        features after the move and before the next roll. The row of an illegal move is all 0.
        """
        cdef Buffer feature_buffer = open_output(
            features, "features", &FLOAT32, self.games * MOVE_IDS * self.features_per_game
        )
        cdef float* row = <float*>feature_buffer.view.buf
        cdef Slot after
        cdef Py_ssize_t i
        cdef int seat, move_id

        with self.lock, nogil:
            for i in range(self.games):
                for move_id in range(<int>MOVE_IDS):
                    after = self.slots[i]
                    seat = mover(&after.data.position)
                    if select_move(&after, move_id):
                        play(&after.data.options, &after.data.position, seat, after.selected_move)
                        write_view_features(&after.data, seat, row)
                    else:
                        memset(row, 0, self.features_per_game * sizeof(float))
                    row += self.features_per_game

    def state(self, index):
        """Returns the game at `index` as a full `State`, which later steps do not change."""
        cdef Py_ssize_t i = read_int(index, 0, self.games - 1, "", "index")
        cdef StateData data
        with self.lock:
            data = self.slots[i].data
        return state_from(&data)
