"""Reads and writes a state in its JSON form."""

from libc.string cimport memset

from hanakado._fields cimport MISSING, FieldReader
from hanakado._read cimport (
    FULL_STATE, check_hidden, from_numpy, invalid, read_choice, read_count, read_int, read_list,
    read_viewer, required, to_half_width
)
from hanakado.nekonoko._facts cimport D4, D6, MAX_PLAYERS, Options
from hanakado.nekonoko._forms.audit cimport audit_hands, audit_state
from hanakado.nekonoko._rules.play cimport (
    flowers_each, is_hidden, kittens_each, pips_of, roll_of, turns_played
)
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, MAX_KITTENS, NOT_ROLLED, SIDE, SPACES, cell_board
)

from unicodedata import normalize

from hanakado._errors import InvalidRequest, quote
from hanakado.nekonoko._facts import FACTS, Dice
from hanakado.nekonoko._move import Move

RULEBOOK = Rulebook(
    FACTS,
    Move,
    state_fields=("board", "cat", "dice", "players"),
    sheet_fields=("board", "players"),
    more_move_fields=("details",),
)
RULEBOOK.check_options_size(sizeof(Options))

FLOWER_LETTERS = "RBYGP"
cdef str COLOR_KANJI = "赤青黄緑紫"
cdef tuple COLOR_NAMES = FACTS.words["color"]
cdef dict COLOR_SPELLINGS = {
    spelling: color
    for color, (name, kanji) in enumerate(zip(COLOR_NAMES, COLOR_KANJI))
    for spelling in (name, kanji, kanji + "色")
}

cdef FieldReader PLAYER_READER = FieldReader(["kittens", "flowers", "captured"])
cdef FieldReader FLOWERS_READER = FieldReader(COLOR_NAMES)
cdef FieldReader DICE_READER = FieldReader(Dice._fields)
cdef tuple PLAYER_POINTERS = tuple([f"/players/{seat}" for seat in range(<int>MAX_PLAYERS)])
cdef tuple FLOWERS_POINTERS = tuple([f"{pointer}/flowers" for pointer in PLAYER_POINTERS])

# The content of a cell is a number: a flower's colour, FIRST_KITTEN plus a seat, or BARE.
cdef enum:
    FIRST_KITTEN = COLORS
    BARE = FIRST_KITTEN + MAX_PLAYERS
    NOT_A_CELL = BARE + 1

cdef dict CONTENTS = {symbol: content for content, symbol in enumerate("RBYGP0123.")}
cdef bytes ASCII_CONTENTS = bytes([CONTENTS.get(chr(i).upper(), NOT_A_CELL) for i in range(128)])


cdef inline int content_of(Py_UCS4 symbol) except -1:
    """Returns the content for a character of a row, or NOT_A_CELL. Japanese forms count too."""
    if symbol >= 128:
        if symbol in COLOR_KANJI:
            return COLOR_KANJI.index(symbol)
        symbol = "." if symbol in "。・｡･" else to_half_width(symbol)
    return (<const char*>ASCII_CONTENTS)[<int>symbol] if symbol < 128 else NOT_A_CELL


cdef void set_cell(Position* position, int cell, int content) noexcept:
    """Fills an empty cell. It has no branches, because the processor would mispredict them."""
    cdef int seat
    position.flowers |= cell_board(cell) * (content < FIRST_KITTEN)
    position.color[cell] = content * (content < FIRST_KITTEN)
    for seat in range(<int>MAX_PLAYERS):
        position.kittens[seat] |= cell_board(cell) * (content == FIRST_KITTEN + seat)


cdef read_row(value, Position* position, int row):
    if not isinstance(value, str):
        raise invalid(f'must be a string such as "RB.0G", not {quote(value)}', "/board", row)
    cdef int content, column = 0
    cdef Py_UCS4 symbol
    for symbol in <str>value:
        content = content_of(symbol)
        if content != NOT_A_CELL:
            set_cell(position, SIDE * row + min(column, SIDE - 1), content)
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


cdef void write_cells(const Position* position, char* cells) noexcept:
    """Writes one character for each cell. Like `set_cell`, it avoids branches."""
    cdef int cell, seat, symbol
    for cell in range(<int>CELLS):
        symbol = (position.flowers >> cell & 1) * FLOWER_LETTERS[position.color[cell]]
        for seat in range(<int>MAX_PLAYERS):
            symbol += (position.kittens[seat] >> cell & 1) * (ord("0") + seat)
        cells[cell] = symbol + (symbol == 0) * ord(".")


cdef list write_board(const Position* position):
    cdef char cells[CELLS]
    write_cells(position, cells)
    return [cells[SIDE * i:SIDE * (i + 1)].decode("ascii") for i in range(<int>SIDE)]


cdef int color_named(name) except -2:
    """Returns the colour that a name means in either language and any letter case, or else -1."""
    if not isinstance(name, str) or len(name) > 16:
        return -1
    return COLOR_SPELLINGS.get(normalize("NFKC", name).lower(), -1)


cdef int read_color(value, str parent, key) except -1:
    cdef int color = color_named(value)
    return color if color >= 0 else read_choice(value, COLOR_NAMES, parent, key)


cdef tuple read_color_keys(value, str pointer):
    """Returns the keys that a caller has used for the colours, and the values under them."""
    if not isinstance(value, dict):
        raise invalid(f"must be an object, not {quote(value)}", pointer, None)
    keys, counts = list(COLOR_NAMES), [MISSING] * len(COLOR_NAMES)
    for key, count in list(value.items()):
        color = color_named(key)
        if color < 0:
            raise InvalidRequest.unknown_field(key, COLOR_NAMES, pointer)
        if counts[color] is not MISSING:
            detail = f"{quote(keys[color])} and {quote(key)} are the same colour: give it once"
            raise invalid(detail, pointer, key)
        keys[color], counts[color] = key, count
    return tuple(keys), counts


