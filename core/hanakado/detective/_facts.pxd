# Generated from _facts.py by `make facts`. Do not edit it.

from libc.stdint cimport uint8_t

# A table starts with a 0, so that a count is its index.
cdef packed struct Options:
    uint8_t piles[6]
    uint8_t perfect_bonus
    uint8_t bonus_ties
    uint8_t perfect_takes_leftovers

cdef enum:
    MAX_PLAYERS = 5
    MOVE_IDS = 256

cdef enum Reason:
    GAME_OVER
    STALE_MOVE
    ALREADY_ANSWERED
    UNKNOWN_RADIUS
    LEGAL

cdef enum BonusTies:
    BONUS_TIES_ALL
    BONUS_TIES_NONE
    BONUS_TIES_CHOICES
