"""Four Corner Detective's points."""

from hanakado.detective._position cimport ALL_TIED, CORNERS, corner_of


cdef int correct_digits(Code card, Code guess) noexcept nogil:
    cdef int corner, correct = 0
    for corner in range(<int>CORNERS):
        correct += corner_of(card, corner) == corner_of(guess, corner)
    return correct


cdef void score_round(const Rules* rules, int players, Line* lines) noexcept nogil:
    cdef int place, leftovers = 0
    cdef Line* line
    for place in range(players):
        line = &lines[place]
        line.pile = rules.piles[place]
        line.received = leftovers
        if line.correct < CORNERS:
            line.points = min(line.correct, line.pile + line.received)
        else:
            line.points = line.pile + (line.received if rules.perfect_takes_leftovers else 0)
        leftovers = line.passed_on = line.pile + line.received - line.points


cdef void award_bonus(const Rules* rules, int players, Points* points) noexcept nogil:
    cdef int seat, leaders = 0, most = 1  # nobody leads with none
    for seat in range(players):
        most = max(most, points.perfects[seat])
    for seat in range(players):
        leaders += points.perfects[seat] == most
    points.bonus_was_tied = leaders > 1
    for seat in range(players):
        if points.perfects[seat] == most and (leaders == 1 or rules.bonus_ties == ALL_TIED):
            points.perfect_bonus[seat] = rules.perfect_bonus


cdef void itemize(const Rules* rules, int players, int rounds, Points* points) noexcept nogil:
    """Completes `points`, which is all 0 but for each line's `player` and `correct`."""
    cdef int i
    cdef Line* line
    for i in range(rounds):
        score_round(rules, players, &points.lines[i * players])
    for i in range(rounds * players):
        line = &points.lines[i]
        points.tokens[line.player] += line.points
        points.perfects[line.player] += line.correct == CORNERS
    award_bonus(rules, players, points)
