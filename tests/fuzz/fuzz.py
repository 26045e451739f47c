"""Coverage-guided fuzzing of one game's decoders and public calls. `make fuzz` runs it.

Usage: fuzz.py nekonoko|detective [libFuzzer flags]

Any call may raise hanakado.Error. Anything else, or a sanitizer's report, is a finding.
"""

import json
import pickle
import sys
from array import array
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris
import numpy as np

import hanakado
from hanakado import detective
from hanakado._rules.contract import Contract
from hanakado._rules.storage import Storage
from hanakado._struct_state import StructState
from hanakado_service._http.json import parse_json
from tests.core.referee.hosting import seeded_start, with_data
from tests.playing import changed, pointers, random_game, random_states, sheet_with_set_aside

NAME = sys.argv.pop(1)
GAME = getattr(hanakado, NAME)
FULL = random_states(GAME, 30, passes=True)
STATES = FULL + [
    state.view(state.ply % 2 or None) for state in FULL if len(state.score().players) > 1
]
GOLDEN = Path(__file__).parents[1] / f"golden/v1/{NAME}-sheets.jsonl"
SHEETS = [json.loads(line)["sheet"] for line in GOLDEN.read_text().splitlines()]
if GAME is hanakado.nekonoko:
    ENDED = [random_game(GAME, seed) for seed in range(3)]
    SHEETS += [sheet_with_set_aside(states[-1], moves) for states, moves in ENDED]
KEYS = sorted(
    {key for state in STATES for place in pointers(state.to_dict()) for key in place.split("/")}
    | {"id", "die", "path", "card", "correct", "board_points", "set_aside", "rounds"}
    | {"target", "effect", "pass", "details", "include", "text", "names", "language", "meta"}
    | {"confirmed", "ticket", "move", "touch", "resign", "name", "level", "seat"}
    | {"赤", "青色", "RED"}
)
LINES = [state.to_notation() for state in STATES] + [
    states[0].to_notation(moves)
    for states, moves in (random_game(GAME, seed, passes=True) for seed in range(100))
]
LINES += [f"{line}~resigned-0.1" for line in LINES[-20:]]
BATCH = json.dumps({"requests": [{"state": state.to_dict()} for state in STATES[:30]]})
INCLUDES = [None, ["details"], ["text"], ["seats", "legal_moves", "score", "picture", "details"]]
INCLUDES += [["seats", "legal_moves", "score", "text", "alternatives", "diagram"]]
BUFFER_TYPES = [*"?bBhHiIlLqQefdgFDOSUV", ">f4", ">i8", "M8[s]", "i4,i4"]
CELLS = "RBYGP0123...ｒ。赤 "
NAMES = ["{0}", "{0}\u200b", "{0}（プレイヤー1）", "\u202e\n", "プレイヤー2"]
IN_NAMES = "AＡ \n\0\u0301\u200d\u202e\ud83d"


class Shifty:
    """An integer that empties a list while that list is being read."""

    def __index__(self):
        self.victim.clear()
        return 1


class Text(str):
    __hash__ = str.__hash__

    def __eq__(self, other):
        return True


