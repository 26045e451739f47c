"""What an option declares about when it matters is true."""

from random import Random
from textwrap import wrap

import pytest

import hanakado
from hanakado import nekonoko
from tests.playing import random_game, random_option

OPTIONS = [(game, name) for game in hanakado.GAMES.values() for name in game.FACTS.options]
CASES = [
    (game, name, idle, value)
    for game, name in OPTIONS
    for idle in game.FACTS.options[name].idle
    for value in idle.values
]


def label(value):
    return value.FACTS.short_name if hasattr(value, "FACTS") else None


def under(state, name, value):
    document = state.to_dict()
    return type(state).from_dict(document | {"rules": document["rules"] | {name: value}})


def other_value(game, state, name, seed):
    players = len(state.to_dict()["players"])
    return random_option(game.FACTS.options[name], players, Random(seed))


@pytest.mark.parametrize(("game", "name", "idle", "value"), CASES, ids=label)
def test_an_idle_option_changes_no_game(game, name, idle, value):
    for seed in range(60):
        states, moves = random_game(game, seed, **{idle.setting: value})
        other = other_value(game, states[0], name, seed)
        if idle.entries:
            table = enumerate(states[0].to_dict()["rules"][name], 1)
            other = [points ^ 4 if entry in idle.entries else points for entry, points in table]
        replayed = under(states[0], name, other).replay(moves)
        assert replayed.moves == moves
        assert replayed.state.score().players == states[-1].score().players


@pytest.mark.parametrize(("game", "name"), OPTIONS, ids=label)
def test_an_option_bears_on_its_part_and_on_no_other(game, name):
    changed = set()
    for seed in range(300):
        end = random_game(game, seed)[0][-1]
        other = under(end, name, other_value(game, end, name, seed))
        for ours, theirs in zip(end.score().players, other.score().players, strict=True):
            changed |= {part for part in ours.parts if ours.parts[part] != theirs.parts[part]}
    assert changed == {game.FACTS.options[name].part} - {None}


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", ["same_color_points", "variety_points", "group_points"])
def test_an_entry_is_idle_just_where_no_table_can_reach_it(name, players):
    """Random games seldom come near the ends of Nekonoko's tables."""
    option = nekonoko.FACTS.options[name]
    cases = [idle for idle in option.idle if idle.setting == "players" and players in idle.values]
    unreachable = set()
    for count in range(1, len(option.default) + 1):
        flowers = {
            "same_color_points": {"red": count},
            "variety_points": dict.fromkeys(nekonoko.FACTS.words["color"][:count], 1),
        }.get(name, {})
        cells = ("0" * count * (not flowers)).ljust(25, ".")
        sheet = {"board": wrap(cells, 5), "players": [{"flowers": flowers}] + [{}] * (players - 1)}
        try:
            nekonoko.score_sheet(sheet)
        except hanakado.ImpossibleState:
            unreachable.add(count)
    assert unreachable == {entry for idle in cases for entry in idle.entries}
