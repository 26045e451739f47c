"""Reads and writes a state in its JSON form."""

from libc.string cimport memset

from hanakado._input.faults cimport Faults
from hanakado._input.fields cimport MISSING, FieldReader
from hanakado._input.read cimport (
    FULL_STATE, check_hidden, invalid, normalize_typed, read_choice, read_count, read_int,
    read_list, read_object, read_viewer, required
)
from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._forms.audit cimport audit_hands, audit_state
from hanakado.nekonoko._rules.play cimport flowers_each, is_hidden, kittens_each, turns_played
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, MAX_KITTENS, NOT_ROLLED, SIDE, SPACES, cell_board
)

from hanakado._errors import Error, InvalidRequest, quote
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._move import Move

RULEBOOK = Rulebook(
    FACTS,
    Move,
    state_fields=("board", "cat", "players"),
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
    if symbol < 128:
        return (<const char*>ASCII_CONTENTS)[<int>symbol]
    if symbol in COLOR_KANJI:
        return COLOR_KANJI.index(symbol)
    return BARE if symbol in "。・" else NOT_A_CELL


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
    cdef int contents[SIDE]
    cdef Py_UCS4 symbol
    for symbol in normalize_typed(<str>value):
        content = content_of(symbol)
        if content != NOT_A_CELL:
            contents[min(column, SIDE - 1)] = content
            column += 1
        elif not symbol.isspace():
            detail = f"{quote(symbol)} is no flower (R B Y G P), kitten (0 to 3) or bare cell (.)"
            raise invalid(detail, "/board", row)
    if column != SIDE:
        raise invalid(f"must have {SIDE} cells, and {quote(value)} has {column}", "/board", row)
    for column in range(<int>SIDE):
        set_cell(position, SIDE * row + column, contents[column])


cdef read_board(value, Position* position):
    """Reads every row. One that is refused is left empty."""
    cdef tuple rows = read_list(value, SIDE, SIDE, "", "board")
    cdef Faults faults = Faults.__new__(Faults)
    cdef int row
    for row in range(<int>SIDE):
        try:
            read_row(rows[row], position, row)
        except Error as error:
            faults.add(error)
    faults.raise_any()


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
    if not isinstance(name, str):
        return -1
    color = COLOR_SPELLINGS.get(name)
    return COLOR_SPELLINGS.get(normalize_typed(<str>name).lower(), -1) if color is None else color


cdef int read_color(value, str parent, key) except -1:
    cdef int color = color_named(value)
    return color if color >= 0 else read_choice(value, COLOR_NAMES, parent, key)


cdef read_flowers(value, Position* position, int seat, bint null_is_zero):
    cdef str pointer = FLOWERS_POINTERS[seat]
    if type(value) is not dict:
        value = read_object(value, value, pointer, None)  # The loop below checks the names.
    cdef Faults faults = Faults.__new__(Faults)
    cdef int color, most = flowers_each(MAX_PLAYERS)
    cdef list keys = [None] * <int>COLORS  # These are the caller's spellings of the colours.
    for key, held in dict(value).items():
        try:
            color = color_named(key)
            if color < 0:
                raise InvalidRequest.unknown_field(key, COLOR_NAMES, pointer)
            if keys[color] is not None:
                detail = f"{quote(keys[color])} and {quote(key)} are the same colour: give it once"
                raise invalid(detail, pointer, key)
            keys[color] = key
            if not (null_is_zero and held is None):
                position.held[seat][color] = read_count(held, 0, most, MAX_STORED, pointer, key)
        except Error as error:
            faults.add(error)
    faults.raise_any()


cdef read_captured(value, Position* position, int seat):
    pointer = PLAYER_POINTERS[seat]
    position.captured[seat] = read_count(value, 0, MAX_KITTENS, MAX_STORED, pointer, "captured")


cdef read_player(value, StateData* data, int seat, int* hand):
    cdef str pointer = PLAYER_POINTERS[seat]
    cdef Faults faults = Faults.__new__(Faults)
    cdef list fields = PLAYER_READER.read(value, pointer, None, faults)
    _, flowers, captured = fields
    try:
        kittens = PLAYER_READER.require(fields, 0, pointer)
        hand[0] = read_count(kittens, 0, MAX_KITTENS, MAX_STORED, pointer, "kittens")
    except Error as error:
        faults.add(error)
    try:
        if is_shown(flowers, data, seat, "flowers"):
            read_flowers(flowers, &data.position, seat, False)
    except Error as error:
        faults.add(error)
    try:
        if is_shown(captured, data, seat, "captured"):
            read_captured(captured, &data.position, seat)
    except Error as error:
        faults.add(error)
    faults.raise_any()


cdef bint is_shown(value, const StateData* data, int seat, str key) except -1:
    """Tells whether a seat's holding is given, and checks that it is null only if it is hidden."""
    if value is MISSING:
        return False
    if is_hidden(data, seat):
        check_hidden(value, PLAYER_POINTERS[seat], key)
    elif value is None:
        raise invalid("is not hidden here, so it must not be null", PLAYER_POINTERS[seat], key)
    return value is not None


cdef dict write_player(const Position* position, int seat, int kittens, bint hidden):
    if hidden:
        return {"kittens": kittens, "flowers": None, "captured": None}
    flowers = {COLOR_NAMES[color]: position.held[seat][color] for color in range(<int>COLORS)}
    return {"kittens": kittens, "flowers": flowers, "captured": position.captured[seat]}


cdef tuple read_player_list(dict document):
    return read_list(required(document, "", "players"), 2, MAX_PLAYERS, "", "players")


cdef int count_players(dict document) except -1:
    players = document.get("players")
    if type(players) is list and 2 <= len(<list>players) <= MAX_PLAYERS:  # This saves a copy.
        return len(<list>players)
    return len(read_player_list(document))


cdef read_state(dict state, StateData* data):
    """Fills in `data`, which already has the players, the viewer, the options and the dice."""
    cdef Position* position = &data.position
    cdef tuple players = read_player_list(state)
    cdef Faults faults = Faults.__new__(Faults)
    cdef int hands[MAX_PLAYERS]
    cdef int seat, kittens_left = 0
    try:
        read_board(required(state, "", "board"), position)
    except Error as error:
        faults.add(error)
    try:
        position.cat = read_int(required(state, "", "cat"), 0, SPACES - 1, "", "cat")
    except Error as error:
        faults.add(error)
    for seat in range(position.players):
        hands[seat] = MAX_KITTENS  # This stays if the hand cannot be read.
        try:
            read_player(players[seat], data, seat, &hands[seat])
        except Error as error:
            faults.add(error)
        kittens_left += hands[seat]
    if data.viewer != FULL_STATE and not (data.options.hidden_holdings and kittens_left):
        raise invalid("must be null, since this state hides nothing", "", "viewer")
    faults.raise_any()
    audit_hands(hands, position)
    audit_state(data)


cdef read_whole_state(dict state, StateData* data):
    """Fills in all of `data` from a state's JSON form.

    It serves the modules that `State` imports. They cannot call `State.from_dict`, because that
    import would be circular.
    """
    memset(data, 0, sizeof(StateData))
    data.position.players = count_players(state)
    data.viewer = read_viewer(state, data.position.players)
    RULEBOOK.options.read(state, data.position.players, &data.options)
    dice = state.get("dice")
    data.position.roll = NOT_ROLLED if dice is None else RULEBOOK.read_dice(dice, "/dice")
    read_state(state, data)


cdef write_state(const StateData* data, dict state):
    cdef const Position* position = &data.position
    cdef int seat, full_hand = kittens_each(position.players)
    state["board"] = write_board(position)
    state["cat"] = position.cat
    state["dice"] = None  # The engine writes the dice. This gives them their place in the order.
    state["players"] = players = []
    for seat in range(position.players):
        in_hand = full_hand - turns_played(position, seat)
        players.append(write_player(position, seat, in_hand, is_hidden(data, seat)))
