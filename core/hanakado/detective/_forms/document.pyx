"""Reads and writes a state in its JSON form."""

from hanakado._read cimport (
    FULL_STATE, MAX_COUNT, as_integer, check_hidden, invalid, read_bool, read_int, read_list,
    read_object, required, to_half_width
)
from hanakado.detective._facts cimport MAX_PLAYERS, Options
from hanakado.detective._rules.play cimport (
    NO_SUCH_CODE, PASS, card_is_hidden, guess_is_hidden, may_answer, play
)
from hanakado.detective._rules.position cimport CORNERS, ROUNDS, STACK_SIZE, rounds_done

from hanakado._errors import ImpossibleState, quote
from hanakado._text import Seat, with_sentence
from hanakado.detective._facts import CODES, FACTS
from hanakado.detective._move import Move

RULEBOOK = Rulebook(
    FACTS,
    Move,
    state_fields=("players", "answers"),
    derived_fields={"round": (1, ROUNDS), "may_look": None},
    sheet_fields=("players", "rounds"),
    more_move_fields=("pass",),
    example_move='{"guess": "3458"}',
    id_may_be_null=True,
    out_of_turn_reason="already_answered",
)
RULEBOOK.check_options_size(sizeof(Options))

cdef frozenset PLAYER_FIELDS = frozenset({"cards"})
cdef frozenset ANSWER_FIELDS = frozenset({"player", "guess", "pass"})
cdef tuple CODE_NAMES = CODES
cdef dict CODE_IDS = {name: code for code, name in enumerate(CODES)}


cdef str typed_digits(str text):
    """Returns up to four digits from text that a person typed, or "" if the text is not valid.

    Spaces may stand anywhere, and commas or dashes between the digits.
    """
    cdef str digits = ""
    cdef Py_UCS4 symbol
    for symbol in text:
        symbol = to_half_width(symbol)
        if "0" <= symbol <= "9" and len(digits) < CORNERS:
            digits += symbol
        elif not (symbol.isspace() or symbol in ",-、､ーｰ‐–−" and 0 < len(digits) < CORNERS):
            return ""
    return digits


cdef str read_digits(value, str pointer, key):
    """Returns any four digits, however they were typed. They need not be a code."""
    cdef str digits = ""
    if type(value) is str and value in CODE_IDS:
        return value
    if isinstance(value, str):
        digits = typed_digits(<str>value)
    else:
        number = as_integer(value)
        if number is not None and 1000 <= number <= 9999:
            digits = str(number)
    if len(digits) != CORNERS:
        raise invalid(f'must be four digits such as "3458", not {quote(value)}', pointer, key)
    return digits


cdef int code_of(str digits) except -2:
    """Returns the id of the code with these four digits, or NO_SUCH_CODE."""
    return CODE_IDS.get(digits, NO_SUCH_CODE)


cdef int read_code(value, str pointer, key) except -1:
    cdef int code = code_of(read_digits(value, pointer, key))
    if code == NO_SUCH_CODE:
        raise invalid(f"{quote(value)} has a radius that is not 3, 4, 5 or 8", pointer, key)
    return code


cdef bint read_pass(dict answer, str pointer) except -1:
    """Tells whether an answer is a pass, and checks that a pass has no guess."""
    if "pass" not in answer or not read_bool(answer["pass"], pointer, "pass"):
        return False
    for key in ("id", "guess"):
        if answer.get(key) is not None:
            raise invalid("must be null or left out, since this is a pass", pointer, key)
    return True


cdef read_stack(value, StateData* data, int seat, str pointer):
    """Reads a seat's stack of cards into `data`."""
    # A view's stack may be short, because some JSON libraries drop nulls.
    cdef int fewest = STACK_SIZE if data.viewer == FULL_STATE else rounds_done(&data.position)
    cdef tuple cards = read_list(value, fewest, STACK_SIZE, pointer, None)
    cdef int index
    for index in range(len(cards)):
        if card_is_hidden(data, index):
            check_hidden(cards[index], pointer, index)
        else:
            data.position.cards[seat][index] = read_code(cards[index], pointer, index)


