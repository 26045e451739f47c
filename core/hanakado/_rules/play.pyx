# cython: nonecheck=True
"""What the engine does for every game: it starts it, checks turns, dice and views, and rolls."""

from hanakado._input.move cimport parse_move
from hanakado._input.read cimport (
    FULL_STATE, NOBODY, NO_ROLL, invalid, read_int, read_optional_seat, read_seed
)
from hanakado._input.rulebook cimport Rulebook
from hanakado._rules.random cimport DEAL, Stream, below, draw_roll, open_stream

from hanakado._errors import HiddenInformation, IllegalMove, Situation


cdef Contract full_copy(Contract state):
    """Returns a copy that may be changed, or raises HiddenInformation if the state is a view."""
    if state._viewer() != FULL_STATE:
        raise HiddenInformation("this call needs the full state, and was given a view", "/state")
    return state._copy()


cdef start_game(Contract state, players, rules, uint64_t seed, dict set_up):
    """Makes a blank state the start of a game. `set_up` has the keywords of the game's own."""
    cdef Rulebook rulebook = state._rulebook()
    cdef int seats = read_int(players, rulebook.min_players, rulebook.max_players, "", "players")
    state._configure(seats, FULL_STATE)
    state._read_rules({} if rules is None else {"rules": rules})
    if rules is not None:
        for name, setting in rulebook.facts.unused_options(rules, state._rules(), seats).items():
            detail = f'would have no effect, because "{setting}" is left out: give that option too'
            raise invalid(detail, "/rules", name)
    state._set_up(seed, **set_up)


def shuffled(items, uint64_t seed):
    """Returns the items as a list in random order. A seed gives the same order on any platform."""
    cdef Stream stream = open_stream(seed, DEAL, 0)
    cdef list order = list(items)
    cdef Py_ssize_t index, other
    for index in range(len(order)):
        other = index + below(&stream, len(order) - index)
        order[index], order[other] = order[other], order[index]
    return order


cdef int seat_with_moves(Contract state, player) except -2:
    """Returns the seat whose moves a caller asks for, or NOBODY if that seat may not move.

    It raises if the moves cannot be listed, because of a view or because the dice are not rolled.
    """
    cdef int seat
    if player is None:
        seat = state._next_seat()
    else:
        seat = read_optional_seat(player, state._seats(), "")
        seat = seat if state._may_move(seat) else NOBODY
    if seat != NOBODY:
        check_view_has_moves(state, seat)
        if state._rulebook().roll_count and state._roll() == NO_ROLL:
            raise state._refusal("dice_not_rolled", "/state/dice")
    return seat


cdef inline check_view_has_moves(Contract state, int seat):
    if not state._rulebook().public_moves and state._viewer() not in (FULL_STATE, seat):
        detail = f"the moves of player {seat} need their own view or the full state"
        raise HiddenInformation(detail, "/state")


cdef int seat_to_advise(Contract state, player) except -1:
    """Returns the seat that `suggest` is asked about, which must be one that has moves."""
    cdef int seat = read_optional_seat(player, state._seats(), "")
    if state._next_seat() == NOBODY:
        raise state._refusal("game_over", "/state")
    if seat != NOBODY and not state._may_move(seat):
        raise state._refusal(state._rulebook().out_of_turn_reason, "/player", seat)
    return seat_with_moves(state, player)


cdef ParsedMove read_move(Contract state, value, player, str pointer, bint strict, bint in_log):
    cdef ParsedMove move = parse_move(value, player, state._rulebook(), state._seats(), pointer)
    move.strict = strict
    move.in_log = in_log
    if move.fields is not None:
        state._read_move(move)
    return move


cdef check_move(Contract state, ParsedMove move):
    """Raises the first reason against a move. The game's own reasons come last.

    A move in a log also sets the dice of an unrolled state, so that state must be a fresh copy.
    """
    cdef int next_seat = state._next_seat()
    if next_seat == NOBODY:
        raise state._refusal("game_over", move.pointer, move.player)
    if move.is_stale:
        raise state._refusal("stale_move", move.pointer, move.player)
    if move.player == NOBODY:
        move.player = next_seat
    elif not state._may_move(move.player):
        raise state._refusal(state._rulebook().out_of_turn_reason, move.pointer, move.player)
    check_view_has_moves(state, move.player)
    if state._rulebook().roll_count:
        check_dice(state, move)
    state._check_move(move)


cdef check_dice(Contract state, ParsedMove move):
    cdef int roll = state._roll()
    if move.in_log and roll == NO_ROLL:
        roll = state._infer_roll(move) if move.roll == NO_ROLL else move.roll
        state._set_roll(roll)
    if roll == NO_ROLL:
        raise state._refusal("dice_not_rolled", move.pointer)
    if move.roll != NO_ROLL and move.roll != roll:
        raise state._refusal("dice_mismatch", move.pointer)


cdef make_move(Contract state, ParsedMove move):
    """Makes a move that has been checked, on a fresh copy. The next dice are then not rolled."""
    state._play(move)
    state._count_move()
    state._set_roll(NO_ROLL)


cdef roll_dice(Contract state, uint64_t seed):
    """Rolls on a fresh copy, unless the game has no dice or is over."""
    cdef int rolls = state._rulebook().roll_count
    if rolls and state._next_seat() != NOBODY:
        state._set_roll(draw_roll(seed, state._ply(), rolls))


cdef take_dice(Contract state, dice, seed):
    """Sets a caller's `dice` on a fresh copy, or rolls from `seed` if they are None."""
    cdef Rulebook rulebook = state._rulebook()
    if not rulebook.roll_count:
        raise invalid(f"{rulebook.facts.name} has no dice", "", "dice")
    if dice is not None and seed is not None:
        raise invalid('give "dice" or "seed", not both', "", "seed")
    cdef int roll
    if dice is None:
        roll = draw_roll(read_seed(seed), state._ply(), rulebook.roll_count)
    else:
        roll = rulebook.read_dice(dice, "/dice")
    if state._next_seat() == NOBODY:
        raise state._refusal("game_over", "/state")
    if state._roll() != NO_ROLL:
        situation = Situation(rulebook.facts, state._seats(), "dice_already_rolled", {})
        raise IllegalMove.of(situation, "the dice are already rolled", "/state/dice")
    state._set_roll(roll)


cdef bint shows_score(Contract state) except -1:
    if state._viewer() == FULL_STATE or state._rulebook().public_score:
        return True
    return state._next_seat() == NOBODY  # Every game shows its final score.


cdef scorecard_of(Contract state):
    """Returns the scorecard, or raises HiddenInformation if a view may hide what it needs."""
    if not shows_score(state):
        raise HiddenInformation("the score needs the full state, and this is a view", "/state")
    return state._scorecard()


cdef mark_of(Contract state, value):
    """Returns what a picture needs to mark the move that is said to have led to the state."""
    if value is None:
        return None
    cdef ParsedMove move = parse_move(value, None, state._rulebook(), state._seats(), "/move")
    if state._ply() == 0:
        raise invalid("no move has led to this state: its ply is 0", "/move", None)
    return state._mark_move(move)
