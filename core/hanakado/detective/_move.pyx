"""Moves as callers see and word them."""

cimport cython

from hanakado._read cimport (
    MAX_COUNT, NOBODY, invalid, read_int, read_mover, read_object, read_optional_seat
)
from hanakado.detective._codec cimport code_of, read_digits
from hanakado.detective._position cimport CODE_COUNT
from hanakado.detective._rules cimport (
    ALREADY_ANSWERED, GAME_OVER, STALE_MOVE, UNSTATED, current_round, first_to_answer
)

from hanakado._errors import IllegalMove
from hanakado.detective._facts import CODES, REASONS

cdef tuple CODE_NAMES = CODES
cdef frozenset MOVE_FIELDS = frozenset({"id", "player", "round", "guess"})


@cython.final
@cython.auto_pickle(False)
@cython.dataclasses.dataclass(frozen=True)
cdef class Move:
    """A player's answer: the code `guess`, whose number is `id`."""

    id: object
    player: object
    round: object
    guess: object

    def to_dict(self):
        return {"id": self.id, "player": self.player, "round": self.round, "guess": self.guess}

    def __reduce__(self):
        return Move, tuple([getattr(self, name) for name in Move.__dataclass_fields__])

    def __str__(self):
        return f"player {self.player} answers {self.guess}"


cdef write_move(const Position* position, int seat, Code guess):
    cdef Move move = Move.__new__(Move)
    move.id = guess
    move.player = seat
    move.round = current_round(position)
    move.guess = CODE_NAMES[guess]
    return move


cdef int read_guess(dict move, str at) except -2:
    if "id" not in move:
        if "guess" not in move:
            raise invalid('needs "id" or "guess"', at, None)
        return code_of(read_digits(move["guess"], at, "guess"))
    cdef int code = read_int(move["id"], 0, CODE_COUNT - 1, at, "id")
    if "guess" in move and code_of(read_digits(move["guess"], at, "guess")) != code:
        detail = f"move {code} is {CODE_NAMES[code]}, but the guess beside it differs"
        raise invalid(detail, at, "id")
    return code


cdef read_move(value, player, const Position* position, Intent* intent, str at):
    """Reads an id, a Move or a move's dict."""
    intent.round = UNSTATED
    if isinstance(value, Move):
        value = value.to_dict()
    if isinstance(value, dict):
        move = read_object(value, MOVE_FIELDS, at, None)
        intent.guess = read_guess(move, at)
        intent.player = read_mover(move, player, position.players, at)
        if "round" in move:
            intent.round = read_int(move["round"], 0, MAX_COUNT, at, "round")
    elif isinstance(value, str):
        raise invalid('a code is no move by itself: give it as {"guess": "3458"}', at, None)
    else:
        intent.guess = read_int(value, 0, CODE_COUNT - 1, at, None)
        intent.player = read_optional_seat(player, position.players, "")
    if intent.player == NOBODY:
        intent.player = first_to_answer(position)


cdef refusal(const Position* position, int seat, Reason reason, str at):
    if reason == GAME_OVER:
        detail = "the game is over"
    elif reason == STALE_MOVE:
        detail = f"the move is for another round: the game is in round {current_round(position)}"
    elif reason == ALREADY_ANSWERED:
        detail = f"player {seat} has already answered in round {current_round(position)}"
    else:
        detail = "a corner's radius is 3, 4, 5 or 8"
    return IllegalMove(detail, at, REASONS[reason])
