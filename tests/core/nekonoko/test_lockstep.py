"""Lockstep accepts every buffer that fits, and refuses every other before it changes anything.

tests/clients/bots/test_vector.py checks the values that it writes against the rules.
"""

import ctypes
import sys
from array import array
from inspect import getdoc

import numpy as np
import pytest

from hanakado import nekonoko
from tests.playing import blame, refusal

GAMES = 4
PLAYERS = 2
FEATURES = 227
FEATURES_PER_MOVE = 14
MOVE_IDS = 8
TURNS_IN_A_GAME = 16

# This has the buffer arguments of each method, each with its item type and number of items.
BUFFERS = {
    "step": {
        "actions": ("int64", GAMES),
        "done": ("bool", GAMES),
        "rewards": ("float32", GAMES * PLAYERS),
    },
    "observe": {
        "features": ("float32", GAMES * FEATURES),
        "legal": ("bool", GAMES * MOVE_IDS),
        "to_move": ("int64", GAMES),
    },
    "afterstates": {"features": ("float32", GAMES * MOVE_IDS * FEATURES)},
    "move_features": {"features": ("float32", GAMES * MOVE_IDS * FEATURES_PER_MOVE)},
}
ARGUMENTS = [(method, argument) for method in BUFFERS for argument in BUFFERS[method]]
OUTPUTS = [(method, argument) for method, argument in ARGUMENTS if argument != "actions"]
OTHER_BYTE_ORDER = ">" if sys.byteorder == "little" else "<"

ACCEPTED_DTYPES = {
    "float32": ["float32"],
    "bool": ["bool", "uint8", "int8"],
    "int64": ["int64", "uint64", "longlong", "ulonglong"],
}
ALL_DTYPES = [
    *("bool", "int8", "uint8", "int16", "int32", "uint32", "int64", "uint64"),
    *("float16", "float32", "float64", "complex64"),
    *("object", "datetime64[s]", "timedelta64[s]", "U1", "U2", "S4", "S8", "V1", "V4", "V8"),
    *(f"{OTHER_BYTE_ORDER}f4", f"{OTHER_BYTE_ORDER}i8"),
    "int32,int32",
    [("only_field", "float32")],
]


def new_lockstep():
    """Returns games that end on the next step, so that every output gets values other than 0."""
    games = nekonoko.Lockstep(GAMES, PLAYERS, seed=1)
    for _ in range(TURNS_IN_A_GAME - 1):
        games.step(**fitting_buffers("step"))
    return games


def fitting_buffers(method):
    return {name: np.zeros(count, dtype) for name, (dtype, count) in BUFFERS[method].items()}


def states_of(games):
    return [games.state(index) for index in range(GAMES)]


def results_of(method, **replaced):
    """Calls the method on new games, and returns the bytes of its outputs and the games' states."""
    games = new_lockstep()
    buffers = fitting_buffers(method) | replaced
    getattr(games, method)(**buffers)
    outputs = {name: bytes(buffer) for name, buffer in buffers.items() if name != "actions"}
    return outputs, states_of(games)


def assert_refused(method, argument, **replaced):
    """Checks that the call blames `argument`, writes nothing and changes no game."""
    games = new_lockstep()
    states_before = states_of(games)
    fitting = fitting_buffers(method)
    call = getattr(games, method)
    assert blame(call, **fitting | replaced) == ("invalid_request", f"/{argument}")
    assert states_of(games) == states_before
    assert not any(buffer.any() for buffer in fitting.values())