cdef read_flowers(value, Position* position, int seat, bint null_is_zero):
    cdef str pointer = FLOWERS_POINTERS[seat]
    cdef int color, most = flowers_each(MAX_PLAYERS)
    cdef tuple keys = COLOR_NAMES
    cdef list counts
    try:
        counts = FLOWERS_READER.read(value, pointer, None)  # The usual spelling is fast.
    except InvalidRequest:
        counts = None
    if counts is None:
        keys, counts = read_color_keys(value, pointer)
    for color, held in enumerate(counts):
        if held is not MISSING and not (null_is_zero and held is None):
            position.held[seat][color] = read_count(held, 0, most, MAX_STORED, pointer, keys[color])


cdef read_captured(value, Position* position, int seat):
    pointer = PLAYER_POINTERS[seat]
    position.captured[seat] = read_count(value, 0, MAX_KITTENS, MAX_STORED, pointer, "captured")


cdef read_players(tuple players, StateData* data):
    cdef int hands[MAX_PLAYERS]
    cdef int seat, kittens_left = 0
    cdef str pointer
    cdef list fields, all_fields = []
    for seat in range(data.position.players):
        pointer = PLAYER_POINTERS[seat]
        fields = PLAYER_READER.read(players[seat], pointer, None)
        kittens = PLAYER_READER.require(fields, 0, pointer)
        hands[seat] = read_count(kittens, 0, MAX_KITTENS, MAX_STORED, pointer, "kittens")
        kittens_left += hands[seat]
        all_fields.append(fields)
    if data.viewer != FULL_STATE and not (data.options.hidden_holdings and kittens_left):
        raise invalid("must be null, since this state hides nothing", "", "viewer")
    for seat, (_, flowers, captured) in enumerate(all_fields):
        pointer = PLAYER_POINTERS[seat]
        if is_hidden(data, seat):
            check_hidden(None if flowers is MISSING else flowers, pointer, "flowers")
            check_hidden(None if captured is MISSING else captured, pointer, "captured")
            continue
        if flowers is None or captured is None:
            key = "flowers" if flowers is None else "captured"
            raise invalid("is not hidden here, so it must not be null", pointer, key)
        if captured is not MISSING:
            read_captured(captured, &data.position, seat)
        if flowers is not MISSING:
            read_flowers(flowers, &data.position, seat, False)
    audit_hands(hands, &data.position)


cdef dict write_player(const Position* position, int seat, int kittens, bint hidden):
    if hidden:
        return {"kittens": kittens, "flowers": None, "captured": None}
    flowers = {COLOR_NAMES[color]: position.held[seat][color] for color in range(<int>COLORS)}
    return {"kittens": kittens, "flowers": flowers, "captured": position.captured[seat]}


cdef int read_dice(value, str pointer) except -1:
    """Returns the roll for an object with `d4` and `d6`.

    A Python caller may also give a tuple or a NumPy array. A list is refused, as it is in JSON.
    """
    if type(value) is not dict and not isinstance(value, list):
        pair = from_numpy(value)
        if isinstance(pair, (list, tuple)) and len(pair) == 2:
            value = {"d4": pair[0], "d6": pair[1]}
    cdef list dice = DICE_READER.read(value, pointer, None)
    cdef int d4 = read_int(DICE_READER.require(dice, 0, pointer), 1, 4, pointer, "d4")
    cdef int d6 = read_int(DICE_READER.require(dice, 1, pointer), 1, 6, pointer, "d6")
    return roll_of(d4, d6)


cdef write_dice(int roll):
    return None if roll == NOT_ROLLED else {"d4": pips_of(roll, D4), "d6": pips_of(roll, D6)}


cdef tuple read_player_list(dict document):
    return read_list(required(document, "", "players"), 2, MAX_PLAYERS, "", "players")


cdef int count_players(dict document) except -1:
    players = document.get("players")
    if type(players) is list and 2 <= len(<list>players) <= MAX_PLAYERS:  # This saves a copy.
        return len(<list>players)
    return len(read_player_list(document))


cdef read_state(dict state, StateData* data):
    """Fills in `data`, which already has the number of players, the viewer and the options."""
    cdef Position* position = &data.position
    read_board(required(state, "", "board"), position)
    position.cat = read_int(required(state, "", "cat"), 0, SPACES - 1, "", "cat")
    dice = state.get("dice")
    position.roll = NOT_ROLLED if dice is None else read_dice(dice, "/dice")
    players = required(state, "", "players")
    read_players(read_list(players, position.players, position.players, "", "players"), data)
    audit_state(data)


cdef read_whole_state(dict state, StateData* data):
    """Fills in all of `data` from a state's JSON form.

    It serves the modules that `State` imports. They cannot call `State.from_dict`, because that
    import would be circular.
    """
    memset(data, 0, sizeof(StateData))
    data.position.players = count_players(state)
    data.viewer = read_viewer(state, data.position.players)
    RULEBOOK.read_options(state, data.position.players, &data.options)
    read_state(state, data)


cdef write_state(const StateData* data, dict state):
    cdef const Position* position = &data.position
    cdef int seat, full_hand = kittens_each(position.players)
    state["board"] = write_board(position)
    state["cat"] = position.cat
    state["dice"] = write_dice(position.roll)
    state["players"] = players = []
    for seat in range(position.players):
        in_hand = full_hand - turns_played(position, seat)
        players.append(write_player(position, seat, in_hand, is_hidden(data, seat)))
