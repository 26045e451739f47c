"""Moves as callers see and word them."""

cimport cython

from hanakado._read cimport MAX_COUNT, UNSTATED, invalid, read_int
from hanakado._state cimport Move as AnyMove
from hanakado.detective._forms.document cimport code_of, read_digits
from hanakado.detective._rules.play cimport current_round

from hanakado.detective._facts import CODES

cdef tuple CODE_NAMES = CODES


@cython.final
@cython.auto_pickle(False)
@cython.dataclasses.dataclass(frozen=True)
cdef class Move(AnyMove):
    """A player's answer: the code `guess`, whose number is `id`."""

    id: object
    player: object
    round: object
    guess: object

    def to_dict(self):
        return {"id": self.id, "player": self.player, "round": self.round, "guess": self.guess}

    def __str__(self):
        return f"player {self.player} answers {self.guess}"


cdef write_move(const Position* position, int seat, Code guess):
    cdef Move move = Move.__new__(Move)
    move.id = guess
    move.player = seat
    move.round = current_round(position)
    move.guess = CODE_NAMES[guess]
    return move


cdef read_words(int move_id, dict move, Intent* intent, str at):
    """Completes an intent from what stands beside the id, or in its place."""
    if "guess" in move:
        intent.guess = code_of(read_digits(move["guess"], at, "guess"))
    elif move_id == UNSTATED:
        raise invalid('needs "id" or "guess"', at, None)
    if move_id != UNSTATED and move_id != intent.guess:
        detail = f"move {move_id} is {CODE_NAMES[move_id]}, but the guess beside it differs"
        raise invalid(detail, at, "id")
    if "round" in move:
        intent.round = read_int(move["round"], 0, MAX_COUNT, at, "round")
