"""Detective's `Move`, which is how callers see a legal move."""

cimport cython

from hanakado._move cimport Move as BaseMove
from hanakado.detective._rules.play cimport PASS

from hanakado.detective._facts import CODES

cdef tuple CODE_NAMES = CODES


@cython.dataclasses.dataclass(frozen=True)
cdef class Move(BaseMove):
    """The answer of `player` in a `round`: the code `guess`, whose number is `id`.

    `guess` and `id` are None in a pass, and where a view hides them.
    """

    id: object
    player: object
    round: object
    guess: object

    @property
    def passes(self):
        """Whether this is a pass. In JSON that field is `pass`, which Python reserves."""
        return isinstance(self, Pass)

    def __str__(self):
        return f"player {self.player} answers {self.guess or 'in secret'}"


@cython.final
cdef class Pass(Move):
    """A pass is the move that an app makes for a player who gives no answer."""

    def _fields(self):
        return {**Move._fields(self), "pass": True}

    def __str__(self):
        return f"player {self.player} passes"


cdef build_full_move(int round_number, int seat, int guess):
    """Returns a `Move`. `guess` is a code's id, PASS, or NO_SUCH_CODE for a hidden guess."""
    cdef Move move = Pass.__new__(Pass) if guess == PASS else Move.__new__(Move)
    move.player = seat
    move.round = round_number
    if guess >= 0:
        move.id = guess
        move.guess = CODE_NAMES[guess]
    return move
