"""Writes legal moves straight to JSON, for batches. A test compares this with `Move.to_dict`."""

from libc.string cimport memcpy

from hanakado.nekonoko._facts cimport MAX_PLAYERS, MOVE_IDS
from hanakado.nekonoko._move cimport ALL_DICE, TARGETS
from hanakado.nekonoko._rules.play cimport LegalMove, die_of, effect, mover, path_of
from hanakado.nekonoko._rules.position cimport SPACES, Position

from json import dumps

from hanakado.nekonoko._facts import FACTS

cdef enum:
    LONGEST_MOVE = 128  # No move takes more bytes than this in JSON.


def encode_each(template, values):
    return tuple([(template % dumps(value, separators=(",", ":"))).encode() for value in values])


# These hold each field's JSON, computed in advance for every value that the field can have.
cdef tuple ID_JSON = encode_each('{"id":%s', range(<int>MOVE_IDS))
cdef tuple PLAYER_JSON = encode_each(',"player":%s', range(<int>MAX_PLAYERS))
cdef tuple PLY_JSON = encode_each(',"ply":%s', range(FACTS.longest_log))
cdef tuple DICE_JSON = encode_each(',"dice":%s', [dice._asdict() for dice in ALL_DICE])
cdef tuple DIE_JSON = encode_each(',"die":%s', FACTS.words["die"])
cdef tuple PATH_JSON = encode_each(',"path":%s', FACTS.words["path"])
cdef tuple CAT_JSON = encode_each(',"cat":%s', range(<int>SPACES))
cdef tuple TARGET_JSON = encode_each(',"target":%s', TARGETS)
cdef tuple EFFECT_JSON = encode_each(',"effect":%s},', FACTS.words["effect"])


cdef inline char* append(char* end, bytes piece) noexcept:
    memcpy(end, <char*>piece, len(piece))
    return end + len(piece)


cdef bytes moves_as_json(const StateData* data, const MoveList* legal):
    """Returns the legal moves as a JSON list. `legal` must have at least one move."""
    cdef const Position* position = &data.position
    cdef char text[2 + MOVE_IDS * LONGEST_MOVE]
    cdef char* end = append(text, b"[")
    cdef LegalMove move
    cdef int i, seat = mover(position)
    for i in range(legal.count):
        move = legal.moves[i]
        end = append(end, ID_JSON[move.id])
        end = append(end, PLAYER_JSON[seat])
        end = append(end, PLY_JSON[position.ply])
        end = append(end, DICE_JSON[position.roll])
        end = append(end, DIE_JSON[die_of(move.id)])
        end = append(end, PATH_JSON[path_of(move.id)])
        end = append(end, CAT_JSON[move.cat])
        end = append(end, TARGET_JSON[move.cell])
        end = append(end, EFFECT_JSON[effect(&data.options, position, seat, move.cell)])
    end = append(end - 1, b"]")  # This overwrites the last comma.
    return text[:end - text]
