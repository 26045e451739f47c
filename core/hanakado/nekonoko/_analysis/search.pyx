"""Monte Carlo tree search with chance nodes.

A node is the position after a move and before the next roll. Its children are numbered by landing,
so rolls that offer the same landing share what is known about it.
"""

from libc.math cimport logf, sqrtf
from libc.stdint cimport uint32_t
from libc.stdlib cimport calloc, free

from hanakado._random cimport SEARCH, Stream, draw, open_stream, scaled
from hanakado._read cimport FULL_STATE
from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.play cimport (
    LANDINGS, Choices, Step, choices, colors_used, flowers_each, is_hidden, mover, play, turns_left,
    turns_played
)
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, settle
from hanakado.nekonoko._rules.position cimport (
    COLORS, MAX_KITTENS, ROLLS, Board, Position, all_kittens, cell_board, count, count_colors,
    flowers_held
)

cdef enum:
    VISITS_TO_EXPAND = 32  # fewer would not tell a node's many children apart
    MAX_EXPANSIONS = 8192  # 19 MB
    WORLDS = 256  # guesses at hidden holdings, used in turn

cdef float EXPLORATION = 0.7

cdef struct Node:
    uint32_t wins  # of the player who moved here, in WHOLE_WINs
    uint32_t visits
    uint32_t offers  # how often the dice allowed this landing
    uint32_t children  # the index of the first, or 0

cdef struct Tree:
    const Options* options
    Stream stream
    Node* nodes
    int used
    int capacity


cdef inline int random_roll(Tree* tree) noexcept nogil:
    return scaled(<uint32_t>draw(&tree.stream), ROLLS)


cdef inline Step most_promising(Node* children, const Choices* legal) noexcept nogil:
    """UCB1, with the times that a landing was on offer in place of the parent's visits."""
    cdef Node* child
    cdef float bound, best_bound = -1
    cdef int i, best = 0
    for i in range(legal.count):
        child = &children[legal.steps[i].landing]
        child.offers += 1
        if child.visits == 0:
            return legal.steps[i]
        bound = <float>child.wins / (WHOLE_WIN * child.visits)
        bound += EXPLORATION * sqrtf(logf(child.offers) / child.visits)
        if bound > best_bound:
            best, best_bound = i, bound
    return legal.steps[best]


cdef inline void play_out(Tree* tree, Position* position, int seat) noexcept nogil:
    """Plays on at random, but takes a flower or a kitten whenever the dice allow it."""
    cdef const Choices* legal
    cdef uint64_t bits
    cdef Board prizes
    cdef int i, appeal, best
    for _ in range(turns_left(position)):
        bits = draw(&tree.stream)
        legal = choices(tree.options, position.cat, scaled(bits >> 32, ROLLS))
        prizes = position.flowers | all_kittens(position) & ~position.kittens[seat]
        best = 0
        for i in range(legal.count):
            # From the top: whether it takes a prize, four random bits, and which move it is.
            appeal = (prizes & cell_board(legal.steps[i].cell) != 0) << 7
            appeal |= (bits >> 4 * i & 15) << 3 | i
            best = max(best, appeal)
        play(tree.options, position, seat, legal.steps[best & 7])
        seat = 0 if seat + 1 == position.players else seat + 1


cdef void simulate(Tree* tree, Position position) noexcept nogil:
    cdef Node* path[MAX_PLAYERS * MAX_KITTENS]
    cdef int movers[MAX_PLAYERS * MAX_KITTENS]
    cdef Node* node = tree.nodes
    cdef Step step
    cdef Outcome outcome
    cdef int i, depth = 0, roll = position.roll
    while node.children:
        movers[depth] = mover(&position)
        step = most_promising(&tree.nodes[node.children], choices(tree.options, position.cat, roll))
        play(tree.options, &position, movers[depth], step)
        node = path[depth] = &tree.nodes[node.children + step.landing]
        depth += 1
        roll = random_roll(tree)
    if node.visits >= VISITS_TO_EXPAND and turns_left(&position):
        expand(tree, node)
    play_out(tree, &position, mover(&position))
    settle(tree.options, &position, &outcome)
    for i in range(depth):
        path[i].visits += 1
        path[i].wins += outcome.win_share[movers[i]]


cdef inline void expand(Tree* tree, Node* node) noexcept nogil:
    if tree.used + LANDINGS <= tree.capacity:
        node.children = tree.used
        tree.used += LANDINGS


cdef int seat_with_room(
    const StateData* view, const Position* world, Stream* stream
) noexcept nogil:
    """A hidden seat, as likely as it has turns that are not accounted for; -1 if none has."""
    cdef int seat, room, all_room = 0, chosen = -1
    for seat in range(world.players):
        room = turns_played(world, seat) - flowers_held(world, seat) - world.captured[seat]
        if is_hidden(view, seat) and room > 0:
            all_room += room
            if <int>scaled(<uint32_t>draw(stream), all_room) < room:
                chosen = seat
    return chosen


cdef Position imagine(const StateData* view, Stream* stream) noexcept nogil:
    """A full position that fits the view. The audit has made sure of room for every flower."""
    cdef Position world = view.position
    cdef int seen[COLORS]
    cdef int color, seat, each = flowers_each(world.players)
    cdef int absent = -1, lost = world.ply - count(all_kittens(&world))
    count_colors(&world, seen)
    for color in range(<int>COLORS):
        if seen[color] == 0 and colors_used(world.players) < COLORS:
            absent = color  # which of several unseen colours makes no difference to the score
    for color in range(<int>COLORS):
        for _ in range(0 if color == absent else each - seen[color]):
            world.held[seat_with_room(view, &world, stream)][color] += 1

    # A kitten that is neither on the field nor held in sight was captured or set aside: a toss.
    for seat in range(world.players):
        lost -= world.captured[seat]
    for _ in range(lost):
        seat = seat_with_room(view, &world, stream)
        if seat >= 0 and draw(stream) & 1:
            world.captured[seat] += 1
    return world


cdef void grow(Tree* tree, const StateData* view, int simulations) noexcept nogil:
    cdef Position worlds[WORLDS]
    cdef int i
    for i in range(<int>WORLDS):
        worlds[i] = view.position if view.viewer == FULL_STATE else imagine(view, &tree.stream)
    expand(tree, tree.nodes)
    for i in range(simulations):
        simulate(tree, worlds[i % WORLDS])


cdef list search(const StateData* view, int simulations, uint64_t seed):
    """The mover's mean share of the win after each legal move; an even share if never tried."""
    cdef const Choices* legal = choices(&view.options, view.position.cat, view.position.roll)
    cdef int capacity = 1 + LANDINGS * min(1 + simulations // VISITS_TO_EXPAND, <int>MAX_EXPANSIONS)
    cdef Node* nodes = <Node*>calloc(capacity, sizeof(Node))
    if not nodes:
        raise MemoryError
    cdef Tree tree = Tree(
        &view.options, open_stream(seed, SEARCH, view.position.ply), nodes, 1, capacity
    )
    cdef Node move
    try:
        with nogil:
            grow(&tree, view, simulations)
        values = []
        for i in range(legal.count):
            move = nodes[nodes.children + legal.steps[i].landing]
            values.append(
                <double>move.wins / (WHOLE_WIN * move.visits) if move.visits
                else 1.0 / view.position.players
            )
        return values
    finally:
        free(nodes)
