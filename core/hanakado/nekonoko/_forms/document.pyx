"""Reads and writes a state as its JSON document."""

from hanakado._read cimport (
    FULL_STATE, check_hidden, invalid, narrow, read_int, read_list, read_object, read_viewer,
    required
)
from hanakado.nekonoko._facts cimport D4, D6, MAX_PLAYERS
from hanakado.nekonoko._forms.audit cimport audit_hands, audit_state
from hanakado.nekonoko._rules.play cimport is_hidden, kittens_each, pips_of, roll_of, turns_played
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, NOT_ROLLED, SIDE, SPACES, cell_board, plant
)

from hanakado._errors import quote
from hanakado.nekonoko._facts import FACTS, Dice

BOOK = Rulebook(
    FACTS,
    state_fields="board cat dice players",
    move_fields="ply dice die path cat target effect details",
)
cdef tuple COLOR_KEYS = FACTS.words["color"]
cdef frozenset PLAYER_FIELDS = frozenset({"kittens", "flowers", "captured"})
cdef frozenset COLOR_FIELDS = frozenset(COLOR_KEYS)
cdef frozenset DICE_FIELDS = frozenset(Dice._fields)
cdef tuple PLAYER_POINTERS = tuple([f"/players/{seat}" for seat in range(<int>MAX_PLAYERS)])
cdef const unsigned char* FLOWER_LETTERS = "RBYGP"
cdef const unsigned char* SMALL_LETTERS = "rbygp"


cdef bint lay(Position* position, Py_UCS4 symbol, int cell) noexcept:
    """Puts what `symbol` stands for on the cell. False if it stands for nothing."""
    cdef int color
    for color in range(<int>COLORS):
        if symbol == FLOWER_LETTERS[color] or symbol == SMALL_LETTERS[color]:
            plant(position, cell, color)
            return True
    if "0" <= symbol <= "3":
        position.kittens[<int>symbol - ord("0")] |= cell_board(cell)
        return True
    return symbol in ".。・｡･"


cdef read_row(value, Position* position, int row):
    if not isinstance(value, str):
        raise invalid(f'must be a string such as "RB.0G", not {quote(value)}', "/board", row)
    cdef int column = 0
    cdef Py_UCS4 symbol
    for symbol in <str>value:
        if symbol.isspace():
            continue
        if not lay(position, narrow(symbol), SIDE * row + min(column, SIDE - 1)):
            detail = f"{quote(symbol)} is no flower (R B Y G P), kitten (0 to 3) or bare cell (.)"
            raise invalid(detail, "/board", row)
        column += 1
    if column != SIDE:
        raise invalid(f"must have {SIDE} cells, and {quote(value)} has {column}", "/board", row)


cdef read_board(value, Position* position):
    cdef tuple rows = read_list(value, SIDE, SIDE, "", "board")
    cdef int row
    for row in range(<int>SIDE):
        read_row(rows[row], position, row)


cdef void spell_board(const Position* position, char* cells) noexcept:
    cdef int cell, i
    for cell in range(<int>CELLS):
        cells[cell] = b"."
        if position.flowers & cell_board(cell):
            cells[cell] = FLOWER_LETTERS[position.color[cell]]
        for i in range(position.players):
            if position.kittens[i] & cell_board(cell):
                cells[cell] = ord("0") + i


cdef list write_board(const Position* position):
    cdef char cells[CELLS]
    spell_board(position, cells)
    return [cells[SIDE * i:SIDE * (i + 1)].decode("ascii") for i in range(<int>SIDE)]


cdef read_holdings(dict player, Position* position, int seat, str at):
    position.captured[seat] = read_int(player.get("captured", 0), 0, MAX_AMOUNT, at, "captured")
    if "flowers" not in player:
        return
    at += "/flowers"
    cdef dict flowers = read_object(player["flowers"], COLOR_FIELDS, at, None)
    cdef int color
    for color in range(<int>COLORS):
        name = COLOR_KEYS[color]
        position.held[seat][color] = read_int(flowers.get(name, 0), 0, MAX_AMOUNT, at, name)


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
        player = read_object(given[seat], PLAYER_FIELDS, at, None)
        hands[seat] = read_int(required(player, at, "kittens"), 0, MAX_AMOUNT, at, "kittens")
        kittens_left += hands[seat]
        players.append(player)
    check_viewer(data, kittens_left)
    for seat, player in enumerate(players):
        at = PLAYER_POINTERS[seat]
        if is_hidden(data, seat):
            check_hidden(player.get("flowers"), at, "flowers")
            check_hidden(player.get("captured"), at, "captured")
        else:
            read_holdings(player, &data.position, seat, at)
    audit_hands(hands, &data.position)


cdef dict write_player(const StateData* data, int seat):
    cdef const Position* position = &data.position
    kittens = kittens_each(position.players) - turns_played(position, seat)
    if is_hidden(data, seat):
        return {"kittens": kittens, "flowers": None, "captured": None}
    flowers = {COLOR_KEYS[color]: position.held[seat][color] for color in range(<int>COLORS)}
    return {"kittens": kittens, "flowers": flowers, "captured": position.captured[seat]}


cdef int read_dice(value, str at) except -1:
    if isinstance(value, tuple) and len(value) == 2:
        value = {"d4": value[0], "d6": value[1]}
    cdef dict dice = read_object(value, DICE_FIELDS, at, None)
    cdef int d4 = read_int(required(dice, at, "d4"), 1, 4, at, "d4")
    cdef int d6 = read_int(required(dice, at, "d6"), 1, 6, at, "d6")
    return roll_of(d4, d6)


cdef write_dice(int roll):
    return None if roll == NOT_ROLLED else {"d4": pips_of(roll, D4), "d6": pips_of(roll, D6)}


cdef read_state(dict state, StateData* data):
    cdef Position* position = &data.position
    cdef tuple players = read_list(required(state, "", "players"), 2, MAX_PLAYERS, "", "players")
    position.players = len(players)
    data.viewer = read_viewer(state, position.players)
    BOOK.read_options(state, position.players, &data.options)
    read_board(required(state, "", "board"), position)
    position.cat = read_int(required(state, "", "cat"), 0, SPACES - 1, "", "cat")
    dice = state.get("dice")
    position.roll = NOT_ROLLED if dice is None else read_dice(dice, "/dice")
    read_players(players, data)
    audit_state(data)


cdef write_state(const StateData* data, dict state):
    cdef const Position* position = &data.position
    state["rules"] = BOOK.write_options(&data.options, position.players)
    state["board"] = write_board(position)
    state["cat"] = position.cat
    state["dice"] = write_dice(position.roll)
    state["players"] = [write_player(data, seat) for seat in range(position.players)]