def any_value(data, depth=0):
    def several(most):
        return [any_value(data, depth + 1) for _ in range(data.ConsumeIntInRange(0, most))]

    def spelt_from(symbols, length):
        return "".join(data.PickValueInList(list(symbols)) for _ in range(length))

    def shifty_list():
        first = Shifty()
        first.victim = [first, *several(8)]
        return first.victim

    makers = [
        lambda: data.ConsumeIntInRange(-1, 9),
        lambda: data.ConsumeIntInRange(0, 300),
        lambda: data.ConsumeInt(9),
        data.ConsumeFloat,
        lambda: data.PickValueInList([None, True, False, b"3458", object(), 10**5000, GAME.State]),
        lambda: data.PickValueInList([list, dict])(),
        lambda: data.ConsumeUnicode(8),
        lambda: Text(data.ConsumeUnicode(5)),
        lambda: spelt_from(CELLS, data.ConsumeIntInRange(4, 6)),
        lambda: spelt_from("3458" * 3 + "6８-、", data.ConsumeIntInRange(4, 5)),
        lambda: spelt_from(IN_NAMES, data.ConsumeIntInRange(0, 4)),
        lambda: data.PickValueInList(["pt-BR", "ja_JP", "A (player 1)"]),
        lambda: data.PickValueInList(["d4", "d6", "cw", "se", "any", "each_run", "none"]),
        lambda: several(9),
        lambda: tuple(several(3)),
        lambda: {data.PickValueInList([*KEYS, 0, None]): item for item in several(4)},
        shifty_list,
    ]
    return data.PickValueInList(makers if depth < 2 else makers[:-4])()


def mutated(data, document):
    for _ in range(data.ConsumeIntInRange(0, 4)):
        places = list(pointers(document))
        with suppress(LookupError, AttributeError, ValueError):  # a place that junk has made odd
            place = data.PickValueInList(places)
            action = data.ConsumeIntInRange(0, 5)
            if action == 0:
                place += "/" + data.PickValueInList(KEYS)
            document = changed(document, place, ... if action == 1 else any_value(data))
    return document


def call(data, function, **usual):
    """Calls with each argument as usual, or else changed."""
    arguments = {
        name: mutated(data, value) if data.ConsumeIntInRange(0, 3) == 0 else value
        for name, value in usual.items()
    }
    with suppress(hanakado.Error):
        return function(**arguments)


def new_game(data):
    sample = data.PickValueInList(FULL).to_dict()
    usual = {"players": len(sample["players"]), "seed": 1, "rules": sample["rules"]}
    if GAME is hanakado.nekonoko:
        board = GAME.new(usual["players"], seed=1).to_dict()["board"]
        return call(
            data, GAME.new, **usual, board=data.PickValueInList([None, board]), cat=0, roll=True
        )
    cards = [player["cards"] for player in sample["players"]]
    source = data.PickValueInList([{}, {"cards": cards}, {"deck": cards[0] * 5}])
    return call(data, GAME.new, **usual, **source)


def mistyped(data, line, others=LINES):
    for _ in range(data.ConsumeIntInRange(0, 4)):
        start = data.ConsumeIntInRange(0, len(line))
        other = data.PickValueInList(others)[data.ConsumeIntInRange(0, 200) :]
        typed = data.PickValueInList(
            [other[: data.ConsumeIntInRange(0, 30)], data.ConsumeUnicode(1)]
        )
        repeats = data.PickValueInList([1, 1, 1, 9, 300])
        line = line[:start] + typed * repeats + line[start + data.ConsumeIntInRange(0, 3) :]
    return line


def read_notation(data):
    line = mistyped(data, data.PickValueInList(LINES))
    if GAME is hanakado.nekonoko:
        lines = [data.PickValueInList(LINES), line, line]
        call(data, GAME.bulk, positions=lines, moves=[0, 1, 5], seeds=[1, 2, 3])
    with suppress(hanakado.Error):
        log = GAME.from_notation(line)
        assert log.state.to_notation(log.moves, resigned=log.resigned) == line.strip()
        return log.state


def read_a_batch(data):
    """Compares the service's parser with Python's own parser."""
    text = mistyped(data, BATCH, [BATCH]).encode(errors="replace")
    with suppress(hanakado.Error):
        parsed = parse_json(text)
        assert parsed == json.loads(text, object_pairs_hook=without_repeats, parse_int=as_orjson)


