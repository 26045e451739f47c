"""The score of a state, or of a sheet from a real table, with the reasons for its points."""

cimport cython

from hanakado._input.faults cimport Faults
from hanakado._input.read cimport MAX_COUNT, invalid, read_int, read_list, read_object, required
from hanakado._rules.scorecard cimport Scorecard as BaseScorecard, new_frozen
from hanakado.detective._facts cimport MAX_PLAYERS, Options
from hanakado.detective._forms.document cimport (
    RULEBOOK, incomplete_round, read_code, read_digits, read_player_once
)
from hanakado.detective._rules.points cimport Points, ScoredAnswer, correct_digits, count_points
from hanakado.detective._rules.position cimport CORNERS, ROUNDS, GivenAnswer, Code, rounds_done

from hanakado._errors import Situation
from hanakado._rules.scorecard import Finding
from hanakado.detective._facts import CODES, FACTS, DetectivePlayerScore, DetectiveScore

cdef frozenset ANSWER_FIELDS = frozenset({"player", "card", "guess", "correct"})


@cython.final
@cython.internal
cdef class Scorecard(BaseScorecard):
    """Detective's scorecard. The base class says what its methods return."""

    cdef Points answers  # This has only each answer's player and correct digits.
    cdef Points points
    cdef list cards_and_guesses  # For each scored answer. Either is None where it is not known.
    cdef readonly list missing_counts  # The round's number and the seat, for each null `correct`.

    def __cinit__(self):
        self.cards_and_guesses, self.missing_counts = [], []

    cdef list parts(self):
        cdef int seat
        return [
            {"tokens": self.points.tokens[seat], "perfect_bonus": self.points.perfect_bonus[seat]}
            for seat in range(self.players)
        ]

    cdef list totals_under(self, const char* options):
        cdef Points points
        cdef int seat
        self.count(options, &points)
        return [points.tokens[seat] + points.perfect_bonus[seat] for seat in range(self.players)]

    cdef build_score(self, dict fields, list players):
        cdef int seat
        for seat in range(self.players):
            players[seat]["perfects"] = self.points.perfects[seat]
        fields["players"] = [new_frozen(DetectivePlayerScore, player) for player in players]
        fields["rounds"] = self.rounds()
        return new_frozen(DetectiveScore, fields)

    def details(self):
        return [self.details_of(seat) for seat in range(self.players)]

    cdef list details_of(self, int seat):
        cdef int i, seats = self.players
        lines = [
            {"part": "tokens", "points": self.points.answers[i].points, "round": i // seats + 1}
            for i in range(len(self.cards_and_guesses))
            if self.points.answers[i].player == seat
        ]
        bonus, perfects = self.points.perfect_bonus[seat], self.points.perfects[seat]
        lines.append({"part": "perfect_bonus", "points": bonus, "count": perfects})
        return [line for line in lines if line["points"]]

    cdef list rounds(self):
        cdef int i, seats = self.players
        answers = [
            write_answer(&self.points.answers[i], card, guess)
            for i, (card, guess) in enumerate(self.cards_and_guesses)
        ]
        return [answers[first:first + seats] for first in range(0, len(answers), seats)]

    cdef list guessable_options(self):
        cdef int i
        names = ["piles"] if self.cards_and_guesses else []
        if self.points.bonus_was_tied:
            names.append("bonus_ties")
        for i in range(len(self.cards_and_guesses)):
            if self.points.answers[i].correct == CORNERS and self.points.answers[i].received:
                return [*names, "perfect_takes_leftovers"]
        return names

    cdef add_answer(self, int seat, int correct, card, guess):
        cdef ScoredAnswer* answer = &self.answers.answers[len(self.cards_and_guesses)]
        answer.player, answer.correct = seat, correct
        self.cards_and_guesses.append((card, guess))

    cdef count(self, const char* options, Points* points):
        cdef int rounds = len(self.cards_and_guesses) // self.players
        points[0] = self.answers
        count_points(<const Options*>options, self.players, rounds, points)

    cdef Scorecard counted(self, int players, bytes options):
        """Scores the answers that were added, and returns this scorecard."""
        self.rulebook, self.players, self.options = RULEBOOK, players, options
        self.is_over = len(self.cards_and_guesses) == ROUNDS * players
        self.count(options, &self.points)
        return self


cdef dict write_answer(const ScoredAnswer* answer, card, guess):
    return {
        "player": answer.player,
        "card": card,
        "guess": guess,
        "correct": answer.correct,
        "pile": answer.pile,
        "received": answer.received,
        "points": answer.points,
        "passed_on": answer.passed_on,
    }


cdef scorecard_of_state(const StateData* data):
    """Returns the scorecard of the completed rounds. No view hides those, so a view works too."""
    cdef Scorecard scorecard = Scorecard.__new__(Scorecard)
    cdef GivenAnswer answer
    cdef Code card
    cdef int ply, seats = data.position.players
    for ply in range(rounds_done(&data.position) * seats):
        answer = data.position.answers[ply]
        card = data.position.cards[answer.player][ply // seats]
        guess = None if answer.passes else CODES[answer.guess]
        scorecard.add_answer(answer.player, correct_digits(card, answer), CODES[card], guess)
    return scorecard.counted(seats, (<const char*>&data.options)[:sizeof(Options)])


cdef scorecard_of_sheet(dict sheet):
    cdef int players = read_int(required(sheet, "", "players"), 1, MAX_PLAYERS, "", "players")
    cdef Scorecard scorecard = Scorecard.__new__(Scorecard)
    cdef Faults faults = Faults.__new__(Faults)
    scorecard.warnings = []
    options, rounds = None, ()
    with faults:
        options = RULEBOOK.options.pack(sheet, players)
    with faults:
        rounds = read_list(required(sheet, "", "rounds"), 0, ROUNDS, "", "rounds")
    for index, answers in enumerate(rounds):
        with faults:
            read_round(answers, index, index == len(rounds) - 1, players, scorecard)
    faults.raise_any()
    if not rounds:
        situation = Situation(FACTS, players, "empty_sheet", {})
        scorecard.warnings.append(Finding("empty_sheet", "", situation))
    return scorecard.counted(players, options)


cdef read_round(value, int index, bint is_last, int players, Scorecard scorecard):
    """Adds a round to the scorecard. The last one may lack answers, and then does not count."""
    cdef tuple answers = read_list(value, 0, MAX_COUNT, "/rounds", index)
    cdef Faults faults = Faults.__new__(Faults)
    seats = []
    for place, answer in enumerate(answers):
        with faults:
            read_answer(answer, seats, index + 1, players, scorecard, f"/rounds/{index}/{place}")
    if len(answers) < players and not is_last:
        faults.add(incomplete_round(index + 1, len(answers), players, f"/rounds/{index}"))
    faults.raise_any()
    if len(answers) < players:
        del scorecard.cards_and_guesses[index * players:]
        values = {"round": index + 1, "count": len(answers), "most": players}
        situation = Situation(FACTS, players, "round_under_way", values)
        scorecard.warnings.append(Finding("incomplete_round", f"/rounds/{index}", situation))


cdef read_answer(value, list seats, int number, int players, Scorecard scorecard, str pointer):
    """Adds an answer of round `number` to the scorecard. No seat gets two, so there is room."""
    cdef Faults faults = Faults.__new__(Faults)
    cdef dict answer = read_object(value, ANSWER_FIELDS, pointer, None, faults)
    seat, correct, card, guess = 0, None, None, None
    with faults:
        seat = read_player_once(answer, seats, players, number, pointer)
    with faults:
        correct, card, guess = read_result(answer, pointer)
    faults.raise_any()
    if correct is None:
        scorecard.missing_counts.append((number, seat))
        situation = Situation(FACTS, players, "missing_count", {"player": seat, "round": number})
        scorecard.warnings.append(Finding("missing_count", f"{pointer}/correct", situation))
    scorecard.add_answer(seat, correct or 0, card, guess)


cdef tuple read_result(dict answer, str pointer):
    """Returns the number of correct digits, the card and the guess, or None for each not given."""
    has_codes = answer.get("card") is not None or answer.get("guess") is not None
    correct = answer.get("correct")
    has_both = has_codes and correct is not None
    has_neither = not has_codes and "correct" not in answer
    if has_both or has_neither:
        raise invalid('give either "card" with "guess", or "correct"', pointer, None)
    if not has_codes:
        correct = None if correct is None else read_int(correct, 0, CORNERS, pointer, "correct")
        return correct, None, None
    cdef Faults faults = Faults.__new__(Faults)
    card = guess = None
    with faults:
        card = CODES[read_code(required(answer, pointer, "card"), pointer, "card")]
    with faults:
        guess = read_digits(required(answer, pointer, "guess"), pointer, "guess")
    faults.raise_any()
    # They are compared as text, because people write digits that no code has.
    return sum([digit == written for digit, written in zip(card, guess)]), card, guess
