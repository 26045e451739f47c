"""Deals the flowers, and tells Python code how many pieces a game uses.

Seeded deals are promised never to change. docs/formats.md specifies them.
"""

from hanakado._rules.random cimport DEAL, Stream, below, open_stream, shuffle
from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport colors_used, flowers_each, kittens_each
from hanakado.nekonoko._rules.position cimport CELLS, FIELD, SIDE, Board, count_cells, neighbors

cdef enum:
    ROW_PATTERNS = 32  # Each of a row's five cells is bare or not.
    MAX_LAYOUTS = 10_741  # A game for three has this many, which is the most.

# A layout is the set of cells that are bare at the start. No two of them may share an edge.
cdef struct LayoutList:
    Board layouts[MAX_LAYOUTS]
    int count

# All the layouts for each number of players. The lists are built on import.
cdef LayoutList LAYOUTS[MAX_PLAYERS + 1]


cdef int bare_cells(int players) noexcept nogil:
    return CELLS - colors_used(players) * flowers_each(players)


cdef void list_layouts(LayoutList* found, int row, Board above, int missing) noexcept nogil:
    """Appends each layout that has the cells `above` this row, and `missing` more from here down.

    The layouts come sorted by their first row, then by their second, and so on.
    """
    cdef Board pattern, cells
    if missing == 0:
        found.layouts[found.count] = above
        found.count += 1
    elif row < SIDE:
        for pattern in range(<Board>ROW_PATTERNS):
            cells = above | pattern << SIDE * row
            if not cells & neighbors(cells) and count_cells(pattern) <= missing:
                list_layouts(found, row + 1, cells, missing - count_cells(pattern))


cdef void deal(Position* position, uint64_t seed) noexcept nogil:
    """Puts the flowers on an empty field, at random. All layouts are equally likely."""
    cdef Stream stream = open_stream(seed, DEAL, 0)
    cdef const LayoutList* choices = &LAYOUTS[position.players]
    cdef Board flowers = FIELD & ~choices.layouts[below(&stream, choices.count)]

    cdef unsigned char colors[CELLS + 1]
    cdef int color, count = 0
    for color in range(colors_used(position.players)):
        for _ in range(flowers_each(position.players)):
            colors[count] = color
            count += 1
    shuffle(&stream, colors, count, count)
    colors[count] = 0  # A bare cell after the last flower reads this.

    # This loop has no branch, because the processor could not predict which cells are bare.
    cdef int cell, has_flower, placed = 0
    for cell in range(<int>CELLS):
        has_flower = flowers >> cell & 1
        position.color[cell] = colors[placed] * has_flower
        placed += has_flower
    position.flowers = flowers


def set_up_for(int players):
    """Returns the kittens per player, the colours, the flowers per colour and the bare cells."""
    return {
        "kittens": kittens_each(players),
        "colors": colors_used(players),
        "flowers": flowers_each(players),
        "bare": bare_cells(players),
    }


cdef void build_tables() noexcept nogil:
    cdef int players
    for players in range(2, MAX_PLAYERS + 1):
        list_layouts(&LAYOUTS[players], 0, 0, bare_cells(players))


build_tables()
