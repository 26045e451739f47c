"""Uniformly random games to the end."""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t
from libc.string cimport memset

from hanakado._read cimport read_int, read_seed
from hanakado.nekonoko._analysis.lanes cimport Sums, play_games, widest_instructions
from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.points cimport WHOLE_WIN

from threading import Thread

from hanakado.nekonoko._facts import Playouts

MAX_GAMES = 10**10
MAX_THREADS = 256
cdef long long SLICE = 2**16  # whole blocks: a few milliseconds, so that Ctrl-C is prompt
cdef int width = widest_instructions()


def limit_width(int most):
    """For tests and benchmarks. Gives the width of the instructions that are now used."""
    global width
    width = min(most, widest_instructions())
    return width


@cython.final
@cython.internal
@cython.auto_pickle(False)
cdef class Job:
    """Every game has its own chance, and the sums are integers, so threads cannot change them."""

    cdef StateData data
    cdef uint64_t seed
    cdef long long games
    cdef long long taken
    cdef Sums sums

    def work(self):
        """Takes slices of the games until none is left. The GIL guards the job's fields."""
        cdef long long first, end
        cdef Sums sums
        cdef int seat
        memset(&sums, 0, sizeof(Sums))
        while self.taken < self.games:
            first = self.taken
            end = self.taken = min(first + SLICE, self.games)
            with nogil:
                play_games(&self.data, self.seed, first, end, width, &sums)
            PyErr_CheckSignals()
        for seat in range(<int>MAX_PLAYERS):
            self.sums.totals[seat] += sums.totals[seat]
            self.sums.win_shares[seat] += sums.win_shares[seat]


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
        [<double>job.sums.totals[seat] / job.games for seat in seats],
        [<double>job.sums.win_shares[seat] / (WHOLE_WIN * job.games) for seat in seats],
    )
