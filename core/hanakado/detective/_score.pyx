"""The itemised score of a state, or of a sheet from a real table."""

from libc.string cimport memset

from hanakado._read cimport (
    MAX_COUNT, invalid, read_int, read_list, read_object, read_sheet, required
)
from hanakado.detective._audit cimport audit_answer, audit_round
from hanakado.detective._codec cimport read_code, read_digits
from hanakado.detective._options cimport default_options, default_rules, read_rules, write_rules
from hanakado.detective._position cimport CORNERS, MAX_PLAYERS, ROUNDS, Answer, Code, rounds_done
from hanakado.detective._rules cimport is_over, play
from hanakado.detective._scoring cimport Line, Points, correct_digits, itemize

from hanakado._answers import standings
from hanakado.detective._facts import CODES, DetectivePlayerScore, DetectiveScore

cdef frozenset SHEET_FIELDS = frozenset({"version", "rules", "players", "rounds"})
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


cdef write_score(const Game* game, Points* points, list cards_and_guesses):
    cdef int seat, i, seats = game.position.players
    itemize(&game.rules, seats, rounds_done(&game.position), points)
    finished = is_over(&game.position)
    totals = [points.tokens[seat] + points.perfect_bonus[seat] for seat in range(seats)]
    ranks, winners = standings(totals, finished)
    players = []
    for seat in range(seats):
        parts = {"tokens": points.tokens[seat], "perfect_bonus": points.perfect_bonus[seat]}
        players.append(
            DetectivePlayerScore(totals[seat], ranks[seat], parts, points.perfects[seat])
        )
    lines = [
        write_line(&points.lines[i], card, guess)
        for i, (card, guess) in enumerate(cards_and_guesses)
    ]
    rounds = [lines[first:first + seats] for first in range(0, len(lines), seats)]
    rules, defaults = write_rules(&game.rules, seats), default_options(seats)
    assumed = [name for name in open_questions(points, len(lines)) if rules[name] == defaults[name]]
    return DetectiveScore(finished, winners, assumed, rules, players, rounds)


cdef score_game(const Game* game):
    cdef Points points
    cdef Answer answer
    cdef Code card
    cdef int ply, seats = game.position.players
    memset(&points, 0, sizeof(Points))
    cards_and_guesses = []
    for ply in range(rounds_done(&game.position) * seats):
        answer = game.position.answers[ply]
        card = game.position.cards[answer.player][ply // seats]
        points.lines[ply].player = answer.player
        points.lines[ply].correct = correct_digits(card, answer.guess)
        cards_and_guesses.append((CODES[card], CODES[answer.guess]))
    return write_score(game, &points, cards_and_guesses)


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


def score_sheet(sheet):
    """Scores the complete rounds of a game at a real table."""
    cdef dict fields = read_sheet(sheet, SHEET_FIELDS)
    cdef int players = read_int(required(fields, "", "players"), 1, MAX_PLAYERS, "", "players")
    cdef Game game
    cdef Points points
    cdef Line line
    memset(&game, 0, sizeof(Game))
    memset(&points, 0, sizeof(Points))
    game.position.players = players
    game.rules = default_rules(players)
    if "rules" in fields:
        read_rules(fields["rules"], players, &game.rules)

    cards_and_guesses = []
    rounds = read_list(required(fields, "", "rounds"), 0, ROUNDS, "", "rounds")
    for number, answers in enumerate(rounds):
        for place, answer in enumerate(read_list(answers, 0, MAX_COUNT, "/rounds", number)):
            at = f"/rounds/{number}/{place}"
            cards_and_guesses.append(read_line(answer, players, &line, at))
            audit_answer(&game.position, number, line.player, at)
            points.lines[game.position.ply] = line
            play(&game.position, line.player, 0)
        audit_round(&game.position, number + 1, f"/rounds/{number}")
    return write_score(&game, &points, cards_and_guesses)
