"""Runs the search's playouts for chosen moves, and keeps the sums that a standard error needs."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

from hanakado.nekonoko._analysis.search cimport (
    Context, Tally, blocks_for, mean_win_shares, play_next_block, prepare_context
)
from hanakado.nekonoko._analysis.simd_rules cimport BLOCK_SIZE, Outcomes
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._forms.document cimport read_whole_state
from hanakado.nekonoko._rules.play cimport MoveList, mover, moves_for
from hanakado.nekonoko._rules.points cimport WHOLE_WIN
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, StateData

# Sums over all playouts so far. A move's index is its id, and a whole win is WHOLE_WIN.
cdef struct Sums:
    Tally tallies[MOVE_IDS]
    # For two moves, this adds up the squared difference of the mover's results on the same dice.
    long long squared_differences[MOVE_IDS][MOVE_IDS]


@cython.final
cdef class MoveSampler:
    """Plays out the legal moves of one state, all on the same dice, until they are dropped.

    `document` is a state as a dict, and its dice must be rolled. A move is given by its id.
    """

    cdef StateData data
    cdef Context context
    cdef MoveList moves  # The moves that are not dropped.
    cdef Sums sums
    cdef readonly int playouts  # The number of playouts that each of those moves has had.

    def __cinit__(self, document, uint64_t seed):
        read_whole_state(document, &self.data)
        if self.data.position.roll == NOT_ROLLED:
            raise ValueError("needs a state whose dice are rolled")
        self.moves = moves_for(
            &self.data.options, self.data.position.cat, self.data.position.roll
        )[0]
        prepare_context(&self.context, &self.data, seed)
        memset(&self.sums, 0, sizeof(Sums))

    def blocks_for(self, int simulations):
        """Returns how many blocks of playouts from this state are as much work as `simulations`."""
        return blocks_for(&self.data.position, simulations)

    def keep_only(self, move_ids):
        """Drops every other move."""
        cdef MoveList kept
        kept.count = 0
        for i in range(self.moves.count):
            if self.moves.moves[i].id in move_ids:
                kept.moves[kept.count] = self.moves.moves[i]
                kept.count += 1
        self.moves = kept

    def play(self, int blocks):
        """Gives each move this many more blocks of playouts."""
        with nogil:
            for _ in range(blocks):
                self.play_one_block()

    def win_shares(self, move_id):
        """Returns each seat's mean win share after a move."""
        cdef int index = self.index_of(move_id)
        return mean_win_shares(&self.sums.tallies[index], self.data.position.players)

    def mean_squared_difference(self, move_id, other_id):
        """Returns the mean square of the difference between two moves' results for the mover."""
        cdef double whole_win = WHOLE_WIN
        squares = self.sums.squared_differences[self.index_of(move_id)][self.index_of(other_id)]
        return squares / (whole_win * whole_win * self.playouts)

    cdef int index_of(self, int move_id) except -1:
        """Returns a move's index in `sums`, where only the moves that are kept are up to date."""
        for i in range(self.moves.count):
            if self.moves.moves[i].id == move_id:
                return move_id
        raise ValueError(f"move {move_id} is illegal, or was dropped")

    cdef void play_one_block(self) noexcept nogil:
        cdef Outcomes outcomes[MOVE_IDS]
        cdef int i, j, game, move_id, difference, squares
        cdef int seat = mover(&self.data.position)
        for i in range(self.moves.count):
            move_id = self.moves.moves[i].id
            play_next_block(
                &self.context, &self.moves.moves[i], &self.sums.tallies[move_id], &outcomes[i]
            )
            for j in range(i):
                squares = 0
                for game in range(<int>BLOCK_SIZE):
                    difference = (
                        outcomes[i].win_shares[seat][game] - outcomes[j].win_shares[seat][game]
                    )
                    squares += difference * difference
                self.sums.squared_differences[move_id][self.moves.moves[j].id] += squares
                self.sums.squared_differences[self.moves.moves[j].id][move_id] += squares
        self.playouts += BLOCK_SIZE
