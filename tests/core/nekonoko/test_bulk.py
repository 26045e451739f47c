from random import Random

import pytest

import hanakado
from hanakado import nekonoko
from tests.playing import blame, random_states

LINE = nekonoko.new(2, seed=1).to_notation()


def row_of(state):
    ids = state.legal_ids() if state.dice else []
    totals = [player.total for player in state.score().players]
    return state.to_notation(), state.to_move[0] if state.to_move else None, ids, totals


def test_it_agrees_with_apply_legal_moves_and_score():
    chance = Random(1)
    states = random_states(nekonoko, 60)
    states += [nekonoko.new(2 + seed % 3, seed=seed, roll=seed > 9) for seed in range(200)]
    chance.shuffle(states)
    lines = [state.to_notation() for state in states]
    *columns, errors = nekonoko.bulk(lines)
    assert (list(zip(*columns, strict=True)), errors) == (list(map(row_of, states)), [])

    moves, seeds = chance.choices(range(5), k=len(states)), chance.choices(range(9), k=len(states))
    rows, refusals = [], []
    for index, (state, move, seed) in enumerate(zip(states, moves, seeds, strict=True)):
        try:
            rows.append(row_of(state.apply(move, seed=seed)))
        except hanakado.Error as error:
            rows.append((None,) * 4)
            refusals.append((index, error.code, error.detail, f"/moves/{index}"))
    *columns, errors = nekonoko.bulk(lines, moves, seeds)
    assert list(zip(*columns, strict=True)) == rows
    told = [(e["index"], e["error"].code, e["error"].detail, e["error"].pointer) for e in errors]
    assert told == refusals
    assert len({code for _, code, _, _ in refusals}) == 4


def test_it_reads_exactly_what_from_notation_reads():
    chance, lines = Random(1), []
    for state in random_states(nekonoko, 20):
        line = state.to_notation()
        for place in chance.choices(range(len(line)), k=10):
            typed = chance.choice([*"0128-~.hxRB ", ""])
            lines += [line, line[:place] + typed + line[place + chance.randrange(2) :]]
    answer = nekonoko.bulk(lines)
    errors = {entry["index"]: entry["error"].code for entry in answer.errors}
    for index, line in enumerate(lines):
        if index in errors:
            assert blame(nekonoko.from_notation, line)[0] == errors[index]
        else:
            assert answer.positions[index] == nekonoko.from_notation(line).state.to_notation()


@pytest.mark.parametrize(
    ("position", "move", "seed", "code", "pointer"),
    [
        (None, 0, 0, "invalid_request", "/positions/1"),
        (LINE + "~moves-410", 0, 0, "invalid_request", "/positions/1"),
        (LINE + "h~hidden_holdings-true~viewer-0", 0, 0, "hidden_information", "/positions/1"),
        (LINE + "R", 0, 0, "impossible_state", "/positions/1"),
        (LINE, None, 0, "invalid_request", "/moves/1"),
        (LINE, 0, -1, "invalid_request", "/seeds/1"),
    ],
)
def test_a_bad_position_spoils_no_other(position, move, seed, code, pointer):
    answer = nekonoko.bulk([LINE, position, LINE], [0, move, 0], [1, seed, 1])
    [entry] = answer.errors
    assert (entry["index"], entry["error"].code, entry["error"].pointer) == (1, code, pointer)
    assert answer.positions[0] == answer.positions[2] != answer.positions[1] is None


def test_columns_are_as_long_as_each_other_and_at_most_10_000():
    assert blame(nekonoko.bulk, [LINE], [0, 0]) == ("invalid_request", "/moves")
    assert blame(nekonoko.bulk, [LINE], [0], []) == ("invalid_request", "/seeds")
    assert blame(nekonoko.bulk, [LINE] * 10_001) == ("too_large", "/positions")
    assert len(set(nekonoko.bulk([LINE] * 10_000, [0] * 10_000).positions)) == 24
