"""Plays many uniformly random games from one state, on one or more threads.

The games are numbered, and threads take them in chunks. A game's rolls and moves depend only on the
seed and its number, and the results are added up as integers. So the answer does not depend on the
number of threads, or on which thread played which game.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from hanakado._rules.random cimport PLAYOUT, Stream, next_bits, open_stream
from hanakado._input.read cimport FULL_STATE, read_int, read_seed
from hanakado.nekonoko._analysis.simd_games cimport (
    Block, fraction_part, play_block, random_roll_and_fraction, whole_part
)
from hanakado.nekonoko._analysis.simd_rules cimport (
    BLOCK_SIZE, Outcomes, PerGame, Positions, set_position, setting_of
)
from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._forms.document cimport read_whole_state
from hanakado.nekonoko._rules.play cimport MoveList, mover, moves_for, play, turns_left
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, Position

from threading import Thread

from hanakado.nekonoko._facts import Playouts

MAX_GAMES = 10**10
MAX_THREADS = 256

# A chunk takes a few milliseconds. Signals are checked between chunks, so Ctrl-C acts promptly.
cdef long long GAMES_PER_CHUNK = 1024 * BLOCK_SIZE

# The results of many games, added up by seat.
cdef struct ResultSums:
    long long totals[MAX_PLAYERS]
    long long win_shares[MAX_PLAYERS]  # A game adds at most WHOLE_WIN to each.


cdef void play_chunk(
    const StateData* start, uint64_t seed, long long first, long long end, ResultSums* sums
) noexcept nogil:
    """Plays the games numbered from `first` to `end` - 1, and adds their results to `sums`.

    `first` must be a multiple of BLOCK_SIZE.
    """
    cdef Block block
    cdef Positions positions
    cdef PerGame rolls
    cdef Outcomes outcomes
    cdef int seat, game
    for game in range(<int>BLOCK_SIZE):
        set_position(&positions, game, &start.position)
        rolls[game] = start.position.roll
    memset(&block, 0, sizeof(Block))
    block.setting = setting_of(&start.options, &start.position)
    block.start = &positions
    block.ply = start.position.ply
    if start.position.roll != NOT_ROLLED:
        block.first_rolls = rolls

    while first < end:
        block.dice = open_stream(seed, PLAYOUT, first // BLOCK_SIZE)
        play_block(&block, &outcomes)
        # The last block may have more games than were asked for. Those are not counted.
        for seat in range(start.position.players):
            for game in range(min(end - first, <int>BLOCK_SIZE)):
                sums.totals[seat] += outcomes.totals[seat][game]
                sums.win_shares[seat] += outcomes.win_shares[seat][game]
        first += BLOCK_SIZE


@cython.final
@cython.internal
cdef class Job:
    """Holds what the threads of one call share. They change it only while they hold the GIL."""

    cdef StateData start
    cdef uint64_t seed
    cdef long long games
    cdef long long next_game  # The number of the first game that no thread has taken.
    cdef ResultSums sums

    def work(self):
        """Plays chunks of games until none is left, and adds their results to the job's sums."""
        cdef long long first, end
        cdef ResultSums own_sums
        cdef int seat
        memset(&own_sums, 0, sizeof(ResultSums))
        while self.next_game < self.games:
            first = self.next_game
            end = min(first + GAMES_PER_CHUNK, self.games)
            self.next_game = end
            with nogil:
                play_chunk(&self.start, self.seed, first, end, &own_sums)
            PyErr_CheckSignals()
        for seat in range(<int>MAX_PLAYERS):
            self.sums.totals[seat] += own_sums.totals[seat]
            self.sums.win_shares[seat] += own_sums.win_shares[seat]


cdef mean_results(const ResultSums* sums, long long games, int players):
    return Playouts(
        [<double>sums.totals[seat] / games for seat in range(players)],
        [<double>sums.win_shares[seat] / (WHOLE_WIN * games) for seat in range(players)],
    )


cdef run_playouts(const StateData* data, games, seed, threads):
    """Checks the caller's arguments, plays the games, and returns their `Playouts`."""
    cdef Job job = Job()
    job.start = data[0]
    job.seed = read_seed(seed)
    job.games = read_int(games, 1, MAX_GAMES, "", "games")
    thread_count = read_int(threads, 1, MAX_THREADS, "", "threads")

    # The calling thread is one of the workers.
    other_threads = [Thread(target=job.work) for _ in range(thread_count - 1)]
    try:
        for thread in other_threads:
            thread.start()
        job.work()
    finally:
        # After Ctrl-C, this leaves no games for the other threads, so they stop too.
        job.next_game = job.games
    for thread in other_threads:
        thread.join()
    return mean_results(&job.sums, job.games, data.position.players)


# The rest of this module serves the tests and the benchmarks.


cdef void play_scalar_game(const StateData* start, uint64_t key, ResultSums* sums) noexcept nogil:
    cdef Position position = start.position
    cdef const MoveList* legal
    cdef Outcome outcome
    cdef uint32_t draw, choice
    cdef int seat, roll
    while turns_left(&position):
        draw = random_roll_and_fraction(<uint32_t>key, key >> 32, position.ply)
        roll = whole_part(draw) if position.roll == NOT_ROLLED else position.roll
        legal = moves_for(&start.options, position.cat, roll)
        choice = whole_part(fraction_part(draw) * legal.count)
        play(&start.options, &position, mover(&position), legal.moves[choice])
    find_outcome(&start.options, &position, &outcome)
    for seat in range(position.players):
        sums.totals[seat] += outcome.total[seat]
        sums.win_shares[seat] += outcome.win_share[seat]


def scalar_playouts(document, games, seed):
    """Plays the same games as `playouts`, but one at a time and with the rules' own functions.

    This is the baseline against which the benchmarks measure the SIMD code. `document` is a full
    state as a dict.
    """
    cdef StateData start
    cdef ResultSums sums
    cdef Stream stream = 0
    cdef uint64_t checked_seed = read_seed(seed)
    cdef long long game
    cdef long long game_count = read_int(games, 1, MAX_GAMES, "", "games")
    memset(&sums, 0, sizeof(ResultSums))
    read_whole_state(document, &start)
    if start.viewer != FULL_STATE:
        raise ValueError("needs a full state, not a view")
    for game in range(game_count):
        if game % BLOCK_SIZE == 0:
            PyErr_CheckSignals()
            stream = open_stream(checked_seed, PLAYOUT, game // BLOCK_SIZE)
        play_scalar_game(&start, next_bits(&stream), &sums)
    return mean_results(&sums, game_count, start.position.players)
