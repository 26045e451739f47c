"""Simulates feeling a card, and works out which codes fit what was felt.

A person feels the four corners of a card and guesses their radii. A program gets a reading for
each corner instead: the true radius in millimetres, plus normally distributed noise. Touching
again gives the mean of more readings, which is more accurate.

Bayes' rule gives the probability of each code from the readings. The four radii are taken to be
equally likely and the corners to be independent, so that probability is a product over the corners.
"""

from libc.math cimport M_PI, cos, exp, log, sqrt

from hanakado._rules.random cimport SEARCH, TOUCH, Stream, next_bits, open_stream, shuffle
from hanakado._input.read cimport invalid, read_list, read_within
from hanakado.detective._rules.play cimport may_look
from hanakado.detective._rules.position cimport (
    CODE_COUNT, CORNERS, ROUNDS, Code, corner_of, rounds_done
)

from heapq import nlargest

from hanakado.detective._facts import FACTS, RADII, Feeling

cdef enum:
    RADIUS_COUNT = 4
    SUGGESTION_COUNT = 10

cdef double[RADIUS_COUNT] RADII_MM = RADII
# These are the standard deviations of one reading, in millimetres.
cdef double SIGMA_BY_TOUCH_ALONE = 1.0
cdef double SIGMA_WITH_SIGHT = 0.5


cdef double random_uniform(Stream* stream) noexcept nogil:
    """Returns a number above 0 and at most 1, so that its logarithm is finite."""
    # A double holds 53 bits exactly, and the divisor is 2^53.
    return ((next_bits(stream) >> 11) + 1) / 9007199254740992.0


cdef double random_normal(Stream* stream) noexcept nogil:
    """Returns a number from the standard normal distribution, by the Box-Muller transform."""
    cdef double length = sqrt(-2 * log(random_uniform(stream)))
    return length * cos(2 * M_PI * random_uniform(stream))


cdef feel_card(const Position* position, int seat, list seeds, int touches):
    """Returns the `Feeling` that `seat` has of its present card after this many touches.

    Each touch takes the next of the `seeds`, and the last seed serves all touches that are left. So
    one more touch repeats the earlier readings and adds a new one. A referee's record depends on
    these readings, so they must never change.
    """
    cdef int round_index = rounds_done(position)
    cdef Code card = position.cards[seat][round_index]
    cdef Stream stream = 0
    cdef double sigma = SIGMA_WITH_SIGHT if may_look(position) else SIGMA_BY_TOUCH_ALONE
    cdef double[CORNERS] sums = [0, 0, 0, 0]
    cdef int touch, corner
    for touch in range(touches):
        if touch < len(seeds):
            stream = open_stream(seeds[touch], TOUCH, ROUNDS * seat + round_index)
        for corner in range(<int>CORNERS):
            sums[corner] += RADII_MM[corner_of(card, corner)] + sigma * random_normal(&stream)
    # The readings are rounded. Otherwise a player who is later shown the card could work out the
    # exact noise, and from it the state of the random number generator.
    readings = [round(sums[corner] / touches, 3) for corner in range(<int>CORNERS)]
    return Feeling(readings, sigma / sqrt(touches), touches)


cdef void write_radius_probabilities(
    double reading, double sigma, double* probabilities
) noexcept nogil:
    """Writes the probability of each radius, given the reading of one corner."""
    cdef double exponents[RADIUS_COUNT]  # The likelihood of a radius is exp(-exponent).
    cdef double error, smallest
    cdef double total = 0
    cdef int i
    for i in range(<int>RADIUS_COUNT):
        error = reading - RADII_MM[i]
        exponents[i] = error * error / (2 * sigma * sigma)
    # Likelihoods are taken relative to the greatest, so that they cannot all underflow to 0.
    smallest = min(exponents[0], exponents[1], exponents[2], exponents[3])
    for i in range(<int>RADIUS_COUNT):
        probabilities[i] = exp(smallest - exponents[i])
        total += probabilities[i]
    for i in range(<int>RADIUS_COUNT):
        probabilities[i] /= total


cdef list read_readings(readings):
    """Checks the caller's `readings`, and returns them as a list of four numbers."""
    given = read_list(readings, CORNERS, CORNERS, "", "readings")
    return [
        read_within(reading, FACTS.limits["readings"], "/readings", corner)
        for corner, reading in enumerate(given)
    ]


cdef write_corner_probabilities(readings, sigma, double[RADIUS_COUNT]* probabilities):
    """Checks the caller's arguments, and writes the probability of each radius at each corner."""
    cdef int corner
    if (readings is None) != (sigma is None):
        missing = "sigma" if sigma is None else "readings"
        raise invalid('"readings" and "sigma" go together', "", missing)
    if readings is None:
        for corner in range(<int>CORNERS):
            probabilities[corner] = [0.25, 0.25, 0.25, 0.25]
        return
    cdef list checked_readings = read_readings(readings)
    cdef double checked_sigma = read_within(sigma, FACTS.limits["sigma"], "", "sigma")
    for corner in range(<int>CORNERS):
        write_radius_probabilities(checked_readings[corner], checked_sigma, probabilities[corner])


cdef dict likeliest_codes(readings, sigma, uint64_t seed):
    """Returns the ten likeliest codes with their probabilities, the likeliest first.

    Without readings, all codes are equally likely. The seed breaks ties.
    """
    cdef double probabilities[CORNERS][RADIUS_COUNT]
    cdef Code codes[CODE_COUNT]
    cdef Stream stream = open_stream(seed, SEARCH, 0)
    cdef double probability
    cdef int i, corner
    write_corner_probabilities(readings, sigma, probabilities)

    # `nlargest` keeps equal items in their order, so shuffling first breaks the ties at random.
    for i in range(<int>CODE_COUNT):
        codes[i] = i
    shuffle(&stream, codes, CODE_COUNT, CODE_COUNT)

    probability_by_code = {}
    for i in range(<int>CODE_COUNT):
        probability = 1
        for corner in range(<int>CORNERS):
            probability *= probabilities[corner][corner_of(codes[i], corner)]
        probability_by_code[codes[i]] = probability
    likeliest = nlargest(SUGGESTION_COUNT, probability_by_code, key=probability_by_code.get)
    return {code: probability_by_code[code] for code in likeliest}
