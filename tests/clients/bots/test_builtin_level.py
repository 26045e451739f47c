"""The built-in bot `level=N` plays `suggest` at that level."""

from random import Random

import pytest

from hanakado import detective, nekonoko
from hanakado_bots import BadBot, Match, Table, builtin_names


def test_the_lowest_level_gives_away_a_win_that_the_highest_always_takes():
    table = Table(nekonoko, 2, None, 1)
    while table.state.ply < 15:
        table.act(0)
    values = {entry.move: entry.value for entry in table.state.suggest().ranked}
    match = Match("nekonoko", ("level=1", "level=5"), deals=1, seed=1)
    weak, strong = (match.bot(entrant, Random(1)) for entrant in (0, 1))
    assert {values[strong(table.turn(1))] for _ in range(100)} == {max(values.values())}
    assert min(values[weak(table.turn(1))] for _ in range(100)) < max(values.values())


def test_only_nekonoko_has_levels_and_search_stays_the_strongest_bot():
    assert builtin_names(nekonoko) == ["random", "greedy", "level", "search"]
    assert "level" not in builtin_names(detective)
    with pytest.raises(BadBot, match="from 1 to 5"):
        Match("nekonoko", ("level=6", "random"), deals=1, seed=1).check()
