"""Uniformly random games to the end."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint32_t, uint64_t

from hanakado._random cimport PLAYOUT, Stream, draw, open_stream, scaled
from hanakado._read cimport read_int, read_seed
from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport Choices, choices, mover, play, turns_left
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, settle
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, ROLLS, Position

from threading import Thread

from hanakado.nekonoko._facts import Playouts

MAX_GAMES = 10**10
MAX_THREADS = 256
cdef long long SLICE = 20_000  # a few milliseconds: threads end together, and Ctrl-C is prompt


cdef inline void play_out(const StateData* data, Stream stream, Outcome* outcome) noexcept nogil:
    cdef Position position = data.position
    cdef const Choices* legal
    cdef uint64_t bits
    cdef int roll, seat = mover(&position)
    for _ in range(turns_left(&position)):
        bits = draw(&stream)
        roll = scaled(bits >> 32, ROLLS) if position.roll == NOT_ROLLED else position.roll
        legal = choices(&data.options, position.cat, roll)
        play(&data.options, &position, seat, legal.steps[scaled(<uint32_t>bits, legal.count)])
        seat = 0 if seat + 1 == position.players else seat + 1
    settle(&data.options, &position, outcome)


@cython.final
@cython.internal
@cython.auto_pickle(False)
cdef class Job:
    """Every game has its own stream, and the sums are integers, so threads cannot change them."""

    cdef StateData data
    cdef uint64_t seed
    cdef long long games
    cdef long long taken
    cdef long long totals[MAX_PLAYERS]
    cdef long long win_shares[MAX_PLAYERS]

    def work(self):
        """Takes slices of the games until none is left. The GIL guards the job's fields."""
        cdef long long[MAX_PLAYERS] totals = [0, 0, 0, 0], win_shares = [0, 0, 0, 0]
        cdef long long first, end, number
        cdef Outcome outcome
        cdef int seat
        while self.taken < self.games:
            first = self.taken
            end = self.taken = min(first + SLICE, self.games)
            with nogil:
                for number in range(first, end):
                    play_out(&self.data, open_stream(self.seed, PLAYOUT, number), &outcome)
                    for seat in range(self.data.position.players):
                        totals[seat] += outcome.total[seat]
                        win_shares[seat] += outcome.win_share[seat]
            PyErr_CheckSignals()
        for seat in range(<int>MAX_PLAYERS):
            self.totals[seat] += totals[seat]
            self.win_shares[seat] += win_shares[seat]


cdef run_playouts(const StateData* data, games, seed, threads):
    cdef Job job = Job()
    job.data, job.seed = data[0], read_seed(seed)
    job.games = read_int(games, 1, MAX_GAMES, "", "games")
    threads = read_int(threads, 1, MAX_THREADS, "", "threads")
    helpers = [Thread(target=job.work) for _ in range(threads - 1)]
    try:
        for helper in helpers:
            helper.start()
        job.work()
    finally:
        job.taken = job.games  # so that Ctrl-C stops the helpers too
    for helper in helpers:
        helper.join()
    seats = range(data.position.players)
    return Playouts(
        [<double>job.totals[seat] / job.games for seat in seats],
        [<double>job.win_shares[seat] / (WHOLE_WIN * job.games) for seat in seats],
    )
