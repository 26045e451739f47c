"""Reads and writes a state as its JSON document."""

from libc.string cimport memset

from hanakado._read cimport (
    FULL_STATE, MAX_COUNT, check_derived, check_hidden, integer, invalid, narrow, read_int,
    read_list, read_object, read_state, read_viewer, required, write_viewer
)
from hanakado.detective._audit cimport audit_answer, audit_round
from hanakado.detective._options cimport default_rules, read_rules, write_rules
from hanakado.detective._position cimport CORNERS, MAX_PLAYERS, ROUNDS, STACK, rounds_done
from hanakado.detective._rules cimport (
    NO_SUCH_CODE, card_is_hidden, current_round, guess_is_hidden, is_over, may_answer, may_look,
    play
)

from hanakado._errors import echo
from hanakado._facts import FORMAT_VERSION
from hanakado.detective._facts import CODES, FACTS

cdef frozenset STATE_FIELDS = frozenset(
    "game version rules players answers round may_look ply to_move finished viewer".split()
)
cdef frozenset PLAYER_FIELDS = frozenset({"cards"})
cdef frozenset ANSWER_FIELDS = frozenset({"player", "guess"})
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
        raise invalid(f'must be four digits such as "3458", not {echo(value)}', at, key)
    return digits


cdef int code_of(str digits) except -2:
    return CODE_IDS.get(digits, NO_SUCH_CODE)


cdef int read_code(value, str at, key) except -1:
    cdef int code = code_of(read_digits(value, at, key))
    if code == NO_SUCH_CODE:
        raise invalid(f"{echo(value)} has a radius that is not 3, 4, 5 or 8", at, key)
    return code


cdef read_stack(value, Game* game, int seat, str at):
    # A view may have had its nulls dropped.
    cdef int fewest = STACK if game.viewer == FULL_STATE else rounds_done(&game.position)
    cdef tuple cards = read_list(value, fewest, STACK, at, None)
    cdef int card
    for card in range(len(cards)):
        if card_is_hidden(game, card):
            check_hidden(cards[card], at, card)
        else:
            game.position.cards[seat][card] = read_code(cards[card], at, card)


cdef read_player(value, Game* game, int seat):
    cdef str at = f"/players/{seat}"
    cdef dict player = read_object(value, PLAYER_FIELDS, at, None)
    if not card_is_hidden(game, 0) or player.get("cards") is not None:
        read_stack(required(player, at, "cards"), game, seat, at + "/cards")


cdef read_answers(value, Game* game):
    cdef Position* position = &game.position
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
            play(position, seat, 0)
            answers.append((answer, at))
    # Which guesses a view hides is known only when the answers have been counted.
    for ply, (answer, at) in enumerate(answers):
        if guess_is_hidden(game, ply):
            check_hidden(answer.get("guess"), at, "guess")
        else:
            position.answers[ply].guess = read_code(required(answer, at, "guess"), at, "guess")


cdef list seats_to_move(const Position* position):
    return [seat for seat in range(position.players) if may_answer(position, seat)]


cdef read_game(value, Game* game):
    cdef dict state = read_state(value, STATE_FIELDS, FACTS.id)
    cdef tuple players = read_list(required(state, "", "players"), 1, MAX_PLAYERS, "", "players")
    cdef Position* position = &game.position
    cdef int seat
    memset(game, 0, sizeof(Game))
    position.players = len(players)
    game.viewer = read_viewer(state, position.players)
    game.rules = default_rules(position.players)
    if "rules" in state:
        read_rules(state["rules"], position.players, &game.rules)
    read_answers(state.get("answers", ()), game)
    for seat in range(position.players):
        read_player(players[seat], game, seat)
    check_derived(state, "round", current_round(position))
    check_derived(state, "may_look", may_look(position))
    check_derived(state, "ply", position.ply)
    check_derived(state, "to_move", seats_to_move(position))
    check_derived(state, "finished", is_over(position))


cdef list write_stack(const Game* game, int seat):
    return [
        None if card_is_hidden(game, card) else CODE_NAMES[game.position.cards[seat][card]]
        for card in range(<int>STACK)
    ]


cdef list write_answers(const Game* game):
    cdef int ply
    rounds = []
    for ply in range(game.position.ply):
        if ply % game.position.players == 0:
            rounds.append([])
        answer = game.position.answers[ply]
        guess = None if guess_is_hidden(game, ply) else CODE_NAMES[answer.guess]
        rounds[-1].append({"player": answer.player, "guess": guess})
    return rounds


cdef dict write_game(const Game* game):
    cdef const Position* position = &game.position
    return {
        "game": FACTS.id,
        "version": FORMAT_VERSION,
        "rules": write_rules(&game.rules, position.players),
        "players": [{"cards": write_stack(game, seat)} for seat in range(position.players)],
        "answers": write_answers(game),
        "round": current_round(position),
        "may_look": may_look(position),
        "ply": position.ply,
        "to_move": seats_to_move(position),
        "finished": is_over(position),
        "viewer": write_viewer(game.viewer),
    }
