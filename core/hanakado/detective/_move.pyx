"""Moves as callers see and word them."""

cimport cython

from hanakado._read cimport MAX_COUNT, NOBODY, UNSTATED, check_last_move, invalid, read_int
from hanakado._state cimport Move as AnyMove
from hanakado.detective._forms.document cimport code_of, read_digits, read_pass
from hanakado.detective._rules.play cimport PASS, guess_is_hidden
from hanakado.detective._rules.position cimport Answer

from hanakado.detective._facts import CODES

cdef tuple CODE_NAMES = CODES


@cython.auto_pickle(False)
@cython.dataclasses.dataclass(frozen=True)
cdef class Move(AnyMove):
    """A player's answer: the code `guess`, whose number is `id`. Both are None where hidden."""

    id: object
    player: object
    round: object
    guess: object

    def to_dict(self):
        return {"id": self.id, "player": self.player, "round": self.round, "guess": self.guess}

    @property
    def passes(self):
        return isinstance(self, Pass)

    def __str__(self):
        return f"player {self.player} answers {self.guess or 'in secret'}"


@cython.final
@cython.auto_pickle(False)
cdef class Pass(Move):
    def to_dict(self):
        return {**Move.to_dict(self), "pass": True}

    def _words(self):
        return self.to_dict()

    def __str__(self):
        return f"player {self.player} passes"


cdef write_move(int round_number, int seat, int guess):
    """A guess of NO_SUCH_CODE is a hidden one."""
    cdef Move move = Pass.__new__(Pass) if guess == PASS else Move.__new__(Move)
    move.player = seat
    move.round = round_number
    if guess >= 0:
        move.id = guess
        move.guess = CODE_NAMES[guess]
    return move


cdef read_words(int move_id, dict move, StatedMove* stated, str at):
    """Completes an stated from what stands beside the id, or in its place."""
    if read_pass(move, at):
        stated.guess = PASS
    elif move.get("guess") is not None:
        stated.guess = code_of(read_digits(move["guess"], at, "guess"))
    elif move_id == UNSTATED:
        raise invalid('needs "id", "guess" or "pass"', at, None)
    if move_id != UNSTATED and move_id != stated.guess:
        detail = f"move {move_id} is {CODE_NAMES[move_id]}, but the guess beside it differs"
        raise invalid(detail, at, "id")
    if "round" in move:
        stated.round = read_int(move["round"], 0, MAX_COUNT, at, "round")


cdef trace(const StateData* data, int move_id, int seat, dict move, str at):
    """The player and round of the last answer, which the move must be. Its guess may be hidden."""
    cdef int ply = data.position.ply - 1, number = ply // data.position.players + 1
    cdef Answer last = data.position.answers[ply]
    if seat != NOBODY:
        check_last_move(seat, last.player, at, "player")
    if "round" in move:
        check_last_move(read_int(move["round"], 0, MAX_COUNT, at, "round"), number, at, "round")
    check_last_move(read_pass(move, at), bool(last.passes), at, "pass")
    guess = None if move.get("guess") is None else read_digits(move["guess"], at, "guess")
    if not guess_is_hidden(data, ply):
        if move_id != UNSTATED:
            check_last_move(move_id, last.guess, at, "id" if move else None)
        if guess:
            check_last_move(guess, CODE_NAMES[last.guess], at, "guess")
    return last.player, number
