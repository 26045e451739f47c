# Generated from _facts.py by `make facts`. Do not edit it.

from libc.stdint cimport uint8_t

# A table starts with a 0, so that a count is its index.
cdef packed struct Options:
    uint8_t same_color_points[6]
    uint8_t variety_points[6]
    uint8_t board_scoring
    uint8_t majority_points
    uint8_t group_points[9]
    uint8_t lost_kitten_points
    uint8_t bare_cell
    uint8_t corner_jump
    uint8_t hidden_holdings

cdef enum:
    MAX_PLAYERS = 4
    MOVE_IDS = 8

cdef enum Reason:
    GAME_OVER
    STALE_MOVE
    NOT_YOUR_TURN
    DICE_NOT_ROLLED
    DICE_MISMATCH
    JUMP_NEEDS_SIX
    CORNER_NOT_ALLOWED
    UNREACHABLE_TARGET
    AMBIGUOUS_MOVE
    MOVE_MISMATCH
    LEGAL

cdef enum Color:
    RED
    BLUE
    YELLOW
    GREEN
    PURPLE

cdef enum Die:
    D4
    D6

cdef enum Path:
    CW
    CCW
    NW
    NE
    SE
    SW

cdef enum Effect:
    PICK
    CAPTURE
    PLACE
    SET_ASIDE

cdef enum Cause:
    OWN_KITTEN
    OFF_FIELD
    BARE_CELL

cdef enum Part:
    SAME_COLOR
    VARIETY
    BOARD
    LOST_KITTENS

cdef enum BoardScoring:
    BOARD_SCORING_GROUP_MAJORITY
    BOARD_SCORING_LINE_MAJORITY
    BOARD_SCORING_EACH_GROUP
    BOARD_SCORING_BEST_GROUP
    BOARD_SCORING_EACH_RUN
    BOARD_SCORING_CHOICES

cdef enum BareCell:
    BARE_CELL_PLACE
    BARE_CELL_SET_ASIDE
    BARE_CELL_CHOICES

cdef enum CornerJump:
    CORNER_JUMP_OTHER
    CORNER_JUMP_ANY
    CORNER_JUMP_ADJACENT
    CORNER_JUMP_CHOICES