def without_repeats(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def as_orjson(digits):
    return int(digits) if -(2**63) <= int(digits) < 2**64 else float(digits)


def step_many(state, games, actions):
    are_ids = type(actions) is list and all(type(n) is int and abs(n) < 2**63 for n in actions)
    if are_ids and type(games) is int and games < 50:
        players, size = len(state.players), len(state.features())
        many = GAME.Lockstep(games, players, seed=1, rules=state.to_dict()["rules"])
        move_size = len(state.move_features()[0])
        for _ in range(30):
            many.move_features(array("f", [0] * 16 * move_size))
            many.observe(array("f", [0] * 2 * size), bytearray(16), array("q", [0, 0]))
            many.afterstates(array("f", [0] * 16 * size))
            many.step(array("q", [0, 1]), bytearray(2), array("f", [0] * 2 * players))
        many.step(array("q", actions), bytearray(2), array("f", [0] * 2 * players))


def restore_many(stored, index, seed):
    """Restores games as a pickle does, but from any states, and then uses them."""
    many, size = GAME.Lockstep(1, 2), len(GAME.new(2).features())
    with suppress(TypeError, ValueError, OverflowError):  # A damaged pickle may raise these.
        many.__setstate__([stored])
    with suppress(hanakado.Error):
        str(many.final_state(index))
    many.observe(array("f", [0] * size), bytearray(8), array("q", [0]))
    many.step(array("q", [0]), bytearray(1), array("f", [0, 0]))
    assert pickle.loads(pickle.dumps(many)).state(0) == many.state(0)
    many.deal(seed=seed)


def load_many(states, seed):
    many = GAME.Lockstep(2, 2)
    many.load(states, seed=seed)
    many.step(array("q", [0, 1]), bytearray(2), array("f", [0] * 4))


def any_buffer(data, usual_type, items):
    """Returns the array that a call wants, or one of another type, size or layout."""
    if data.ConsumeBool():
        return np.zeros(items, usual_type)
    other = np.zeros(items + data.PickValueInList([0, 0, 0, 1]), data.PickValueInList(BUFFER_TYPES))
    misaligned = np.zeros(items * 8 + 1, "B")[1 : 1 + items * np.dtype(usual_type).itemsize]
    layouts = [other, other[::-1], other.reshape(1, -1), misaligned.view(usual_type)]
    return data.PickValueInList([*layouts, bytearray(items), bytes(items), any_value(data)])


def use_any_buffers(data):
    many, size = GAME.Lockstep(2, 2, seed=1), len(GAME.new(2).features())
    calls = [
        (many.observe, [("f", 2 * size), ("?", 16), ("q", 2)]),
        (many.step, [("q", 2), ("?", 2), ("f", 4)]),
        (many.afterstates, [("f", 16 * size)]),
        (many.move_features, [("f", 16 * len(GAME.new(2).move_features()[0]))]),
    ]
    function, usual = data.PickValueInList(calls)
    with suppress(BufferError):  # Python raises this itself for bytes, which cannot be written.
        function(*(any_buffer(data, *each) for each in usual))


def use_a_subclass(data):
    """Makes a subclass whose hooks return junk, and calls it. Any exception is a fine answer."""
    hooks = [name for name in vars(Contract) | vars(Storage) if not name.startswith("__")]
    members = {"_FACTS": GAME.FACTS} if data.ConsumeBool() else {}
    for _ in range(data.ConsumeIntInRange(0, 12)):
        results = [None, 0, 2, [0], {}, any_value(data), data.PickValueInList(STATES)]
        result = data.PickValueInList(results)
        members[data.PickValueInList(hooks)] = lambda *_, result=result: result
    subclass = type("Subclass", (data.PickValueInList([hanakado.State, StructState]),), members)
    move_class = type("MoveSubclass", (data.PickValueInList([hanakado.Move, detective.Move]),), {})
    blank, move = subclass.__new__(subclass), move_class.__new__(move_class)
    calls = [partial(subclass.from_dict, {"players": 2}), partial(subclass.from_notation, LINES[0])]
    calls += [partial(STATES[0].apply, move), move.to_dict, partial(pickle.dumps, move)]
    calls += [
        partial(function, blank) for function in (hash, repr, str, pickle.dumps, blank.__eq__)
    ]
    for name in dir(subclass):
        if not name.startswith("_"):
            calls.append(lambda name=name: getattr(blank, name)())
            calls.append(lambda name=name: getattr(blank, name)(0))
            calls.append(
                lambda name=name: getattr(blank, name)([move, {"id": 0}], include=["text"])
            )
    for function in calls:
        with suppress(Exception):
            function()


def exercise(data, state):
    """Returns a later state, if any call made one."""
    player = data.PickValueInList([None, *state.to_move])
    moves = call(data, state.legal_moves, player=player)
    move = data.PickValueInList(moves).to_dict() if moves else 0
    built = GAME.Move(
        *[any_value(data) if data.ConsumeBool() else 0] * len(GAME.Move.__dataclass_fields__)
    )
    names = [data.PickValueInList(NAMES) for _ in range(state.player_count)]
    asked = {"include": data.PickValueInList(INCLUDES)}
    asked |= {"names": names, "language": "ja-JP"} if data.ConsumeBool() else {}
    asked |= {"confirmed": list(GAME.FACTS.options)[:3]} if data.ConsumeBool() else {}
    strict = {"strict": data.ConsumeBool(), **asked}
    if moves and data.ConsumeBool():
        move = {key: value for key, value in move.items() if data.ConsumeBool()}

    def apply_and_render(shown):
        return state.apply(move).render(player, move=shown)

    calls = [
        (state.apply, {"move": move, "player": player, "seed": 1}),
        (state.step, {"move": move, **strict}),
        (state.validate, {"move": data.PickValueInList([move, built]), **strict}),
        (state.replay, {"moves": [move, move], "meta": {}, "partial": True, **strict}),
        (GAME.explain, {"players": None, "rules": state.to_dict()["rules"], "language": "en"}),
        (state.to_notation, {"moves": [move]}),
        (apply_and_render, {"shown": move}),
        (state.legal_moves_json, {"player": player}),
        (state.legal_ids, {"player": player}),
        (state.view, {"player": player, **asked}),
        (state.sample, {"seed": 1}),
        (state.render, {"player": player}),
        (state.score, asked),
        (state.__str__, {}),
    ]
    if GAME is hanakado.nekonoko:
        budget = {"simulations": data.ConsumeIntInRange(0, 400), "exact_turns": 3}
        games = {"games": data.ConsumeIntInRange(0, 50), "threads": data.ConsumeIntInRange(0, 2)}
        stored = [state, 1, data.PickValueInList([None, data.PickValueInList(STATES)])]
        calls += [
            (state.apply, {"move": move, "roll": False}),
            (state.roll, {"dice": data.PickValueInList([None, {"d4": 1, "d6": 6}]), "seed": None}),
            (state.chance_outcomes, {}),
            (state.lead_after, {"move": move}),
            (partial(use_any_buffers, data), {}),
            (state.features, {"player": player}),
            (state.move_features, {"player": player}),
            (restore_many, {"stored": stored, "index": 0, "seed": 1}),
            (load_many, {"states": [state, data.PickValueInList(STATES)], "seed": 1}),
            (partial(step_many, state), {"games": 2, "actions": [0, 5]}),
            (partial(state.suggest, **budget), {"player": player, "seed": 1}),
            (partial(GAME.playouts, **games), {"state": state, "seed": 1}),
        ]
        if state.ply < 11 or len(state.players) > 2:  # or the solver would take most of the time
            calls += [
                (partial(state.evaluate, simulations=1), {"seed": 1}),
                (partial(state.review, simulations=1), {"moves": [move]}),
            ]
    else:
        calls += [
            (state.render, {"player": player, "readings": [3, 4.5, 5, 8]}),
            (state.feel, {"player": player, "seed": 1, "touches": 2}),
            (state.suggest, {"player": player, "seed": 1, "readings": [3, 4.5, 5, 8], "sigma": 1}),
        ]
    function, usual = data.PickValueInList(calls)
    result = call(data, function, **usual)
    return result if isinstance(result, GAME.State) else state


def host_a_game(data):
    """Makes the referee's calls, some of them with changed arguments or on a forged record."""
    state = data.PickValueInList(FULL)
    kinds = [{}, {"name": "{0}", "language": "ja"}, {"level": 1}]
    seats = [{}, *(data.PickValueInList(kinds) for _ in range(state.player_count - 1))]
    source = data.PickValueInList([{"rules": state.to_dict()["rules"]}, {"state": state}])
    extras = {"confirmed": [], "language": "ja"}
    call(data, partial(hanakado.Referee.start, GAME), seats=seats, **extras, **source)
    # The game goes on from a known secret, so that a finding can be repeated.
    referee, used_tickets = seeded_start(GAME, seats, seed=1, state=state), {}
    while data.remaining_bytes():
        seat = data.ConsumeIntInRange(0, len(seats) - 1)
        message = referee.show(include=["history"]).seats[seat].to_dict()
        ticket, move = message["ticket"], (message["legal_moves"] or [{"guess": "3458"}])[0]
        actions = [{"ticket": ticket, "move": move}, {"ticket": ticket, "touch": True}]
        function, usual = data.PickValueInList(
            [
                *[(referee.act, {"action": action}) for action in [*actions * 3, {"resign": True}]],
                (referee.time_out, {"ticket": ticket}),
                (referee.undo, {"ticket": used_tickets.get(seat)}),
                (referee.change_seat, {"to": data.PickValueInList(kinds)}),
            ]
        )
        include = data.PickValueInList([None, ["picture", "diagram"]])
        if ruling := call(data, function, seat=seat, include=include, **usual):
            referee, used_tickets[seat] = ruling.record, ticket
            assert hanakado.Referee.from_dict(ruling.to_dict()["record"]) == referee
            if ruling.log:
                use_a_log(data, ruling.log)
        record = referee.to_dict()
        with suppress(TypeError, ValueError):  # Some junk has no JSON form.
            record = with_data(record, **mutated(data, json.loads(record["data"])))
        referee = call(data, hanakado.Referee.from_dict, record=record) or referee


def use_a_log(data, log):
    """The referee's log reads back from its notation, and takes changed resignations."""
    read = GAME.from_notation(log.state.to_notation(log.moves, resigned=log.resigned))
    assert read.resigned == log.resigned
    resigned = [resignation.to_dict() for resignation in log.resigned]
    for function in (log.state.replay, log.state.to_notation):
        call(data, partial(function, log.moves), resigned=resigned)


def one_input(raw):
    data = atheris.FuzzedDataProvider(raw)
    start = data.ConsumeIntInRange(0, 9)
    if start == 9:
        host_a_game(data)
        return
    if start == 8:
        use_a_subclass(data)
        return
    if start == 7:
        read_a_batch(data)
        return
    if start == 0:
        with suppress(hanakado.Error):
            sheet = mutated(data, data.PickValueInList(SHEETS))
            include = hanakado.INCLUDABLE["score-sheet"]
            json.dumps(GAME.score_sheet(sheet, include=include).to_dict())
        return
    if start == 1:
        state = new_game(data)
    elif start < 4:
        state = read_notation(data)
    else:
        document = mutated(data, data.PickValueInList(STATES).to_dict())
        state = call(data, lambda: GAME.State.from_dict(document))
    while state and data.remaining_bytes():
        state = exercise(data, state)
    if state:
        assert GAME.State.from_dict(state.to_dict()) == state == pickle.loads(pickle.dumps(state))
        assert GAME.from_notation(state.to_notation()).state == state


if __name__ == "__main__":
    assert "build/fuzz" in hanakado.__file__, "this must run on the checked build"
    atheris.Setup(sys.argv, atheris.instrument_func(one_input))
    atheris.Fuzz()
