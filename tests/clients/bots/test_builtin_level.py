"""The built-in bot `level=N` plays either game at that level."""

from random import Random

import pytest

from hanakado import detective, nekonoko
from hanakado_bots import BadBot, Match, Table, builtin_names


def test_the_lowest_level_gives_away_a_win_that_the_highest_always_takes():
    table = Table(nekonoko, 2, None, 1)
    while table.state.ply < 15:
        table.act(0)
    values = {entry.move.id: entry.value for entry in table.state.suggest().ranked}
    match = Match("nekonoko", ("level=1", "level=5"), deals=1, seed=1)
    weak, strong = (match.bot(entrant, Random(1)) for entrant in (0, 1))
    assert {values[strong(table.turn(1))] for _ in range(100)} == {max(values.values())}
    assert min(values[weak(table.turn(1))] for _ in range(100)) < max(values.values())


def test_both_games_have_levels_and_list_their_strongest_bot_last():
    assert builtin_names(nekonoko) == ["random", "greedy", "level", "search"]
    assert builtin_names(detective) == ["random", "touch", "level"]
    with pytest.raises(BadBot, match="from 1 to 5"):
        Match("nekonoko", ("level=6", "random"), deals=1, seed=1).check()


@pytest.mark.parametrize("players", [2, 5])
def test_in_detective_it_answers_when_its_level_does_at_a_table_of_that_size(players):
    turns = [Table(detective, players, None, seed).turn(0) for seed in range(50)]
    for name, level in [("level=3", 3), ("level", 5)]:
        bot = Match(detective.FACTS.id, (name,), deals=1, seed=1).bot(0, Random(1))
        waits = [detective.decide(level, turn.feeling, players, 0) is None for turn in turns]
        assert [bot(turn) is None for turn in turns] == waits