cdef read_player(value, StateData* data, int seat):
    cdef str pointer = f"/players/{seat}"
    cdef dict player = read_object(value, PLAYER_FIELDS, pointer, None)
    if not card_is_hidden(data, 0) or player.get("cards") is not None:
        read_stack(required(player, pointer, "cards"), data, seat, pointer + "/cards")


cdef audit_round(const Position* position, int rounds, str pointer):
    """Raises ImpossibleState unless the first `rounds` rounds are complete."""
    if rounds_done(position) < rounds:
        answers = position.ply % position.players
        detail = f"round {rounds} is not complete: it has {answers} of its "
        detail += f"{position.players} answers"
        values = {"round": rounds, "count": answers, "players": position.players}
        error = ImpossibleState(detail, pointer)
        raise with_sentence(error, FACTS, position.players, "audit.incomplete_round", values)


cdef audit_answer(const Position* position, int earlier_rounds, int seat, str pointer):
    """Raises ImpossibleState if the seat has already answered in round `earlier_rounds` + 1."""
    if rounds_done(position) > earlier_rounds or not may_answer(position, seat):
        values = {"player": Seat(seat), "round": earlier_rounds + 1}
        detail = f"player {seat} answers twice in round {earlier_rounds + 1}"
        error = ImpossibleState(detail, pointer)
        raise with_sentence(error, FACTS, position.players, "audit.answers_twice", values)


cdef read_answers(value, StateData* data):
    cdef Position* position = &data.position
    cdef tuple rounds = read_list(value, 0, ROUNDS, "", "answers")
    cdef int number, seat, ply
    cdef list answers = []
    for number in range(len(rounds)):
        audit_round(position, number, f"/answers/{number}")
        in_order = read_list(rounds[number], 0, MAX_COUNT, "/answers", number)
        if not in_order:
            raise invalid("is empty: leave out a round that has no answer", "/answers", number)
        for place, item in enumerate(in_order):
            pointer = f"/answers/{number}/{place}"
            answer = read_object(item, ANSWER_FIELDS, pointer, None)
            player = required(answer, pointer, "player")
            seat = read_int(player, 0, position.players - 1, pointer, "player")
            audit_answer(position, number, seat, pointer)
            # The guess is 0 for now. The loop below reads it.
            play(position, seat, PASS if read_pass(answer, pointer) else 0)
            answers.append((answer, pointer))
    # Which guesses a view hides is known only when the answers have been counted.
    for ply, (answer, pointer) in enumerate(answers):
        if guess_is_hidden(data, ply):
            check_hidden(answer.get("guess"), pointer, "guess")
        elif not position.answers[ply].passes:
            guess = required(answer, pointer, "guess")
            position.answers[ply].guess = read_code(guess, pointer, "guess")


cdef int count_players(dict state) except -1:
    return len(read_list(required(state, "", "players"), 1, MAX_PLAYERS, "", "players"))


cdef read_state(dict state, StateData* data):
    """Fills in `data`, which already has the number of players, the viewer and the options."""
    cdef int seat, seats = data.position.players
    cdef tuple players = read_list(required(state, "", "players"), seats, seats, "", "players")
    read_answers(state.get("answers", ()), data)
    for seat in range(seats):
        read_player(players[seat], data, seat)


cdef list write_stack(const StateData* data, int seat):
    return [
        None if card_is_hidden(data, index) else CODE_NAMES[data.position.cards[seat][index]]
        for index in range(<int>STACK_SIZE)
    ]


cdef list write_answers(const StateData* data):
    cdef int ply
    rounds = []
    for ply in range(data.position.ply):
        if ply % data.position.players == 0:
            rounds.append([])
        answer = data.position.answers[ply]
        guess = None if guess_is_hidden(data, ply) else CODE_NAMES[answer.guess]
        written = {"guess": None, "pass": True} if answer.passes else {"guess": guess}
        rounds[-1].append({"player": answer.player, **written})
    return rounds


cdef write_state(const StateData* data, dict state):
    state["players"] = [{"cards": write_stack(data, seat)} for seat in range(data.position.players)]
    state["answers"] = write_answers(data)
