"""Fingertips for programs: noisy readings of a card, and the codes that fit them best."""

from libc.math cimport M_PI, cos, exp, log, sqrt

from hanakado._random cimport SEARCH, TOUCH, Stream, draw, open_stream, shuffle
from hanakado._read cimport invalid, read_list, read_within
from hanakado.detective._rules.play cimport may_look
from hanakado.detective._rules.position cimport (
    CODE_COUNT, CORNERS, ROUNDS, Code, corner_of, rounds_done
)

from heapq import nlargest

from hanakado.detective._facts import FACTS, RADII, Feeling

cdef enum:
    SIZES = 4
    SUGGESTIONS = 10

cdef double[SIZES] RADIUS = RADII
cdef double NOISE_BY_TOUCH = 1.0, NOISE_WITH_SIGHT = 0.5  # in mm


cdef double uniform(Stream* stream) noexcept nogil:
    """Above 0, and at most 1."""
    return ((draw(stream) >> 11) + 1) / 9007199254740992.0


cdef double normal(Stream* stream) noexcept nogil:
    cdef double length = sqrt(-2 * log(uniform(stream)))  # Box-Muller
    return length * cos(2 * M_PI * uniform(stream))


cdef feel_card(const Position* position, int seat, uint64_t seed, int touches):
    cdef Code card = position.cards[seat][rounds_done(position)]
    cdef Stream stream = open_stream(seed, TOUCH, ROUNDS * seat + rounds_done(position))
    cdef double noise = NOISE_WITH_SIGHT if may_look(position) else NOISE_BY_TOUCH
    cdef double[CORNERS] sums = [0, 0, 0, 0]
    cdef int corner
    for _ in range(touches):
        for corner in range(<int>CORNERS):
            sums[corner] += RADIUS[corner_of(card, corner)] + noise * normal(&stream)
    # Rounded, because the full digits would give away the stream once the card is shown.
    readings = [round(sums[corner] / touches, 3) for corner in range(<int>CORNERS)]
    return Feeling(readings, noise / sqrt(touches), touches)


cdef void weigh_radii(double reading, double sigma, double* chances) noexcept nogil:
    """Bayes' rule for one corner, from equal chances."""
    cdef double misfit[SIZES]
    cdef double least, weights = 0
    cdef int size
    for size in range(<int>SIZES):
        misfit[size] = (reading - RADIUS[size]) * (reading - RADIUS[size]) / (2 * sigma * sigma)
    least = min(misfit[0], misfit[1], misfit[2], misfit[3])
    for size in range(<int>SIZES):
        chances[size] = exp(least - misfit[size])  # relative to the best, so not all underflow
        weights += chances[size]
    for size in range(<int>SIZES):
        chances[size] /= weights


cdef list read_readings(readings):
    felt = enumerate(read_list(readings, CORNERS, CORNERS, "", "readings"))
    return [read_within(mm, FACTS.limits["readings"], "/readings", corner) for corner, mm in felt]


cdef read_evidence(readings, sigma, double[SIZES]* chances):
    cdef int corner
    if (readings is None) != (sigma is None):
        missing = "sigma" if sigma is None else "readings"
        raise invalid('"readings" and "sigma" go together', "", missing)
    if readings is None:
        for corner in range(<int>CORNERS):
            chances[corner] = [0.25, 0.25, 0.25, 0.25]
        return
    cdef list felt = read_readings(readings)
    cdef double error = read_within(sigma, FACTS.limits["sigma"], "", "sigma")
    for corner in range(<int>CORNERS):
        weigh_radii(felt[corner], error, chances[corner])


cdef dict likeliest_codes(readings, sigma, uint64_t seed):
    """Maps each to its chance. Ties are broken at random."""
    cdef double chances[CORNERS][SIZES]
    cdef Code codes[CODE_COUNT]
    cdef Stream stream = open_stream(seed, SEARCH, 0)
    cdef double chance
    cdef int i, corner
    read_evidence(readings, sigma, chances)
    for i in range(<int>CODE_COUNT):
        codes[i] = i
    shuffle(&stream, codes, CODE_COUNT, CODE_COUNT)
    by_code = {}
    for i in range(<int>CODE_COUNT):
        chance = 1
        for corner in range(<int>CORNERS):
            chance *= chances[corner][corner_of(codes[i], corner)]
        by_code[codes[i]] = chance
    return {code: by_code[code] for code in nlargest(SUGGESTIONS, by_code, key=by_code.get)}
