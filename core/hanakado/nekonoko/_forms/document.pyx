"""Reads and writes a state as its JSON document."""

from hanakado._fields cimport MISSING, Fields
from hanakado._read cimport (
    FULL_STATE, check_hidden, invalid, narrow, plain, read_int, read_list, read_viewer, required
)
from hanakado.nekonoko._facts cimport D4, D6, MAX_PLAYERS
from hanakado.nekonoko._forms.audit cimport audit_hands, audit_state
from hanakado.nekonoko._rules.play cimport is_hidden, kittens_each, pips_of, roll_of, turns_played
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, NOT_ROLLED, SIDE, SPACES, cell_board

from hanakado._errors import quote
from hanakado.nekonoko._facts import FACTS, Dice

RULEBOOK = Rulebook(
    FACTS,
    state_fields="board cat dice players",
    move_fields="ply dice die path cat target effect details",
)
cdef tuple COLOR_KEYS = FACTS.words["color"]
cdef Fields PLAYER = Fields(["kittens", "flowers", "captured"])
cdef Fields FLOWERS = Fields(COLOR_KEYS), TWO_DICE = Fields(Dice._fields)
cdef tuple PLAYER_POINTERS = tuple([f"/players/{seat}" for seat in range(<int>MAX_PLAYERS)])
cdef tuple FLOWER_POINTERS = tuple([f"{at}/flowers" for at in PLAYER_POINTERS])
FLOWER_LETTERS = "RBYGP"

cdef enum:
    A_KITTEN = COLORS  # what a cell holds: a colour, this plus a seat, or one of the next two
    BARE = COLORS + MAX_PLAYERS
    NO_SUCH_THING = BARE + 1

cdef dict BY_SYMBOL = {symbol: holds for holds, symbol in enumerate("RBYGP0123.")}
cdef bytes HOLDS = bytes([BY_SYMBOL.get(chr(code).upper(), NO_SUCH_THING) for code in range(128)])


cdef inline int meaning(Py_UCS4 symbol) noexcept:
    if symbol >= 128:
        symbol = "." if symbol in "。・｡･" else narrow(symbol)
    return (<const char*>HOLDS)[<int>symbol] if symbol < 128 else NO_SUCH_THING


cdef void lay(Position* position, int cell, int holds) noexcept:
    """Without a branch, since a field's cells would mispredict them all."""
    cdef int seat
    position.flowers |= cell_board(cell) * (holds < A_KITTEN)
    position.color[cell] = holds * (holds < A_KITTEN)
    for seat in range(<int>MAX_PLAYERS):
        position.kittens[seat] |= cell_board(cell) * (holds == A_KITTEN + seat)


cdef read_row(value, Position* position, int row):
    if not isinstance(value, str):
        raise invalid(f'must be a string such as "RB.0G", not {quote(value)}', "/board", row)
    cdef int column = 0
    cdef Py_UCS4 symbol
    for symbol in <str>value:
        if meaning(symbol) != NO_SUCH_THING:
            lay(position, SIDE * row + min(column, SIDE - 1), meaning(symbol))
            column += 1
        elif not symbol.isspace():
            detail = f"{quote(symbol)} is no flower (R B Y G P), kitten (0 to 3) or bare cell (.)"
            raise invalid(detail, "/board", row)
    if column != SIDE:
        raise invalid(f"must have {SIDE} cells, and {quote(value)} has {column}", "/board", row)


cdef read_board(value, Position* position):
    cdef tuple rows = read_list(value, SIDE, SIDE, "", "board")
    cdef int row
    for row in range(<int>SIDE):
        read_row(rows[row], position, row)


cdef void spell_board(const Position* position, char* cells) noexcept:
    cdef int cell, seat, symbol
    for cell in range(<int>CELLS):
        symbol = (position.flowers >> cell & 1) * FLOWER_LETTERS[position.color[cell]]
        for seat in range(<int>MAX_PLAYERS):
            symbol += (position.kittens[seat] >> cell & 1) * (ord("0") + seat)
        cells[cell] = symbol + (symbol == 0) * ord(".")


