"""Reads and writes the `rules` of a state or a sheet."""

from libc.stdint cimport uint8_t

from hanakado._read cimport read_bool, read_choice, read_int, read_list, read_object
from hanakado.nekonoko._position cimport COLORS, MAX_KITTENS

from hanakado._facts import MAX_POINTS
from hanakado.nekonoko._facts import FACTS

cdef frozenset OPTIONS = frozenset(FACTS.rules)
cdef tuple BOARD_SCORINGS = FACTS.rules["board_scoring"].choices
cdef tuple BARE_CELLS = FACTS.rules["bare_cell"].choices
cdef tuple CORNER_JUMPS = FACTS.rules["corner_jump"].choices
cdef int MOST = MAX_POINTS


cdef read_table(value, uint8_t* table, int length, str at):
    cdef tuple points = read_list(value, length, length, at, None)
    cdef int i
    for i in range(length):
        table[i + 1] = read_int(points[i], 0, MOST, at, i)


cdef read_rules(value, Rules* rules):
    """Sets the options that `value` names, and leaves the others as they are."""
    cdef str at = "/rules"
    for name, given in read_object(value, OPTIONS, at, None).items():
        if name == "same_color_points":
            read_table(given, rules.same_color_points, COLORS, "/rules/same_color_points")
        elif name == "variety_points":
            read_table(given, rules.variety_points, COLORS, "/rules/variety_points")
        elif name == "group_points":
            read_table(given, rules.group_points, MAX_KITTENS, "/rules/group_points")
        elif name == "board_scoring":
            rules.board_scoring = read_choice(given, BOARD_SCORINGS, at, name)
        elif name == "majority_points":
            rules.majority_points = read_int(given, 0, MOST, at, name)
        elif name == "lost_kitten_points":
            rules.lost_kitten_points = read_int(given, 0, MOST, at, name)
        elif name == "bare_cell":
            rules.bare_cell = read_choice(given, BARE_CELLS, at, name)
        elif name == "corner_jump":
            rules.corner_jump = read_choice(given, CORNER_JUMPS, at, name)
        elif name == "hidden_holdings":
            rules.hidden_holdings = read_bool(given, at, name)


cdef list write_table(const uint8_t* table, int length):
    return [table[i + 1] for i in range(length)]


cdef dict write_rules(const Rules* rules):
    return {
        "same_color_points": write_table(rules.same_color_points, COLORS),
        "variety_points": write_table(rules.variety_points, COLORS),
        "board_scoring": BOARD_SCORINGS[rules.board_scoring],
        "majority_points": rules.majority_points,
        "group_points": write_table(rules.group_points, MAX_KITTENS),
        "lost_kitten_points": rules.lost_kitten_points,
        "bare_cell": BARE_CELLS[rules.bare_cell],
        "corner_jump": CORNER_JUMPS[rules.corner_jump],
        "hidden_holdings": rules.hidden_holdings != 0,
    }


read_rules({name: option.default for name, option in FACTS.rules.items()}, &DEFAULT_RULES)
