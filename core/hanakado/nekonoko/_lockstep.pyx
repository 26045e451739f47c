"""Steps many games together, without the GIL, and writes the results into the caller's buffers."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy, memset

from hanakado._input.buffers cimport (
    FLAG, FLOAT32, INT64, Buffer, check_no_overlap, open_input, open_output
)
from hanakado._rules.play cimport check_move, read_move
from hanakado._rules.random cimport LOCKSTEP, Stream, below, next_bits, open_stream
from hanakado._input.read cimport FULL_STATE, invalid, read_int, read_list, read_seed
from hanakado.nekonoko._facts cimport CORNER_JUMP_CHOICES, MOVE_IDS, Options
from hanakado.nekonoko._forms.features cimport feature_count, write_view_features
from hanakado.nekonoko._forms.move_features cimport FEATURES_PER_MOVE, write_move_features
from hanakado.nekonoko._rules.play cimport (
    MOVE_TABLE, WALKS, LegalMove, MoveList, mover, moves_for, play, turns_left
)
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, ROLLS, SPACES, Position, StateData
from hanakado.nekonoko._rules.set_up cimport deal
from hanakado.nekonoko._state cimport State

from threading import Lock

from hanakado._errors import HiddenInformation

MAX_GAMES = 10_000_000

# This is MOVE_TABLE as a flag for each move id, ready to copy. It is built on import.
cdef uint8_t LEGAL_FLAGS[CORNER_JUMP_CHOICES][SPACES][ROLLS][MOVE_IDS]

# A slot holds one game. When that game ends, the next is dealt into the same slot.
cdef struct Slot:
    StateData data
    Stream stream  # Each slot has its own, so its games do not depend on the number of slots.
    LegalMove selected_move
    bint just_ended  # Whether the last step ended a game here.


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


cdef inline void write_legal_flags(const StateData* data, uint8_t* flags) noexcept nogil:
    cdef const Position* position = &data.position
    memcpy(flags, LEGAL_FLAGS[data.options.corner_jump][position.cat][position.roll], MOVE_IDS)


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


cdef inline bint play_selected_move(
    Slot* slot, float* rewards, Position* final_position
) noexcept nogil:
    """Plays the selected move, and returns whether it ended the game.

    If it did, this writes each seat's win share and the final position, and starts a new game.
    """
    cdef Position* position = &slot.data.position
    cdef Outcome outcome
    cdef int seat
    play(&slot.data.options, position, mover(position), slot.selected_move)
    slot.just_ended = not turns_left(position)
    if not slot.just_ended:
        roll_next_dice(slot)
        return False
    find_outcome(&slot.data.options, position, &outcome)
    for seat in range(position.players):
        rewards[seat] = <double>outcome.win_share[seat] / WHOLE_WIN
    final_position[0] = position[0]
    start_new_game(slot)
    return True


cdef State state_from(const StateData* data):
    cdef State state = State.__new__(State)
    state.data = data[0]
    return state


cdef const StateData* stored_game(State state, int players, bint finished) except NULL:
    """Returns the data of a state from a pickle, after checking that it is safe in a slot."""
    if state is not None and state.data.viewer == FULL_STATE:
        has_dice = state.data.position.roll != NOT_ROLLED
        if state.data.position.players == players and (state.finished if finished else has_dice):
            return &state.data
    kind = "finished" if finished else "rolled"
    raise invalid(f"must hold full, {kind} states for {players} players", "", "pickle")


cdef int check_start(value, const StateData* model, Py_ssize_t index) except -1:
    """Raises an error unless `value` is a state from which a game like `model` can go on."""
    if not isinstance(value, State):
        raise invalid("must be a nekonoko.State", "/states", index)
    cdef const StateData* data = &(<State>value).data
    if data.viewer != FULL_STATE:
        detail = "must be a full state, and is a view: its sample() gives one"
        raise HiddenInformation(detail, f"/states/{index}")
    if data.position.players != model.position.players:
        raise invalid(f"must be for {model.position.players} players", "/states", index)
    if memcmp(&data.options, &model.options, sizeof(Options)):
        raise invalid("must have the rules that these games were made with", "/states", index)
    if not turns_left(&data.position):
        raise value._refusal("game_over", f"/states/{index}")
    return 0


cdef raise_refusal(const StateData* data, int64_t move_id, Py_ssize_t index):
    """Raises the error that `State.apply` has for this illegal move, with the move's index."""
    cdef State state = state_from(data)
    check_move(state, read_move(state, move_id, None, f"/actions/{index}", True, False))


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

    A Lockstep can be pickled or copied, and the copy goes on with the same deals and dice.
    """

    cdef Slot* slots
    cdef Position* final_positions  # They are outside the slots, which every step has to read.
    cdef readonly Py_ssize_t games
    """This is the number of games."""
    cdef readonly int players
    """This is the number of players in each game."""
    cdef Py_ssize_t features_per_game
    cdef object lock

    def __cinit__(self, games, players, *, seed=None, rules=None):
        # `new` checks the players and the rules. Every slot copies them from its state.
        cdef State template = State._new(players, rules=rules)
        cdef uint64_t checked_seed = read_seed(seed)
        cdef Py_ssize_t i
        self.games = read_int(games, 1, MAX_GAMES, "", "games")
        self.players = template.data.position.players
        self.features_per_game = feature_count(self.players)
        self.lock = Lock()
        self.slots = <Slot*>calloc(self.games, sizeof(Slot))
        self.final_positions = <Position*>calloc(self.games, sizeof(Position))
        if not self.slots or not self.final_positions:
            raise MemoryError
        for i in range(self.games):
            self.slots[i].data = template.data
            self.slots[i].stream = open_stream(checked_seed, LOCKSTEP, i)
        self.deal()

    def __dealloc__(self):
        free(self.slots)
        free(self.final_positions)

    def deal(self, *, seed=None):
        """Replaces every game with a newly dealt one, whose dice are rolled.

        With a seed, these games and all later ones are those of a new Lockstep with that seed.
        """
        cdef bint has_seed = seed is not None
        cdef uint64_t checked_seed = read_seed(seed) if has_seed else 0
        cdef Py_ssize_t i
        with self.lock, nogil:
            for i in range(self.games):
                if has_seed:
                    self.slots[i].stream = open_stream(checked_seed, LOCKSTEP, i)
                self.slots[i].just_ended = False
                start_new_game(&self.slots[i])

    def load(self, states, *, seed=None):
        """Replaces each game with one of `states`, and rolls the dice of those that have none.

        The states must be full and unfinished, and have this Lockstep's players and rules. If one
        is refused, no game changes. A seed fixes the dice from here on, and the later deals.
        """
        cdef tuple starts = read_list(states, self.games, self.games, "", "states")
        cdef bint has_seed = seed is not None
        cdef uint64_t checked_seed = read_seed(seed) if has_seed else 0
        cdef StateData model
        cdef Slot* slot
        cdef Py_ssize_t i
        with self.lock:
            model = self.slots[0].data
        for i in range(self.games):
            check_start(starts[i], &model, i)
        with self.lock:
            for i in range(self.games):
                slot = &self.slots[i]
                slot.data.position = (<State>starts[i]).data.position
                slot.just_ended = False
                if has_seed:
                    slot.stream = open_stream(checked_seed, LOCKSTEP, i)
                if slot.data.position.roll == NOT_ROLLED:
                    roll_next_dice(slot)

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
                        &self.slots[i], win_shares + i * self.players, &self.final_positions[i]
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
        cdef float* rows = <float*>feature_buffer.view.buf
        cdef uint8_t* flags = <uint8_t*>legal_buffer.view.buf
        cdef int64_t* seats = <int64_t*>seat_buffer.view.buf
        cdef const StateData* data
        cdef Py_ssize_t i
        cdef int seat

        with self.lock, nogil:
            for i in range(self.games):
                data = &self.slots[i].data
                seat = mover(&data.position)
                seats[i] = seat
                write_legal_flags(data, flags + i * MOVE_IDS)
                write_view_features(data, seat, rows + i * self.features_per_game)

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

    def move_features(self, features):
        """Writes what each move of the seat to move does.

        For each game, `features` receives the eight rows of `state.move_features()`.
        """
        cdef Py_ssize_t per_game = MOVE_IDS * FEATURES_PER_MOVE
        cdef Buffer buffer = open_output(features, "features", &FLOAT32, self.games * per_game)
        cdef float* rows = <float*>buffer.view.buf
        cdef Py_ssize_t i
        with self.lock, nogil:
            for i in range(self.games):
                write_move_features(&self.slots[i].data, rows + i * per_game)

    def state(self, index):
        """Returns the game at `index` as a full `State`, which later steps do not change."""
        cdef Py_ssize_t i = read_int(index, 0, self.games - 1, "", "index")
        cdef StateData data
        with self.lock:
            data = self.slots[i].data
        return state_from(&data)

    def final_state(self, index):
        """Returns the game that the last step ended at `index`, as a finished `State`.

        This raises `InvalidRequest` if that step ended no game there, or if `deal` or `load` came
        after it.
        """
        cdef Py_ssize_t i = read_int(index, 0, self.games - 1, "", "index")
        with self.lock:
            state = self.just_ended_game(i)
        if state is None:
            raise invalid(f"no game ended at index {i} in the last step", "", "index")
        return state

    cdef State just_ended_game(self, Py_ssize_t i):
        """Returns the game that the last step ended, or None. The caller must hold the lock."""
        if not self.slots[i].just_ended:
            return None
        cdef State state = state_from(&self.slots[i].data)
        state.data.position = self.final_positions[i]
        return state

    def __reduce__(self):
        # This is a stored format. For each game it has the state, the random generator's state,
        # and the game that just ended or None. It does not depend on the layout of any struct.
        with self.lock:
            stored_slots = [
                (state_from(&self.slots[i].data), self.slots[i].stream, self.just_ended_game(i))
                for i in range(self.games)
            ]
        return Lockstep, (self.games, self.players), stored_slots

    def __setstate__(self, list stored_slots not None):
        if len(stored_slots) != self.games:
            raise invalid(f"must hold {self.games} games, not {len(stored_slots)}", "", "pickle")
        cdef Py_ssize_t i
        with self.lock:
            for i in range(self.games):
                state, stream, ended = stored_slots[i]
                self.slots[i].data = stored_game(state, self.players, False)[0]
                self.slots[i].stream = stream
                if ended is not None:
                    self.final_positions[i] = stored_game(ended, self.players, True).position
                self.slots[i].just_ended = ended is not None


cdef void build_legal_flags() noexcept nogil:
    cdef const MoveList* legal
    cdef int corner_jump, cat, roll, i
    for corner_jump in range(<int>CORNER_JUMP_CHOICES):
        for cat in range(<int>SPACES):
            for roll in range(<int>ROLLS):
                legal = &MOVE_TABLE[corner_jump][cat][roll]
                for i in range(legal.count):
                    LEGAL_FLAGS[corner_jump][cat][roll][legal.moves[i].id] = True


build_legal_flags()
