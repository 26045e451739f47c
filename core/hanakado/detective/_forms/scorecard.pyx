"""The score of a state, or of a sheet from a real table, with the reasons for its points."""

cimport cython

from hanakado._read cimport MAX_COUNT, invalid, read_int, read_list, read_object, required
from hanakado.detective._facts cimport MAX_PLAYERS
from hanakado.detective._forms.document cimport (
    RULEBOOK, audit_answer, audit_round, read_code, read_digits
)
from hanakado.detective._rules.play cimport is_over, play
from hanakado.detective._rules.points cimport Points, ScoredAnswer, correct_digits, count_points
from hanakado.detective._rules.position cimport CORNERS, ROUNDS, GivenAnswer, Code, rounds_done

from hanakado._scoring import standings
from hanakado.detective._facts import CODES, DetectivePlayerScore, DetectiveScore
from hanakado.detective._text.score import describe_score

cdef frozenset ANSWER_FIELDS = frozenset({"player", "card", "guess", "correct"})


@cython.final
@cython.internal
cdef class Scorecard:
    """Detective's `Scorecard`. hanakado/_scoring.py says what each method returns."""

    cdef StateData data
    cdef Points points
    cdef list cards_and_guesses  # For each scored answer. Either is None where it is not known.

    def __cinit__(self):
        self.cards_and_guesses = []

    def score(self):
        cdef int seat, seats = self.data.position.players
        parts = [
            {"tokens": self.points.tokens[seat], "perfect_bonus": self.points.perfect_bonus[seat]}
            for seat in range(seats)
        ]
        finished = is_over(&self.data.position)
        totals, ranks, winners = standings(parts, finished)
        perfects = [self.points.perfects[seat] for seat in range(seats)]
        players = list(map(DetectivePlayerScore, totals, ranks, parts, perfects))
        rules = RULEBOOK.write_options(&self.data.options, seats)
        assumed = RULEBOOK.at_default(self.guessable_options(), rules, seats)
        return DetectiveScore(finished, winners, assumed, rules, players, self.rounds())

    def details(self, int seat):
        cdef int i, seats = self.data.position.players
        lines = [
            {"part": "tokens", "points": self.points.answers[i].points, "round": i // seats + 1}
            for i in range(len(self.cards_and_guesses))
            if self.points.answers[i].player == seat
        ]
        bonus, perfects = self.points.perfect_bonus[seat], self.points.perfects[seat]
        lines.append({"part": "perfect_bonus", "points": bonus, "count": perfects})
        return [line for line in lines if line["points"]]

    def text(self, seat, wording):
        return describe_score(seat, self.score(), wording)

    def warnings(self, wording):
        return []  # Every sheet that is accepted could come from a real game.

    cdef list rounds(self):
        cdef int i, seats = self.data.position.players
        answers = [
            write_answer(&self.points.answers[i], card, guess)
            for i, (card, guess) in enumerate(self.cards_and_guesses)
        ]
        return [answers[first:first + seats] for first in range(0, len(answers), seats)]

    cdef list guessable_options(self):
        """Returns the options with a guessed default on which these points depend."""
        cdef int i
        names = ["piles"] if self.cards_and_guesses else []
        if self.points.bonus_was_tied:
            names.append("bonus_ties")
        for i in range(len(self.cards_and_guesses)):
            if self.points.answers[i].correct == CORNERS and self.points.answers[i].received:
                return [*names, "perfect_takes_leftovers"]
        return names

    cdef add_answer(self, int seat, int correct, card, guess):
        cdef ScoredAnswer* answer = &self.points.answers[len(self.cards_and_guesses)]
        answer.player, answer.correct = seat, correct
        self.cards_and_guesses.append((card, guess))

    cdef Scorecard counted(self):
        """Scores the answers that were added, and returns this scorecard."""
        cdef int rounds = rounds_done(&self.data.position)
        count_points(&self.data.options, self.data.position.players, rounds, &self.points)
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
    scorecard.data = data[0]
    for ply in range(rounds_done(&data.position) * seats):
        answer = data.position.answers[ply]
        card = data.position.cards[answer.player][ply // seats]
        guess = None if answer.passes else CODES[answer.guess]
        scorecard.add_answer(answer.player, correct_digits(card, answer), CODES[card], guess)
    return scorecard.counted()


cdef scorecard_of_sheet(dict sheet):
    cdef Scorecard scorecard = Scorecard.__new__(Scorecard)
    cdef int seat, players = read_int(required(sheet, "", "players"), 1, MAX_PLAYERS, "", "players")
    scorecard.data.position.players = players
    RULEBOOK.read_options(sheet, players, &scorecard.data.options)
    rounds = read_list(required(sheet, "", "rounds"), 0, ROUNDS, "", "rounds")
    for number, answers in enumerate(rounds):
        for place, value in enumerate(read_list(answers, 0, MAX_COUNT, "/rounds", number)):
            pointer = f"/rounds/{number}/{place}"
            answer = read_object(value, ANSWER_FIELDS, pointer, None)
            seat = read_int(required(answer, pointer, "player"), 0, players - 1, pointer, "player")
            correct, card, guess = read_result(answer, pointer)
            audit_answer(&scorecard.data.position, number, seat, pointer)
            scorecard.add_answer(seat, correct, card, guess)
            play(&scorecard.data.position, seat, 0)  # The audit needs to know who has answered.
        audit_round(&scorecard.data.position, number + 1, f"/rounds/{number}")
    return scorecard.counted()


cdef tuple read_result(dict answer, str pointer):
    """Returns the number of correct digits, and the card and the guess if the sheet has them."""
    has_codes = answer.get("card") is not None or answer.get("guess") is not None
    correct = answer.get("correct")
    has_both = has_codes and correct is not None
    has_neither = not has_codes and "correct" not in answer
    if has_both or has_neither:
        raise invalid('give either "card" with "guess", or "correct"', pointer, None)
    if not has_codes:  # On a sheet, a count that is null is 0.
        correct = 0 if correct is None else read_int(correct, 0, CORNERS, pointer, "correct")
        return correct, None, None
    # They are compared as text, because people write digits that no code has.
    card = CODES[read_code(required(answer, pointer, "card"), pointer, "card")]
    guess = read_digits(required(answer, pointer, "guess"), pointer, "guess")
    return sum([digit == written for digit, written in zip(card, guess)]), card, guess
