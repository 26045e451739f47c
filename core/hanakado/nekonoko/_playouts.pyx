"""Uniformly random games to the end."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint32_t, uint64_t

from hanakado._random cimport PLAYOUT, Stream, draw, open_stream, scaled
from hanakado._read cimport read_int, read_seed
from hanakado.nekonoko._position cimport MAX_PLAYERS, NOT_ROLLED, ROLLS, Position
from hanakado.nekonoko._rules cimport Choices, choices, mover, play, turns_left
from hanakado.nekonoko._scoring cimport WHOLE_WIN, Outcome, settle

from concurrent.futures import ThreadPoolExecutor

from hanakado.nekonoko._facts import Playouts

MAX_GAMES = 10**10
MAX_THREADS = 256
cdef long long SLICE = 100_000  # games between looks at Ctrl-C


cdef inline void play_out(const Game* game, Stream stream, Outcome* outcome) noexcept nogil:
    cdef Position position = game.position
    cdef const Choices* legal
    cdef uint64_t bits
    cdef int roll, seat = mover(&position)
    for _ in range(turns_left(&position)):
        bits = draw(&stream)
        roll = scaled(bits >> 32, ROLLS) if position.roll == NOT_ROLLED else position.roll
        legal = choices(&game.rules, position.cat, roll)
        play(&game.rules, &position, seat, legal.steps[scaled(<uint32_t>bits, legal.count)])
        seat = 0 if seat + 1 == position.players else seat + 1
    settle(&game.rules, &position, outcome)


@cython.final
@cython.internal
@cython.auto_pickle(False)
cdef class Job:
    """Every game has its own stream, and the sums are integers, so threads cannot change them."""

    cdef Game game
    cdef uint64_t seed
    cdef long long totals[MAX_PLAYERS]
    cdef long long win_shares[MAX_PLAYERS]

    def play_slice(self, long long first, long long end):
        cdef long long[MAX_PLAYERS] totals = [0, 0, 0, 0], win_shares = [0, 0, 0, 0]
        cdef Outcome outcome
        cdef long long number
        cdef int seat
        with nogil:
            for number in range(first, end):
                play_out(&self.game, open_stream(self.seed, PLAYOUT, number), &outcome)
                for seat in range(self.game.position.players):
                    totals[seat] += outcome.total[seat]
                    win_shares[seat] += outcome.win_share[seat]
        for seat in range(<int>MAX_PLAYERS):  # under the GIL again, so one thread at a time
            self.totals[seat] += totals[seat]
            self.win_shares[seat] += win_shares[seat]
        PyErr_CheckSignals()


cdef run_playouts(const Game* game, games, seed, threads):
    games = read_int(games, 1, MAX_GAMES, "", "games")
    threads = read_int(threads, 1, MAX_THREADS, "", "threads")
    cdef Job job = Job()
    job.game, job.seed = game[0], read_seed(seed)
    size = min(SLICE, -(-games // threads))
    firsts = range(0, games, size)
    ends = [*firsts[1:], games]
    if threads == 1:
        list(map(job.play_slice, firsts, ends))
    else:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(job.play_slice, firsts, ends))
    seats = range(game.position.players)
    return Playouts(
        [job.totals[seat] / games for seat in seats],
        [job.win_shares[seat] / (WHOLE_WIN * games) for seat in seats],
    )