def other_fitting_buffers(dtype, count):
    """Yields zeroed buffers of every kind that can stand for a flat NumPy array of this type."""
    for accepted in ACCEPTED_DTYPES[dtype]:
        yield np.zeros(count, accepted)
    yield np.zeros((2, count // 2), dtype)
    yield np.zeros((2, 1, 2, count // 4), dtype).data
    if dtype == "float32":
        yield array("f", [0] * count)
        yield (ctypes.c_float * count)()
        yield memoryview(bytearray(4 * count)).cast("@f")
    elif dtype == "int64":
        yield array("q", [0] * count)
        yield (ctypes.c_int64 * count)()
    else:
        yield bytearray(count)
        yield array("b", [0] * count)
        yield (ctypes.c_bool * count)()
        yield ctypes.create_string_buffer(count)


@pytest.mark.parametrize(("method", "argument"), ARGUMENTS)
def test_every_buffer_that_fits_gives_the_same_results(method, argument):
    expected_outputs, expected_states = results_of(method)
    assert all(any(output) for output in expected_outputs.values())
    for buffer in other_fitting_buffers(*BUFFERS[method][argument]):
        assert results_of(method, **{argument: buffer}) == (expected_outputs, expected_states)


@pytest.mark.parametrize(("method", "argument"), ARGUMENTS)
def test_every_other_item_type_is_refused(method, argument):
    right_dtype, count = BUFFERS[method][argument]
    for dtype in ALL_DTYPES:
        if dtype not in ACCEPTED_DTYPES[right_dtype]:
            assert_refused(method, argument, **{argument: np.zeros(count, dtype)})


def test_the_message_says_which_item_type_is_needed():
    features = np.zeros(GAMES * MOVE_IDS * FEATURES, np.int32)
    error = refusal(new_lockstep().afterstates, features)
    assert "must have items of type float32, not of format 'i'" in str(error)


def test_a_buffer_of_pointers_is_refused():
    for pointer_type in (ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p):
        assert_refused("observe", "to_move", to_move=(pointer_type * GAMES)())


@pytest.mark.parametrize(("method", "argument"), ARGUMENTS)
def test_a_wrong_number_of_items_is_refused(method, argument):
    dtype, count = BUFFERS[method][argument]
    for wrong_count in (0, count - 1, count + 1):
        assert_refused(method, argument, **{argument: np.zeros(wrong_count, dtype)})


@pytest.mark.parametrize(("method", "argument"), ARGUMENTS)
def test_what_is_not_a_contiguous_buffer_is_refused(method, argument):
    dtype, count = BUFFERS[method][argument]
    every_second_item = np.zeros(2 * count, dtype)[::2]
    column_major = np.zeros((2, count // 2), dtype, order="F")
    for value in (every_second_item, column_major, [0] * count, None):
        assert_refused(method, argument, **{argument: value})


@pytest.mark.parametrize(("method", "argument"), ARGUMENTS)
def test_a_buffer_must_be_aligned_for_its_items(method, argument):
    dtype, count = BUFFERS[method][argument]
    memory = bytearray(8 * count + 1)
    at_odd_address = np.frombuffer(memory, dtype, count, offset=1)
    if dtype == "bool":
        assert results_of(method, **{argument: at_odd_address}) == results_of(method)
    else:
        assert_refused(method, argument, **{argument: at_odd_address})


@pytest.mark.parametrize(("method", "argument"), OUTPUTS)
def test_a_read_only_output_is_refused(method, argument):
    read_only = fitting_buffers(method)[argument]
    read_only.flags.writeable = False
    assert_refused(method, argument, **{argument: read_only})
    with pytest.raises(BufferError):
        results_of(method, **{argument: read_only.data})


def test_actions_may_be_read_only():
    actions = memoryview(bytes(8 * GAMES)).cast("q")
    assert results_of("step", actions=actions) == results_of("step")


@pytest.mark.parametrize(
    ("method", "first", "second"),
    [
        ("step", "done", "rewards"),
        ("observe", "features", "legal"),
        ("observe", "features", "to_move"),
        ("observe", "legal", "to_move"),
    ],
)
def test_outputs_may_be_adjacent_but_may_not_overlap(method, first, second):
    def two_buffers(lower, upper, shared_bytes):
        """Returns buffers in one block of memory, in which `upper` starts where `lower` ends."""
        memory = bytearray(20_000)
        border = 10_000
        lower_start = border - fitting_buffers(method)[lower].nbytes
        return {
            lower: np.frombuffer(memory, *BUFFERS[method][lower], offset=lower_start),
            upper: np.frombuffer(memory, *BUFFERS[method][upper], offset=border - shared_bytes),
        }

    for lower, upper in [(first, second), (second, first)]:
        assert results_of(method, **two_buffers(lower, upper, 0)) == results_of(method)
        one_item = fitting_buffers(method)[upper].itemsize
        assert_refused(method, second, **two_buffers(lower, upper, one_item))


def test_actions_may_share_memory_with_an_output():
    actions = np.arange(GAMES, dtype=np.int64)
    expected = results_of("step", actions=actions.copy())
    assert results_of("step", actions=actions, rewards=actions.view(np.float32)) == expected


def test_buffers_are_released_after_a_call_and_after_a_refusal():
    games = new_lockstep()
    buffers = fitting_buffers("step")
    done = bytearray(GAMES)
    games.step(buffers["actions"], done, buffers["rewards"])
    done.append(0)  # A bytearray cannot be resized while its buffer is held.
    assert blame(games.step, buffers["actions"], done, buffers["rewards"])[1] == "/done"
    done.pop()


def unsafe_slots():
    """Returns entries of a damaged pickle that a game for two must not be restored from."""
    rolled = nekonoko.new(PLAYERS, seed=1)
    view = nekonoko.new(PLAYERS, seed=1, rules={"hidden_holdings": True}).view(0)
    unrolled, for_four = nekonoko.new(PLAYERS, roll=False), nekonoko.new(4)
    bad_games = [(state, 0, None) for state in (None, view, unrolled, for_four)]
    return [*bad_games, (rolled, 0, rolled)]


@pytest.mark.parametrize("slot", unsafe_slots())
def test_a_damaged_pickle_is_refused(slot):
    assert blame(new_lockstep().__setstate__, [slot] * GAMES) == ("invalid_request", "/pickle")


def test_a_pickle_with_too_few_games_is_refused():
    slots = [(nekonoko.new(PLAYERS), 0, None)] * (GAMES - 1)
    assert blame(new_lockstep().__setstate__, slots) == ("invalid_request", "/pickle")


@pytest.mark.parametrize("name", [name for name in vars(nekonoko.Lockstep) if name[0] != "_"])
def test_every_member_has_a_docstring(name):
    assert getdoc(getattr(nekonoko.Lockstep, name))
