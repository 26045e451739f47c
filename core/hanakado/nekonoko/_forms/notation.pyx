"""Nekonoko's own part of the notation, such as `.B.Y.GR0GB.Y.B.YGRYB.G.R.-2-13-7R-8`."""

from libc.string cimport memset

from hanakado.nekonoko._facts cimport D4, D6
from hanakado.nekonoko._forms.document cimport (
    FLOWER_LETTERS, MAX_STORED, RULEBOOK, set_cell, write_board, write_cells, write_player
)
from hanakado.nekonoko._rules.play cimport is_hidden, kittens_each, pips_of, roll_of, turns_played
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, MAX_KITTENS, NOT_ROLLED, SPACES

cdef str CELL_SYMBOLS = "RBYGP0123."
cdef str HOLDING_SYMBOLS = "RBYGPx"  # The colours, and then a captured kitten.


cdef inline char* append(char* end, int symbol, int times) noexcept:
    """Appends a symbol `times` times, at most MAX_KITTENS, and returns the new end of the line."""
    # Filling a fixed length takes one instruction. Later calls overwrite the extra symbols.
    memset(end, symbol, MAX_KITTENS)
    return end + times


cdef inline char* append_digit(char* end, int digit) noexcept:
    return append(end, ord("0") + digit, 1)


cdef str write_notation(const StateData* data):
    cdef const Position* position = &data.position
    # The audit ensures that no seat holds more than MAX_KITTENS things, so the line fits.
    cdef char line[CELLS + 6 + (MAX_PLAYERS + 1) * (2 + MAX_KITTENS)]
    cdef int seat, color, rolled = position.roll != NOT_ROLLED
    write_cells(position, line)
    cdef char* end = append(&line[CELLS], b"-", 1)
    if position.cat >= 10:
        end = append_digit(end, position.cat // 10)
    end = append_digit(end, position.cat % 10)
    end = append(end, b"-", 1)
    end = append_digit(end, rolled * pips_of(position.roll, D4))
    end = append_digit(end, rolled * pips_of(position.roll, D6))
    for seat in range(position.players):
        end = append(end, b"-", 1)
        end = append_digit(end, kittens_each(position.players) - turns_played(position, seat))
        end = append(end, b"h", is_hidden(data, seat))
        for color in range(<int>COLORS):
            end = append(end, FLOWER_LETTERS[color], position.held[seat][color])
        end = append(end, b"x", position.captured[seat])
    return line[:end - line].decode("ascii")


cdef int read_roll(Scanner scanner) except -1:
    cdef int d4 = 1 + scanner.expect("1234", "the d4, from 1 to 4")
    return roll_of(d4, 1 + scanner.expect("123456", "the d6, from 1 to 6"))


cdef read_holdings(Scanner scanner, Position* position, int seat):
    cdef int kind
    for _ in range(<int>MAX_STORED):
        kind = scanner.accept(HOLDING_SYMBOLS)
        if kind < 0:
            break
        if kind == COLORS:
            position.captured[seat] += 1
        else:
            position.held[seat][kind] += 1


cdef read_position_notation(Scanner scanner, Position* position, NotedSeats* seats):
    """Fills in an empty position, except for its ply. It checks the grammar and nothing else."""
    cdef int cell, seat = 0
    for cell in range(<int>CELLS):
        set_cell(position, cell, scanner.expect(CELL_SYMBOLS, "a cell (R B Y G P, 0 to 3, or .)"))
    scanner.expect("-", '"-" after the 25 cells')
    position.cat = scanner.read_number(SPACES - 1, "the cat's space, from 0 to 23")
    scanner.expect("-", '"-" before the dice')
    position.roll = NOT_ROLLED if scanner.skip("00") else read_roll(scanner)
    while seat < MAX_PLAYERS and scanner.accept("-") == 0:
        seats.hands[seat] = scanner.expect("012345678", "the kittens in a hand, from 0 to 8")
        seats.holdings_offset[seat] = scanner.offset
        seats.hidden[seat] = scanner.accept("h") == 0
        if not seats.hidden[seat]:
            read_holdings(scanner, position, seat)
        seat += 1
    if seat < 2:
        raise scanner.expected('"-" and a player')
    position.players = seat


cdef dict read_fields_notation(Scanner scanner):
    """Returns the game's own fields of a state, as in the JSON form."""
    cdef Position position
    cdef NotedSeats seats
    cdef int seat
    memset(&position, 0, sizeof(Position))
    read_position_notation(scanner, &position, &seats)
    players = []
    for seat in range(position.players):
        scanner.field_offsets[f"/players/{seat}"] = seats.holdings_offset[seat]
        players.append(write_player(&position, seat, seats.hands[seat], seats.hidden[seat]))
    dice = None if position.roll == NOT_ROLLED else RULEBOOK.write_dice(position.roll)
    return {"board": write_board(&position), "cat": position.cat, "dice": dice, "players": players}


cdef str write_moves_notation(list moves):
    return ".".join([f"{move.dice.d4}{move.dice.d6}{move.id}" for move in moves])


cdef list read_moves_notation(Scanner scanner):
    moves = []
    while not moves or scanner.skip("."):
        dice = RULEBOOK.write_dice(read_roll(scanner))
        moves.append({"dice": dice, "id": scanner.expect("01234567", "a move's id, from 0 to 7")})
    return moves
