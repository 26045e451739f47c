"""Writes legal moves straight to JSON, for batches. A test compares this with `Move.to_dict`."""

from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._move cimport build_full_move
from hanakado.nekonoko._rules.play cimport LegalMove, effect, mover
from hanakado.nekonoko._rules.position cimport ROLLS, SPACES, Position

from json import dumps

from hanakado.nekonoko._facts import FACTS

cdef int EFFECTS = len(FACTS.words["effect"])
# The cat's space, the roll, the id and the effect decide all of a move but its player and its ply.
# For each such move that has been seen, this has the JSON before and after those two fields.
cdef list KNOWN_MOVES = [None] * (SPACES * ROLLS * MOVE_IDS * EFFECTS)


cdef tuple json_around(str turn, const StateData* data, LegalMove legal):
    cdef const Position* position = &data.position
    cdef int index = (position.cat * ROLLS + position.roll) * MOVE_IDS + legal.id
    index = index * EFFECTS + effect(&data.options, position, mover(position), legal.cell)
    if KNOWN_MOVES[index] is None:
        text = dumps(build_full_move(data, legal).to_dict(), separators=(",", ":"))
        KNOWN_MOVES[index] = tuple(text.split(turn))
    return KNOWN_MOVES[index]


cdef bytes moves_as_json(const StateData* data, const MoveList* legal):
    """Returns the legal moves as a JSON list."""
    cdef str turn = f'"player":{mover(&data.position)},"ply":{data.position.ply},'
    moves = [turn.join(json_around(turn, data, legal.moves[i])) for i in range(legal.count)]
    return f"[{','.join(moves)}]".encode()
