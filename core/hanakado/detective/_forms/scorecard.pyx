"""The itemised score of a state, or of a sheet from a real table."""

from libc.string cimport memset

from hanakado._read cimport (
    MAX_COUNT, invalid, read_int, read_list, read_object, read_sheet, required
)
from hanakado.detective._facts cimport MAX_PLAYERS
from hanakado.detective._forms.document cimport (
    RULEBOOK, audit_answer, audit_round, read_code, read_digits
)
from hanakado.detective._rules.play cimport is_over, play
from hanakado.detective._rules.points cimport Line, Points, correct_digits, itemize
from hanakado.detective._rules.position cimport (
    CORNERS, MAX_ANSWERS, ROUNDS, Answer, Code, rounds_done
)

from hanakado._answers import standings, with_details
from hanakado._include import read_include
from hanakado.detective._facts import CODES, DetectivePlayerScore, DetectiveScore

cdef frozenset ANSWER_FIELDS = frozenset({"player", "card", "guess", "correct"})


cdef list open_questions(const Points* points, int lines):
    """The options with an assumed default that these points depend on."""
    cdef int i
    names = ["piles"] if lines else []
    if points.bonus_was_tied:
        names.append("bonus_ties")
    for i in range(lines):
        if points.lines[i].correct == CORNERS and points.lines[i].received:
            return [*names, "perfect_takes_leftovers"]
    return names


cdef dict write_line(const Line* line, card, guess):
    return {
        "player": line.player,
        "card": card,
        "guess": guess,
        "correct": line.correct,
        "pile": line.pile,
        "received": line.received,
        "points": line.points,
        "passed_on": line.passed_on,
    }


cdef list write_details(const Points* points, int seats, int seat):
    lines = [
        {"part": "tokens", "points": points.lines[ply].points, "round": ply // seats + 1}
        for ply in range(<int>MAX_ANSWERS)
        if points.lines[ply].player == seat
    ]
    bonus, perfects = points.perfect_bonus[seat], points.perfects[seat]
    lines.append({"part": "perfect_bonus", "points": bonus, "count": perfects})
    return [line for line in lines if line["points"]]


cdef write_score(const StateData* data, Points* points, list cards_and_guesses, bint details):
    cdef int seat, i, seats = data.position.players
    itemize(&data.options, seats, rounds_done(&data.position), points)
    finished = is_over(&data.position)
    parts = [
        {"tokens": points.tokens[i], "perfect_bonus": points.perfect_bonus[i]} for i in range(seats)
    ]
    players, winners = standings(parts, finished)
    for seat, player in enumerate(players):
        perfects = points.perfects[seat]
        players[seat] = DetectivePlayerScore(player.total, player.rank, player.parts, perfects)
        if details:
            with_details(players[seat], write_details(points, seats, seat))
    lines = [
        write_line(&points.lines[i], card, guess)
        for i, (card, guess) in enumerate(cards_and_guesses)
    ]
    rounds = [lines[first:first + seats] for first in range(0, len(lines), seats)]
    rules = RULEBOOK.write_options(&data.options, seats)
    assumed = RULEBOOK.assumed(open_questions(points, len(lines)), rules, seats)
    return DetectiveScore(finished, winners, assumed, rules, players, rounds)


cdef score_state(const StateData* data, bint details):
    cdef Points points
    cdef Answer answer
    cdef Code card
    cdef int ply, seats = data.position.players
    memset(&points, 0, sizeof(Points))
    cards_and_guesses = []
    for ply in range(rounds_done(&data.position) * seats):
        answer = data.position.answers[ply]
        card = data.position.cards[answer.player][ply // seats]
        points.lines[ply].player = answer.player
        points.lines[ply].correct = correct_digits(card, answer)
        cards_and_guesses.append((CODES[card], None if answer.passes else CODES[answer.guess]))
    return write_score(data, &points, cards_and_guesses, details)


cdef tuple read_line(value, int players, Line* line, str at):
    """Returns the card and the guess, where the sheet has them."""
    cdef dict answer = read_object(value, ANSWER_FIELDS, at, None)
    line.player = read_int(required(answer, at, "player"), 0, players - 1, at, "player")
    if ("correct" in answer) == ("card" in answer or "guess" in answer):
        raise invalid('give either "card" with "guess", or "correct"', at, None)
    if "correct" in answer:
        line.correct = read_int(answer["correct"], 0, CORNERS, at, "correct")
        return None, None
    # Compared as text, since people write digits that no code has.
    card = CODES[read_code(required(answer, at, "card"), at, "card")]
    guess = read_digits(required(answer, at, "guess"), at, "guess")
    line.correct = sum([digit == written for digit, written in zip(card, guess)])
    return card, guess


def score_sheet(sheet, **asked):
    """Scores the complete rounds of a game at a real table."""
    cdef dict fields = read_sheet(sheet, ("players", "rounds"), RULEBOOK.id, asked)
    cdef bint details = "details" in read_include(fields.get("include"), "score-sheet")
    cdef int players = read_int(required(fields, "", "players"), 1, MAX_PLAYERS, "", "players")
    cdef StateData data
    cdef Points points
    cdef Line line
    memset(&data, 0, sizeof(StateData))
    memset(&points, 0, sizeof(Points))
    data.position.players = players
    RULEBOOK.read_options(fields, players, &data.options)

    cards_and_guesses = []
    rounds = read_list(required(fields, "", "rounds"), 0, ROUNDS, "", "rounds")
    for number, answers in enumerate(rounds):
        for place, answer in enumerate(read_list(answers, 0, MAX_COUNT, "/rounds", number)):
            at = f"/rounds/{number}/{place}"
            cards_and_guesses.append(read_line(answer, players, &line, at))
            audit_answer(&data.position, number, line.player, at)
            points.lines[data.position.ply] = line
            play(&data.position, line.player, 0)
        audit_round(&data.position, number + 1, f"/rounds/{number}")
    return write_score(&data, &points, cards_and_guesses, details)
