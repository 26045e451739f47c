"""Legal moves straight to JSON, for batches. A test holds this to `Move.to_dict`."""

from libc.string cimport memcpy

from hanakado.nekonoko._facts cimport MAX_PLAYERS, MOVE_IDS
from hanakado.nekonoko._move cimport ALL_DICE, TARGETS
from hanakado.nekonoko._rules.play cimport LegalMove, die_of, effect, mover, path_of
from hanakado.nekonoko._rules.position cimport SPACES, Position

from json import dumps

from hanakado.nekonoko._facts import FACTS

cdef enum:
    LONGEST_MOVE = 128


def pieces(template, values):
    return tuple([(template % dumps(value, separators=(",", ":"))).encode() for value in values])


cdef tuple IDS = pieces('{"id":%s', range(<int>MOVE_IDS))
cdef tuple PLAYERS = pieces(',"player":%s', range(<int>MAX_PLAYERS))
cdef tuple PLIES = pieces(',"ply":%s', range(FACTS.longest_log))
cdef tuple ROLLED = pieces(',"dice":%s', [dice._asdict() for dice in ALL_DICE])
cdef tuple DIES = pieces(',"die":%s', FACTS.words["die"])
cdef tuple PATHS = pieces(',"path":%s', FACTS.words["path"])
cdef tuple CATS = pieces(',"cat":%s', range(<int>SPACES))
cdef tuple CELLS_HIT = pieces(',"target":%s', TARGETS)
cdef tuple EFFECTS = pieces(',"effect":%s},', FACTS.words["effect"])


cdef inline char* put(char* end, bytes piece) noexcept:
    memcpy(end, <char*>piece, len(piece))
    return end + len(piece)


cdef bytes moves_as_json(const StateData* data, const MoveList* legal):
    cdef const Position* position = &data.position
    cdef char text[2 + MOVE_IDS * LONGEST_MOVE]
    cdef char* end = put(text, b"[")
    cdef LegalMove step
    cdef int i, seat = mover(position)
    for i in range(legal.count):
        step = legal.moves[i]
        end = put(put(put(end, IDS[step.id]), PLAYERS[seat]), PLIES[position.ply])
        end = put(end, ROLLED[position.roll])
        end = put(put(end, DIES[die_of(step.id)]), PATHS[path_of(step.id)])
        end = put(put(end, CATS[step.cat]), CELLS_HIT[step.cell])
        end = put(end, EFFECTS[effect(&data.options, position, seat, step.cell)])
    end = put(end - (legal.count > 0), b"]")  # over the last comma
    return text[:end - text]