cdef list write_board(const Position* position):
    cdef char cells[CELLS]
    spell_board(position, cells)
    return [cells[SIDE * i:SIDE * (i + 1)].decode("ascii") for i in range(<int>SIDE)]


cdef read_holdings(flowers, captured, Position* position, int seat):
    """Either may be MISSING, and then there are none."""
    cdef str player_at = PLAYER_POINTERS[seat], at = FLOWER_POINTERS[seat]
    cdef int color
    if captured is not MISSING:
        position.captured[seat] = read_int(captured, 0, MAX_AMOUNT, player_at, "captured")
    if flowers is not MISSING:
        for color, held in enumerate(FLOWERS.take(flowers, at, None)):
            if held is not MISSING:
                position.held[seat][color] = read_int(held, 0, MAX_AMOUNT, at, COLOR_KEYS[color])


cdef check_viewer(const StateData* data, int kittens_left):
    if data.viewer != FULL_STATE and not (data.options.hidden_holdings and kittens_left):
        raise invalid("must be null, since this state hides nothing", "", "viewer")


cdef read_players(tuple given, StateData* data):
    cdef int hands[MAX_PLAYERS]
    cdef int seat, kittens_left = 0
    cdef str at
    players = []
    for seat in range(data.position.players):
        at = PLAYER_POINTERS[seat]
        player = PLAYER.take(given[seat], at, None)
        hands[seat] = read_int(PLAYER.need(player, 0, at), 0, MAX_AMOUNT, at, "kittens")
        kittens_left += hands[seat]
        players.append(player)
    check_viewer(data, kittens_left)
    for seat, (_, flowers, captured) in enumerate(players):
        if is_hidden(data, seat):
            at = PLAYER_POINTERS[seat]
            check_hidden(None if flowers is MISSING else flowers, at, "flowers")
            check_hidden(None if captured is MISSING else captured, at, "captured")
        else:
            read_holdings(flowers, captured, &data.position, seat)
    audit_hands(hands, &data.position)


cdef dict write_player(const StateData* data, int seat):
    cdef const Position* position = &data.position
    kittens = kittens_each(position.players) - turns_played(position, seat)
    if is_hidden(data, seat):
        return {"kittens": kittens, "flowers": None, "captured": None}
    flowers = {COLOR_KEYS[color]: position.held[seat][color] for color in range(<int>COLORS)}
    return {"kittens": kittens, "flowers": flowers, "captured": position.captured[seat]}


cdef int read_dice(value, str at) except -1:
    if type(value) is not dict and not isinstance(value, list):  # in JSON, dice are an object
        value = tuple(pair) if isinstance(pair := plain(value), list) else value
    if isinstance(value, tuple) and len(value) == 2:
        value = {"d4": value[0], "d6": value[1]}
    cdef list dice = TWO_DICE.take(value, at, None)
    cdef int d4 = read_int(TWO_DICE.need(dice, 0, at), 1, 4, at, "d4")
    cdef int d6 = read_int(TWO_DICE.need(dice, 1, at), 1, 6, at, "d6")
    return roll_of(d4, d6)


cdef write_dice(int roll):
    return None if roll == NOT_ROLLED else {"d4": pips_of(roll, D4), "d6": pips_of(roll, D6)}


cdef read_state(dict state, StateData* data):
    cdef Position* position = &data.position
    cdef tuple players = read_list(required(state, "", "players"), 2, MAX_PLAYERS, "", "players")
    position.players = len(players)
    data.viewer = read_viewer(state, position.players)
    RULEBOOK.read_options(state, position.players, &data.options)
    read_board(required(state, "", "board"), position)
    position.cat = read_int(required(state, "", "cat"), 0, SPACES - 1, "", "cat")
    dice = state.get("dice")
    position.roll = NOT_ROLLED if dice is None else read_dice(dice, "/dice")
    read_players(players, data)
    audit_state(data)


cdef write_state(const StateData* data, dict state):
    cdef const Position* position = &data.position
    state["rules"] = RULEBOOK.write_options(&data.options, position.players)
    state["board"] = write_board(position)
    state["cat"] = position.cat
    state["dice"] = write_dice(position.roll)
    state["players"] = [write_player(data, seat) for seat in range(position.players)]
