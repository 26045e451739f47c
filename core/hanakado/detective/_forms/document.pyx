"""Reads and writes a state in its JSON form."""

from hanakado._input.faults cimport Faults
from hanakado._input.read cimport (
    FULL_STATE, MAX_COUNT, as_integer, check_hidden, invalid, normalize_typed, read_bool, read_int,
    read_list, read_object, required
)
from hanakado.detective._facts cimport MAX_PLAYERS, Options
from hanakado.detective._rules.play cimport (
    NO_SUCH_CODE, PASS, card_is_hidden, guess_is_hidden, play
)
from hanakado.detective._rules.position cimport CORNERS, ROUNDS, STACK_SIZE, rounds_done

from hanakado._errors import Error, ImpossibleState, Situation, quote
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
    for symbol in normalize_typed(text):
        if "0" <= symbol <= "9" and len(digits) < CORNERS:
            digits += symbol
        elif not (symbol.isspace() or symbol in ",-、ー‐–−" and 0 < len(digits) < CORNERS):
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
    cdef Faults faults = Faults.__new__(Faults)
    cdef int index
    for index in range(len(cards)):
        try:
            if card_is_hidden(data, index):
                check_hidden(cards[index], pointer, index)
            else:
                data.position.cards[seat][index] = read_code(cards[index], pointer, index)
        except Error as error:
            faults.add(error)
    faults.raise_any()


cdef read_player(value, StateData* data, int seat):
    cdef str pointer = f"/players/{seat}"
    cdef Faults faults = Faults.__new__(Faults)
    cdef dict player = read_object(value, PLAYER_FIELDS, pointer, None, faults)
    try:
        if not card_is_hidden(data, 0) or player.get("cards") is not None:
            read_stack(required(player, pointer, "cards"), data, seat, pointer + "/cards")
    except Error as error:
        faults.add(error)
    faults.raise_any()


cdef int read_player_once(dict answer, list seats, int players, int number, str pointer) except -1:
    """Returns the player of an answer in round `number`, and adds them to that round's `seats`."""
    cdef int seat = read_int(required(answer, pointer, "player"), 0, players - 1, pointer, "player")
    if seat in seats:
        situation = Situation(FACTS, players, "answers_twice", {"player": seat, "round": number})
        detail = f"player {seat} answers twice in round {number}"
        raise ImpossibleState.of(situation, detail, pointer)
    seats.append(seat)
    return seat


cdef incomplete_round(int number, int answers, int players, str pointer):
    """Returns the error for a round that must be complete, and has too few answers."""
    detail = f"round {number} is not complete: it has {answers} of its {players} answers"
    values = {"round": number, "count": answers, "most": players}
    situation = Situation(FACTS, players, "incomplete_round", values)
    return ImpossibleState.of(situation, detail, pointer)


cdef read_order(value, int index, int players, bint may_be_open, list answers):
    """Reads who has answered in one round, and appends each answer with its seat and pointer."""
    cdef tuple in_order = read_list(value, 0, MAX_COUNT, "/answers", index)
    if not in_order:
        raise invalid("is empty: leave out a round that has no answer", "/answers", index)
    cdef Faults faults = Faults.__new__(Faults)
    seats = []
    for place, item in enumerate(in_order):
        pointer = f"/answers/{index}/{place}"
        try:
            answer = read_object(item, ANSWER_FIELDS, pointer, None, faults)
            seat = read_player_once(answer, seats, players, index + 1, pointer)
            answers.append((answer, seat, read_pass(answer, pointer), pointer))
        except Error as error:
            faults.add(error)
    if len(in_order) < players and not may_be_open:
        faults.add(incomplete_round(index + 1, len(in_order), players, f"/answers/{index + 1}"))
    faults.raise_any()


cdef read_answers(value, StateData* data):
    cdef tuple rounds = read_list(value, 0, ROUNDS, "", "answers")
    cdef Faults faults = Faults.__new__(Faults)
    cdef list answers = []
    cdef int index, ply
    for index in range(len(rounds)):
        is_last = index == len(rounds) - 1
        try:
            read_order(rounds[index], index, data.position.players, is_last, answers)
        except Error as error:
            faults.add(error)
    if data.viewer != FULL_STATE:
        faults.raise_any()  # Which guesses a view hides depends on how many answers there are.
    for _, seat, passes, _ in answers:
        play(&data.position, seat, PASS if passes else 0)
    for ply, (answer, _, _, pointer) in enumerate(answers):
        try:
            read_guess(answer, data, ply, pointer)
        except Error as error:
            faults.add(error)
    faults.raise_any()


cdef read_guess(dict answer, StateData* data, int ply, str pointer):
    if guess_is_hidden(data, ply):
        check_hidden(answer.get("guess"), pointer, "guess")
    elif not data.position.answers[ply].passes:
        guess = required(answer, pointer, "guess")
        data.position.answers[ply].guess = read_code(guess, pointer, "guess")


cdef int count_players(dict state) except -1:
    return len(read_list(required(state, "", "players"), 1, MAX_PLAYERS, "", "players"))


cdef read_state(dict state, StateData* data):
    """Fills in `data`, which already has the number of players, the viewer and the options."""
    cdef int seat, seats = data.position.players
    cdef tuple players = read_list(required(state, "", "players"), seats, seats, "", "players")
    cdef Faults faults = Faults.__new__(Faults)
    try:
        read_answers(state.get("answers", ()), data)
    except Error as error:
        if data.viewer != FULL_STATE:
            raise  # The answers decide which cards a view hides.
        faults.add(error)
    for seat in range(seats):
        try:
            read_player(players[seat], data, seat)
        except Error as error:
            faults.add(error)
    faults.raise_any()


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
