"""Nekonoko's own part of the notation, such as `.B.Y.GR0GB.Y.B.YGRYB.G.R.-2-13-7R-8`."""

from libc.string cimport memset

from hanakado._read cimport read_viewer
from hanakado.nekonoko._facts cimport D4, D6, MAX_PLAYERS
from hanakado.nekonoko._forms.audit cimport audit_hands, audit_state
from hanakado.nekonoko._forms.document cimport (
    RULEBOOK, FLOWER_LETTERS, MAX_AMOUNT, check_viewer, lay, spell_board
)
from hanakado.nekonoko._rules.play cimport is_hidden, kittens_each, pips_of, roll_of, turns_played
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, MAX_KITTENS, NOT_ROLLED, SPACES, Position
)

from hanakado._notation import scan_rules_and_viewer
from hanakado.nekonoko._facts import FACTS

cdef str ON_A_CELL = "RBYGP0123.", HELD = "RBYGPx"  # the colours, and a captured kitten


cdef inline char* put(char* end, int symbol, int times) noexcept:
    memset(end, symbol, MAX_KITTENS)  # a fixed length is one store, and the rest is written over
    return end + times


cdef inline char* put_digit(char* end, int digit) noexcept:
    return put(end, ord("0") + digit, 1)


cdef str spell(const StateData* data):
    cdef const Position* position = &data.position
    cdef char line[CELLS + 6 + (MAX_PLAYERS + 1) * (2 + MAX_KITTENS)]  # as the audit bounds it
    cdef char* end = put(&line[CELLS], b"-", 1)
    cdef int seat, color, rolled = position.roll != NOT_ROLLED
    spell_board(position, line)
    if position.cat >= 10:
        end = put_digit(end, position.cat // 10)
    end = put(put_digit(end, position.cat % 10), b"-", 1)
    end = put_digit(end, rolled * pips_of(position.roll, D4))
    end = put_digit(end, rolled * pips_of(position.roll, D6))
    for seat in range(position.players):
        end = put(end, b"-", 1)
        end = put_digit(end, kittens_each(position.players) - turns_played(position, seat))
        end = put(end, b"h", is_hidden(data, seat))
        for color in range(<int>COLORS):
            end = put(end, FLOWER_LETTERS[color], position.held[seat][color])
        end = put(end, b"x", position.captured[seat])
    return line[:end - line].decode("ascii")


cdef int scan_dice(Scanner scanner) except -1:
    cdef int d4 = 1 + scanner.pick("1234", "the d4, from 1 to 4")
    return roll_of(d4, 1 + scanner.pick("123456", "the d6, from 1 to 6"))


cdef scan_holdings(Scanner scanner, Position* position, int seat):
    cdef int kind
    for _ in range(<int>MAX_AMOUNT):
        kind = scanner.take(HELD)
        if kind < 0:
            break
        if kind == COLORS:
            position.captured[seat] += 1
        else:
            position.held[seat][kind] += 1


cdef scan(Scanner scanner, StateData* data):
    cdef Position* position = &data.position
    cdef int hands[MAX_PLAYERS]
    cdef bint hidden[MAX_PLAYERS]
    cdef Py_ssize_t holdings_at[MAX_PLAYERS]
    cdef int cell, seat, seats = 0, kittens_left = 0
    for cell in range(<int>CELLS):
        lay(position, cell, scanner.pick(ON_A_CELL, "a cell (R B Y G P, 0 to 3, or .)"))
    scanner.pick("-", '"-" after the 25 cells')
    position.cat = scanner.number(SPACES - 1, "the cat's space, from 0 to 23")
    scanner.pick("-", '"-" before the dice')
    position.roll = NOT_ROLLED if scanner.skip("00") else scan_dice(scanner)
    while seats < MAX_PLAYERS and scanner.take("-") == 0:
        hands[seats] = scanner.pick("012345678", "the kittens in a hand, from 0 to 8")
        kittens_left += hands[seats]
        holdings_at[seats] = scanner.place
        hidden[seats] = scanner.take("h") == 0
        if not hidden[seats]:
            scan_holdings(scanner, position, seats)
        seats += 1
    if seats < 2:
        raise scanner.expected('"-" and a player')
    position.players = seats

    cdef dict rest = {} if scanner.at_end() else scan_rules_and_viewer(scanner, FACTS)
    data.viewer = read_viewer(rest, seats)
    RULEBOOK.read_options(rest, seats, &data.options)
    check_viewer(data, kittens_left)
    for seat in range(seats):
        if hidden[seat] != is_hidden(data, seat):
            scanner.place = holdings_at[seat]
            raise scanner.expected('holdings, in sight' if hidden[seat] else '"h", for hidden')
    audit_hands(hands, position)
    audit_state(data)


cdef str spell_moves(list moves):
    return ".".join([f"{move.dice.d4}{move.dice.d6}{move.id}" for move in moves])


cdef list scan_moves(Scanner scanner):
    moves = []
    while not moves or scanner.skip("."):
        roll = scan_dice(scanner)
        dice = pips_of(roll, D4), pips_of(roll, D6)
        moves.append({"dice": dice, "id": scanner.pick("01234567", "a move's id, from 0 to 7")})
    return moves
