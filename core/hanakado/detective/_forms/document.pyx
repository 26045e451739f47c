"""Reads and writes a state as its JSON document."""

from hanakado._read cimport (
    FULL_STATE, MAX_COUNT, check_hidden, integer, invalid, narrow, read_bool, read_int, read_list,
    read_object, read_viewer, required
)
from hanakado.detective._facts cimport MAX_PLAYERS
from hanakado.detective._rules.play cimport (
    NO_SUCH_CODE, PASS, card_is_hidden, guess_is_hidden, may_answer, play
)
from hanakado.detective._rules.position cimport CORNERS, ROUNDS, STACK, rounds_done

from hanakado._errors import ImpossibleState, quote
from hanakado.detective._facts import CODES, FACTS

RULEBOOK = Rulebook(
    FACTS,
    state_fields="players answers",
    derived="round may_look",
    move_fields="round guess pass",
    example_move='{"guess": "3458"}',
    id_may_be_null=True,
)
cdef frozenset PLAYER_FIELDS = frozenset({"cards"})
cdef frozenset ANSWER_FIELDS = frozenset({"player", "guess", "pass"})
cdef tuple CODE_NAMES = CODES
cdef dict CODE_IDS = {name: code for code, name in enumerate(CODES)}


cdef str typed_digits(str text):
    """The digits alone, or "" if there is anything but spaces, and separators between digits."""
    cdef str digits = ""
    cdef Py_UCS4 symbol
    for symbol in text:
        symbol = narrow(symbol)
        if "0" <= symbol <= "9" and len(digits) < CORNERS:
            digits += symbol
        elif not (symbol.isspace() or symbol in ",-、､ーｰ‐–−" and 0 < len(digits) < CORNERS):
            return ""
    return digits


cdef str read_digits(value, str at, key):
    """Any four digits, however they were typed."""
    cdef str digits = ""
    if type(value) is str and value in CODE_IDS:
        return value
    if isinstance(value, str):
        digits = typed_digits(<str>value)
    else:
        number = integer(value)
        if number is not None and 1000 <= number <= 9999:
            digits = str(number)
    if len(digits) != CORNERS:
        raise invalid(f'must be four digits such as "3458", not {quote(value)}', at, key)
    return digits


cdef int code_of(str digits) except -2:
    return CODE_IDS.get(digits, NO_SUCH_CODE)


cdef int read_code(value, str at, key) except -1:
    cdef int code = code_of(read_digits(value, at, key))
    if code == NO_SUCH_CODE:
        raise invalid(f"{quote(value)} has a radius that is not 3, 4, 5 or 8", at, key)
    return code


cdef bint read_pass(dict answer, str at) except -1:
    if "pass" not in answer or not read_bool(answer["pass"], at, "pass"):
        return False
    for key in ("id", "guess"):
        if answer.get(key) is not None:
            raise invalid("must be null or left out, since this is a pass", at, key)
    return True


cdef read_stack(value, StateData* data, int seat, str at):
    # A view may have had its nulls dropped.
    cdef int fewest = STACK if data.viewer == FULL_STATE else rounds_done(&data.position)
    cdef tuple cards = read_list(value, fewest, STACK, at, None)
    cdef int card
    for card in range(len(cards)):
        if card_is_hidden(data, card):
            check_hidden(cards[card], at, card)
        else:
            data.position.cards[seat][card] = read_code(cards[card], at, card)


cdef read_player(value, StateData* data, int seat):
    cdef str at = f"/players/{seat}"
    cdef dict player = read_object(value, PLAYER_FIELDS, at, None)
    if not card_is_hidden(data, 0) or player.get("cards") is not None:
        read_stack(required(player, at, "cards"), data, seat, at + "/cards")


cdef audit_round(const Position* position, int earlier_rounds, str at):
    """Checks that so many rounds are complete."""
    if rounds_done(position) < earlier_rounds:
        raise ImpossibleState(
            f"round {earlier_rounds} is not complete: it has {position.ply % position.players}"
            f" of its {position.players} answers",
            at,
        )


cdef audit_answer(const Position* position, int earlier_rounds, int seat, str at):
    if rounds_done(position) > earlier_rounds or not may_answer(position, seat):
        raise ImpossibleState(f"player {seat} answers twice in round {earlier_rounds + 1}", at)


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
            at = f"/answers/{number}/{place}"
            answer = read_object(item, ANSWER_FIELDS, at, None)
            seat = read_int(required(answer, at, "player"), 0, position.players - 1, at, "player")
            audit_answer(position, number, seat, at)
            play(position, seat, PASS if read_pass(answer, at) else 0)
            answers.append((answer, at))
    # Which guesses a view hides is known only when the answers have been counted.
    for ply, (answer, at) in enumerate(answers):
        if guess_is_hidden(data, ply):
            check_hidden(answer.get("guess"), at, "guess")
        elif not position.answers[ply].passes:
            position.answers[ply].guess = read_code(required(answer, at, "guess"), at, "guess")


cdef read_state(dict state, StateData* data):
    cdef tuple players = read_list(required(state, "", "players"), 1, MAX_PLAYERS, "", "players")
    cdef int seat
    data.position.players = len(players)
    data.viewer = read_viewer(state, len(players))
    RULEBOOK.read_options(state, len(players), &data.options)
    read_answers(state.get("answers", ()), data)
    for seat in range(len(players)):
        read_player(players[seat], data, seat)


cdef list write_stack(const StateData* data, int seat):
    return [
        None if card_is_hidden(data, card) else CODE_NAMES[data.position.cards[seat][card]]
        for card in range(<int>STACK)
    ]


cdef list write_answers(const StateData* data):
    cdef int ply
    rounds = []
    for ply in range(data.position.ply):
        if ply % data.position.players == 0:
            rounds.append([])
        answer = data.position.answers[ply]
        guess = None if guess_is_hidden(data, ply) else CODE_NAMES[answer.guess]
        said = {"guess": None, "pass": True} if answer.passes else {"guess": guess}
        rounds[-1].append({"player": answer.player, **said})
    return rounds


cdef write_state(const StateData* data, dict state):
    state["rules"] = RULEBOOK.write_options(&data.options, data.position.players)
    state["players"] = [{"cards": write_stack(data, seat)} for seat in range(data.position.players)]
    state["answers"] = write_answers(data)
