"""A request's cost follows from what it asks for."""

import json

import pytest

from hanakado import INCLUDABLE, Referee, detective, nekonoko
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
    assert price(operation, include=["seats", "diagram"]) is None
    assert price(operation, include=["seats", "picture"]).lane == "batch"


@pytest.mark.parametrize("operation", ["suggest", "evaluate", "review"])
def test_a_search_costs_in_proportion_to_its_simulations(operation):
    default, smaller = price(operation), price(operation, simulations=10_000)
    assert (default.lane, default.seconds) == ("search", pytest.approx(2 * smaller.seconds, 0.01))


def state_at(ply, players=2, rolled=True, **rules):
    state = nekonoko.new(players, seed=1, rules=rules)
    while state.ply < ply:
        state = state.apply(0, seed=1)
    return state.to_dict() | ({} if rolled else {"dice": None})


def in_searches(cost):
    """Returns a cost in the search lane, as a number of searches at the default budget."""
    assert cost.lane == "search"
    return cost.seconds / price("suggest", state=state_at(0)).seconds


def test_a_review_costs_one_and_a_half_searches_for_each_move():
    review = price("review", state=state_at(0, players=4), moves=[{"id": 0}] * 10)
    assert in_searches(review) == pytest.approx(16, rel=0.05)


@pytest.mark.parametrize("budget", [{}, {"simulations": 1}])
def test_an_exact_endgame_costs_what_the_solver_takes_whatever_the_budget(budget):
    def searches(operation, state, **fields):
        return in_searches(price(operation, state=state, **budget, **fields))

    assert 80 < searches("evaluate", state_at(11, rolled=False)) < 160
    assert 15 < searches("evaluate", state_at(11)) == searches("suggest", state_at(11)) < 35
    assert 1 < searches("suggest", state_at(12)) < 3
    # A review solves its first state before the roll, and each turn after the roll.
    assert searches("review", state_at(11), moves=[]) > 80
    five_turns, four_turns = (searches("review", state_at(7), moves=[0] * n) for n in (5, 4))
    assert five_turns > four_turns + 15


def test_only_what_is_solved_has_the_solvers_price():
    hidden = state_at(11, hidden_holdings=True)
    # `evaluate` uses all that a full state holds, and `suggest` only the mover's view.
    assert in_searches(price("evaluate", state=hidden)) > 15
    for state in (hidden, state_at(10), state_at(19, players=4)):
        assert in_searches(price("suggest", state=state)) == pytest.approx(1, rel=0.05)


def test_the_smallest_budget_costs_the_playouts_that_every_move_gets():
    smallest = price("suggest", state=state_at(0), simulations=1)
    assert 0.1 < in_searches(smallest) < 0.25


def record_with(*levels, game=nekonoko):
    return Referee.example(game, [{}, *({"level": level} for level in levels)]).to_dict()


def test_the_referee_costs_a_search_for_each_move_that_a_bot_may_make():
    def searches(operation, **fields):
        return in_searches(price(f"referee/{operation}", **fields))

    move, resign = {"seat": 0, "action": {"move": {}}}, {"seat": 0, "action": {"resign": True}}
    # The messages cost about half as much as a search.
    assert 2 < searches("start", seats=[{}, {"level": 5}, {"level": 5}]) < 3
    assert 23 < searches("start", seats=[{"level": 5}] * 2) < 25
    assert 3 < searches("act", record=record_with(5, 5, 5), **move) < 4
    assert 1 < searches("act", record=record_with(1, 1, 5), **move) < 2
    assert 23 < searches("act", record=record_with(5), **resign) < 25
    assert 3 < searches("act", record=record_with(1), **resign) < 5
    stand_in = {"seat": 0, "to": {"level": 5}}
    assert 23 < searches("change-seat", record=record_with(None), **stand_in) < 25
    assert price("referee/change-seat", record=record_with(None), seat=0, to={}) is None
    assert price("referee/act", record=record_with(None), **resign) is None
    assert price("referee/show", record=record_with(5, 5, 5)) is None
    assert price("referee/act", DETECTIVE, record=record_with(5, game=detective), **move) is None


@pytest.mark.parametrize("level", [1, 4])
def test_a_turn_against_easy_bots_waits_in_no_lane(level):
    assert price("referee/start", seats=[{}, *[{"level": level}] * 3]) is None
    record = record_with(level, level, level)
    assert price("referee/act", record=record, seat=0, action={"move": {}}) is None


@pytest.mark.parametrize("data", [None, "", "[]", "[" * 5000, '{"seats": [[null, null, 9]]}'])
def test_a_damaged_record_is_light_because_it_is_refused(data):
    record = record_with(5) | {"data": data}
    assert price("referee/act", record=record, seat=0, action={"resign": True}) is None


def test_detectives_advice_is_light():
    assert price("suggest", DETECTIVE) is None


@pytest.mark.parametrize("value", [None, "many", -1, 10**30, 1e300, {}, [[]] * 5000, True])
def test_no_wrong_value_breaks_the_price_or_raises_it_past_the_largest(value):
    largest = price("review", state=state_at(0), moves=[0] * 100, simulations=50_000)
    for state in (value, state_at(0)):
        cost = price("review", state=state, moves=value, simulations=value)
        assert 0 < cost.seconds <= largest.seconds
    call("referee/start", json.dumps({"seats": [value, {"level": value}]}).encode()).price()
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
