# These functions count Detective's points.

from hanakado.detective._facts cimport BONUS_TIES_ALL, MAX_PLAYERS, Options
from hanakado.detective._rules.position cimport CORNERS, MAX_ANSWERS, GivenAnswer, Code, corner_of

# How one answer is scored. The caller sets `player` and `correct`, and `count_points` the rest.
cdef struct ScoredAnswer:
    int player
    int correct  # The number of correct digits. An answer with all four is called perfect.
    int pile  # The tokens in the pile that the player took.
    int received  # The tokens that were left over from the answer before.
    int points
    int passed_on  # The tokens that are left over for the next answer.

cdef struct Points:
    ScoredAnswer answers[MAX_ANSWERS]
    int tokens[MAX_PLAYERS]
    int perfects[MAX_PLAYERS]
    int perfect_bonus[MAX_PLAYERS]
    bint bonus_was_tied


cdef inline int correct_digits(Code card, GivenAnswer answer) noexcept nogil:
    cdef int corner, correct = 0
    for corner in range(<int>CORNERS):
        correct += corner_of(card, corner) == corner_of(answer.guess, corner)
    return 0 if answer.passes else correct


cdef inline void score_round(
    const Options* options, int players, ScoredAnswer* answers
) noexcept nogil:
    """Scores one round's answers, which are in the order in which they were given."""
    cdef int place, leftovers = 0
    cdef ScoredAnswer* answer
    for place in range(players):
        answer = &answers[place]
        answer.pile = options.piles[1 + place]
        answer.received = leftovers
        if answer.correct < CORNERS:
            answer.points = min(answer.correct, answer.pile + answer.received)
        else:
            answer.points = answer.pile + answer.received * options.perfect_takes_leftovers
        leftovers = answer.passed_on = answer.pile + answer.received - answer.points


cdef inline void award_bonus(const Options* options, int players, Points* points) noexcept nogil:
    """Gives the bonus to the seats with the most perfect answers."""
    cdef int seat, leaders = 0, most = 1  # The bonus needs at least one perfect answer.
    for seat in range(players):
        most = max(most, points.perfects[seat])
    for seat in range(players):
        leaders += points.perfects[seat] == most
    points.bonus_was_tied = leaders > 1
    for seat in range(players):
        if points.perfects[seat] == most and (leaders == 1 or options.bonus_ties == BONUS_TIES_ALL):
            points.perfect_bonus[seat] = options.perfect_bonus


cdef inline void count_points(
    const Options* options, int players, int rounds, Points* points
) noexcept nogil:
    """Fills in `points`, which must be all 0 except for each answer's `player` and `correct`."""
    cdef int i
    cdef ScoredAnswer* answer
    for i in range(rounds):
        score_round(options, players, &points.answers[i * players])
    for i in range(rounds * players):
        answer = &points.answers[i]
        points.tokens[answer.player] += answer.points
        points.perfects[answer.player] += answer.correct == CORNERS
    award_bonus(options, players, points)
