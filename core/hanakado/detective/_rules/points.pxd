from hanakado.detective._facts cimport BONUS_TIES_ALL, MAX_PLAYERS, Options
from hanakado.detective._rules.position cimport CORNERS, MAX_ANSWERS, Answer, Code, corner_of

# One answer's line in the reckoning. `player` and `correct` go in, and the rest comes out.
cdef struct Line:
    int player
    int correct
    int pile
    int received
    int points
    int passed_on

cdef struct Points:
    Line lines[MAX_ANSWERS]
    int tokens[MAX_PLAYERS]
    int perfects[MAX_PLAYERS]
    int perfect_bonus[MAX_PLAYERS]
    bint bonus_was_tied


cdef inline int correct_digits(Code card, Answer answer) noexcept nogil:
    cdef int corner, correct = 0
    for corner in range(<int>CORNERS):
        correct += corner_of(card, corner) == corner_of(answer.guess, corner)
    return 0 if answer.passes else correct


cdef inline void score_round(const Options* options, int players, Line* lines) noexcept nogil:
    cdef int place, leftovers = 0
    cdef Line* line
    for place in range(players):
        line = &lines[place]
        line.pile = options.piles[1 + place]
        line.received = leftovers
        if line.correct < CORNERS:
            line.points = min(line.correct, line.pile + line.received)
        else:
            line.points = line.pile + (line.received if options.perfect_takes_leftovers else 0)
        leftovers = line.passed_on = line.pile + line.received - line.points


cdef inline void award_bonus(const Options* options, int players, Points* points) noexcept nogil:
    cdef int seat, leaders = 0, most = 1  # nobody leads with none
    for seat in range(players):
        most = max(most, points.perfects[seat])
    for seat in range(players):
        leaders += points.perfects[seat] == most
    points.bonus_was_tied = leaders > 1
    for seat in range(players):
        if points.perfects[seat] == most and (leaders == 1 or options.bonus_ties == BONUS_TIES_ALL):
            points.perfect_bonus[seat] = options.perfect_bonus


cdef inline void itemize(
    const Options* options, int players, int rounds, Points* points
) noexcept nogil:
    """Completes `points`, which is all 0 but for each line's `player` and `correct`."""
    cdef int i
    cdef Line* line
    for i in range(rounds):
        score_round(options, players, &points.lines[i * players])
    for i in range(rounds * players):
        line = &points.lines[i]
        points.tokens[line.player] += line.points
        points.perfects[line.player] += line.correct == CORNERS
    award_bonus(options, players, points)
