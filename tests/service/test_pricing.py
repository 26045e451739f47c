"""A request's cost follows from what it asks for."""

import json

import pytest

from hanakado import INCLUDABLE
from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._http.body import MAX_BODY_BYTES
from hanakado_service._http.calls import BatchCall, Call
from hanakado_service._http.endpoints import ENDPOINTS, POST_PATHS
from hanakado_service._operations.costs import cost_of_includes
from tests.crowd import DETECTIVE, NEKONOKO


def call(operation, body, game=NEKONOKO):
    path = f"{game}/{operation}"
    [endpoint] = [each for each in ENDPOINTS if path in (each.path, each.batch_path)]
    return (Call if path == endpoint.path else BatchCall)(endpoint, body)


def price(operation, game=NEKONOKO, **fields):
    return call(operation, json.dumps(fields).encode(), game).price()


def test_the_middleware_knows_every_path_that_takes_a_post(http):
    rules = http.application.url_map.iter_rules()
    assert {rule.rule for rule in rules if "POST" in rule.methods} == POST_PATHS


@pytest.mark.parametrize(
    "operation",
    [name for name in INCLUDABLE if "text" in INCLUDABLE[name] and "seats" in INCLUDABLE[name]],
)
def test_a_turn_is_light_unless_every_seat_gets_a_picture(operation):
    assert price(operation, include=["seats", "legal_moves", "score", "details", "text"]) is None
    assert price(operation, include=["picture"]) is None
    assert price(operation, include=["seats", "picture"]).lane == "batch"


@pytest.mark.parametrize("operation", ["suggest", "evaluate", "review"])
def test_a_search_costs_in_proportion_to_its_simulations(operation):
    default, smaller = price(operation), price(operation, simulations=2000)
    assert (default.lane, default.seconds) == ("search", pytest.approx(10 * smaller.seconds, 0.01))


def test_a_review_costs_a_search_for_each_move():
    review = price("review", moves=[{"id": 0}] * 9)
    assert review.seconds == pytest.approx(10 * price("suggest").seconds, 0.01)


def test_the_referee_costs_a_search_for_each_move_that_a_bot_may_make():
    def searches(operation, **fields):
        cost = price(f"referee/{operation}", **fields)
        assert cost.lane == "search"
        return round(cost.seconds / price("suggest").seconds)

    assert searches("start", seats=[{}, {"level": 1}, {"level": 5}]) == 2
    assert searches("start", seats=[{"level": 5}] * 2) == 24
    assert searches("act", record={"bots": 3}, seat=0, action={"move": {}}) == 3
    assert searches("act", record={"bots": 3}, seat=0, action={"resign": True}) == 24
    assert price("referee/act", record={"bots": 0}, seat=0, action={"resign": True}) is None
    assert price("referee/show", record={"bots": 3}) is None
    assert price("referee/act", DETECTIVE, record={"bots": 1}, seat=0, action={}) is None


def test_detectives_advice_is_light():
    assert price("suggest", DETECTIVE) is None


@pytest.mark.parametrize("value", [None, "many", -1, 10**30, 1e300, {}, [[]] * 5000, True])
def test_no_wrong_value_breaks_the_price_or_raises_it_past_the_largest(value):
    largest = price("review", moves=[0] * 100, simulations=50_000)
    assert 0 < price("review", moves=value, simulations=value).seconds <= largest.seconds
    call("new", json.dumps(value).encode()).price()


def test_a_request_is_priced_in_any_encoding_and_spelling():
    text = '{"include": ["seats", "\\u0070icture"]}'
    assert call("new", text.encode("utf-16")).price().lane == "batch"


@pytest.mark.parametrize("operation", ["bulk", "new/batch", "new"])
def test_a_large_body_is_priced_by_its_size(operation):
    small, large = (price(operation, padding=" " * size) for size in (50_000, 2_000_000))
    assert small.lane == large.lane == "batch"
    assert (small.seconds < large.seconds, small.memory < large.memory) == (True, True)


@pytest.mark.parametrize("padding", [21_000, 500_000])
def test_a_large_search_costs_what_it_asks_for(padding):
    plain, padded = (price("review", moves=[0] * 24, meta=" " * size) for size in (0, padding))
    assert (padded.lane, padded.seconds > plain.seconds) == ("search", True)


@pytest.mark.parametrize("indent", [None, 40], ids=["small", "large"])
def test_a_batch_costs_what_its_requests_ask_for(indent):
    def seconds(include):
        batch = {"requests": [{"players": 4, "include": include}] * 500}
        text = json.dumps(batch, indent=indent).replace("include", "\\u0069nclude")
        return call("new/batch", text.encode("utf-16")).price().seconds

    rich = ["seats", "score", "text"]
    extra = 500 * cost_of_includes({"include": rich})
    assert seconds(rich) - seconds(["other", "other", "none"]) == pytest.approx(extra)
    assert extra > 0.1


@pytest.mark.parametrize("operation", ["score", "score-sheet", "legal-moves"])
def test_the_sentences_of_an_operations_own_answer_count_in_a_batch(operation):
    plain, with_text = (
        price(f"{operation}/batch", requests=[{"include": include}] * 500).seconds
        for include in ([], ["text"])
    )
    assert with_text > plain + 0.05
    assert price(operation, include=["text", "details"]) is None


@pytest.mark.parametrize("padding", [0, 200_000])
@pytest.mark.parametrize(
    "text",
    [
        "[]",
        '{"requests": 1}',
        '{"requests": [1, null, {"include": [1, {}]}]}',
    ],
)
def test_a_wrong_batch_has_a_price_too(text, padding):
    assert call("new/batch", text.encode().ljust(padding)).price().lane == "batch"


def test_waiting_bodies_always_leave_room_to_run_the_largest():
    memory = MemoryBudget(256)
    while memory.try_to_reserve_body(MAX_BODY_BYTES):
        pass
    assert memory.has_room_for(call("new", bytes(MAX_BODY_BYTES)).price_by_size().memory)
    memory.release(memory.reserved)  # The gauge is shared with other tests.
