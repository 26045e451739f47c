"""Reads a move as a caller has stated it."""

from hanakado._input.read cimport MAX_COUNT, NOBODY, UNSTATED, check_last_move, invalid, read_int
from hanakado.detective._forms.document cimport code_of, read_digits, read_pass
from hanakado.detective._rules.play cimport PASS, current_round, guess_is_hidden
from hanakado.detective._rules.position cimport GivenAnswer

from hanakado.detective._facts import CODES


cdef read_move(const StateData* data, ParsedMove move):
    """Reads a move's dict, and sets `move.id` to a code's id, PASS or NO_SUCH_CODE."""
    cdef int guess = move.id
    if read_pass(move.fields, move.pointer):
        guess = PASS
    elif move.fields.get("guess") is not None:
        guess = code_of(read_digits(move.fields["guess"], move.pointer, "guess"))
    elif move.id == UNSTATED:
        raise invalid('needs "id", "guess" or "pass"', move.pointer, None)
    if move.id != UNSTATED and move.id != guess:
        detail = f"move {move.id} is {CODES[move.id]}, but the guess beside it differs"
        raise invalid(detail, move.pointer, "id")
    move.id = guess
    if "round" in move.fields:
        move.is_stale = read_round(move) != current_round(&data.position)


cdef int read_round(ParsedMove move) except -1:
    return read_int(move.fields["round"], 0, MAX_COUNT, move.pointer, "round")


cdef tuple mark_last_move(const StateData* data, ParsedMove move):
    """Checks that the move is the last answer, and returns that answer's player and round."""
    cdef int ply = data.position.ply - 1, round_number = ply // data.position.players + 1
    cdef GivenAnswer last = data.position.answers[ply]
    cdef dict fields = move.fields or {}
    cdef str pointer = move.pointer
    if move.player != NOBODY:
        check_last_move(move.player, last.player, pointer, "player")
    if "round" in fields:
        check_last_move(read_round(move), round_number, pointer, "round")
    check_last_move(read_pass(fields, pointer), bool(last.passes), pointer, "pass")
    guess = None if fields.get("guess") is None else read_digits(fields["guess"], pointer, "guess")
    if not guess_is_hidden(data, ply):
        if move.id != UNSTATED:
            check_last_move(move.id, last.guess, pointer, "id" if fields else None)
        if guess:
            check_last_move(guess, CODES[last.guess], pointer, "guess")
    return last.player, round_number
