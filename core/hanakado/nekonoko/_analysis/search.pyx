"""Win shares from playouts in which every player takes their `favorite` move.

Each move meets the same dice, so the differences between moves are surer than their values.
"""

from libc.math cimport sqrt
from libc.stdint cimport uint32_t
from libc.string cimport memset

from hanakado._random cimport SEARCH, Stream, draw, open_stream, scaled
from hanakado._read cimport FULL_STATE
from hanakado.nekonoko._analysis.ending cimport SURE_WIN, Shares, play_ending
from hanakado.nekonoko._analysis.outlook cimport Outlook, favorite, prepare
from hanakado.nekonoko._analysis.worlds cimport imagine
from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.play cimport LANDINGS, MoveList, LegalMove, moves_for, mover, play, turns_left
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, ROLLS, Position

cdef enum:
    WORLDS = 256  # guesses at hidden holdings, used in turn
    STAGES = 4
    FEWEST_GAMES = 6  # for a move in a stage, whatever the budget

cdef struct Tally:
    long long wins[MAX_PLAYERS]  # in parts of a SURE_WIN
    int games

cdef struct Search:
    Outlook outlook
    Position worlds[WORLDS]
    uint64_t key
    int perfect_turns  # at the end of each playout

cdef double CLEARLY = 1.5  # behind, over the root of the games: three standard errors


cdef void play_out(const Search* search, const LegalMove* first, int game, Tally* tally) noexcept nogil:
    cdef const Options* options = search.outlook.options
    cdef Position position = search.worlds[game % WORLDS]
    cdef Stream stream = open_stream(search.key, SEARCH, game)
    cdef int seat, roll = (search.key + game) % ROLLS  # the first takes every value in turn
    if first:
        play(options, &position, mover(&position), first[0])
    while turns_left(&position) > search.perfect_turns:
        seat = mover(&position)
        play(
            options, &position, seat,
            favorite(&search.outlook, &position, seat, moves_for(options, position.cat, roll)),
        )
        roll = scaled(<uint32_t>draw(&stream), ROLLS)
    cdef Shares shares = play_ending(options, &position, roll)
    tally.games += 1
    for seat in range(position.players):
        tally.wins[seat] += shares.of[seat]


cdef inline double share(const Tally* tally, int seat) noexcept nogil:
    return <double>tally.wins[seat] / (<double>SURE_WIN * tally.games)


cdef void try_moves(
    const Search* search, const MoveList* legal, int games, Tally* by_landing
) noexcept nogil:
    """In stages. A move that is clearly behind leaves its games to the others."""
    cdef MoveList open_moves
    cdef Tally* tally
    cdef double best
    cdef int i, game, stage, played = 1, each, kept, seat = mover(search.worlds)
    open_moves.count = 0
    for i in range(legal.count):
        if not by_landing[legal.moves[i].landing].games:  # two ids may share a landing
            play_out(search, &legal.moves[i], 0, &by_landing[legal.moves[i].landing])
            open_moves.moves[open_moves.count] = legal.moves[i]
            open_moves.count += 1
    for stage in range(<int>STAGES):
        each, best = max(games // (STAGES * open_moves.count), <int>FEWEST_GAMES), 0
        for i in range(open_moves.count):
            tally = &by_landing[open_moves.moves[i].landing]
            for game in range(played, played + each):
                play_out(search, &open_moves.moves[i], game, tally)
            best = max(best, share(tally, seat))
        played += each
        kept = 0
        for i in range(open_moves.count):
            open_moves.moves[kept] = open_moves.moves[i]
            tally = &by_landing[open_moves.moves[i].landing]
            kept += stage < 1 or share(tally, seat) > best - CLEARLY / sqrt(played)
        if kept > 1:
            open_moves.count = kept


cdef int plan(Search* search, const Position* position, int simulations) noexcept:
    """Gives the number of playouts, such that a simulation takes about half a microsecond."""
    cdef int turns = turns_left(position) - (position.roll != NOT_ROLLED)
    # Each rough move costs its player a hundredth or two, so let two players make as many.
    search.perfect_turns = 2 if position.players == 2 and turns % 2 == 0 else 1
    cdef int cost = (position.players + 1) * (turns + (15 if search.perfect_turns == 2 else 4))
    return max(simulations * (12 + turns) // (4 * cost), <int>ROLLS)


cdef list search(const StateData* view, int simulations, uint64_t seed):
    """The seats' shares after each legal move; or, as the only entry, before the roll."""
    cdef const Position* position = &view.position
    cdef const MoveList* legal = NULL
    cdef Search state
    cdef Tally by_landing[LANDINGS]
    cdef Stream stream = open_stream(seed, SEARCH, position.ply)
    cdef int i, seat, games = plan(&state, position, simulations)
    memset(by_landing, 0, sizeof(by_landing))
    with nogil:
        prepare(&state.outlook, &view.options)
        state.key = draw(&stream)
        for i in range(<int>WORLDS):
            state.worlds[i] = position[0] if view.viewer == FULL_STATE else imagine(view, &stream)
        if position.roll == NOT_ROLLED:
            for i in range(games):
                play_out(&state, NULL, i, by_landing)
        else:
            legal = moves_for(&view.options, position.cat, position.roll)
            try_moves(&state, legal, games, by_landing)
    landings = [0] if position.roll == NOT_ROLLED else [
        legal.moves[i].landing for i in range(legal.count)
    ]
    return [[share(&by_landing[i], seat) for seat in range(position.players)] for i in landings]
