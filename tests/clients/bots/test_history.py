"""A bot can know what its seat has seen, and nothing more."""

from random import Random

import pytest

from hanakado import detective, nekonoko
from hanakado_bots import Match, Table

HIDDEN = {"hidden_holdings": True}
BOTS = """
def counts(view, moves, feeling=None, *, history):
    assert [type(move) for move in history] == [type(moves[0])] * view.ply
    return moves[0]

def has_its_own(view, moves, feeling=None, *, history=()):
    assert history == ()
    return moves[0]
"""


@pytest.mark.parametrize("game", ["nekonoko", "four-corner-detective"])
def test_only_a_required_keyword_gets_the_history(tmp_path, monkeypatch, game):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(BOTS)
    [deal] = Match(game, ("mine:counts", "mine:has_its_own"), 1, 1).play(1)
    assert [result.reason for result in deal] == ["", ""]


def test_a_rivals_answer_is_hidden_until_its_round_ends():
    table = Table(detective, 3, None, 1)
    for guess in range(5):
        table.act(guess)
    fourth, fifth = (move.player for move in table.moves[3:])
    assert [move.id for move in table.history(table.seat)] == [0, 1, 2, None, None]
    assert [move.id for move in table.history(fourth)] == [0, 1, 2, 3, None]
    assert [move.id for move in table.history(fifth)] == [0, 1, 2, None, 4]
    while not table.state.finished:
        table.act(9)
    assert table.history(0) == table.moves


def moves_of(name, players, rules):
    table = Table(nekonoko, players, rules, 2)
    bot = Match("nekonoko", (name,), 1, 1).bot(0, Random(1))
    while table.state.ply < 11:  # The exact last turns are slow.
        table.ask(bot)
    return [move.id for move in table.moves]


@pytest.mark.parametrize(("name", "players"), [("search=1", 2), ("search=1", 4), ("level=5", 3)])
def test_the_search_plays_as_well_as_if_nothing_were_hidden(name, players):
    assert moves_of(name, players, HIDDEN) == moves_of(name, players, None)


def test_a_lower_level_plays_from_its_view_alone():
    table = Table(nekonoko, 3, HIDDEN, 2)
    match = Match("nekonoko", ("level=4",), 1, 1)
    for seed in range(10):
        without_history = match.bot(0, Random(seed))(table.turn(table.seat))
        table.ask(match.bot(0, Random(seed)))
        assert table.moves[-1].id == without_history
