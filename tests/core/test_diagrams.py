"""`diagram`: a view as plain text for a fixed-width font."""

import re
from random import Random

import pytest
from wcwidth import wcswidth

from hanakado import LANGUAGES, detective, nekonoko
from hanakado.nekonoko._presentation.picture import SPACES
from tests.playing import NAMES, every_game, random_game, released_games, twin, viewers

either_language = pytest.mark.parametrize("language", LANGUAGES)
WIDE_NAMES = ["山田\u3000花子", "👩\u200d👩\u200d👧", "W" * 40]


def diagram_of(state, viewer=None, **wording):
    return state.view(viewer, include=["diagram"], **wording).diagram


def test_a_nekonoko_diagram_has_the_field_the_players_and_the_dice():
    state = nekonoko.State.from_dict(
        {
            "board": [".B.Y.", "GR0GB", ".Y.B.", "YGRYB", ".G.R."],
            "cat": 2,
            "dice": {"d4": 1, "d6": 3},
            "players": [{"kittens": 7, "flowers": {"red": 1}}, {"kittens": 8}],
        }
    )
    assert diagram_of(state, names=["Aki", "Ben"]).splitlines() == [
        "       1  2  3  4  5",
        "    +  -  -  @  -  -  +",
        " 1  |  .  b  .  y  .  |",
        " 2  |  g  r [A] g  b  |",
        " 3  |  .  y  .  b  .  |",
        " 4  |  y  g  r  y  b  |",
        " 5  |  .  g  .  r  .  |",
        "    +  -  -  -  -  -  +",
        "@ cat, [A] kitten, . empty cell",
        "Flowers: r red, b blue, y yellow,",
        "g green, p purple",
        "",
        "[A] Aki",
        "    7 kittens in hand, 0 captured",
        "    1 red",
        "[B] Ben",
        "    8 kittens in hand, 0 captured",
        "    no flowers",
        "",
        "Dice: 1 (four-sided), 3 (six-sided)",
        "It is Ben’s turn.",
    ]


def test_a_detective_diagram_has_the_rounds_and_hides_a_rivals_answer():
    start = detective.new(2, cards=[[3333, 4444, 5555, 8888, 3458], [8543, 3333, 4444, 5555, 8888]])
    moves = [
        {"player": 0, "guess": 3334},
        {"player": 1, "pass": True},
        {"player": 1, "guess": 3388},
    ]
    state = start.replay(moves).state
    assert diagram_of(state, 0, names=["Aki", "Ben"]).splitlines() == [
        "Round 2 of 4, by touch and sight",
        "Piles: 4 (Ben), 2",
        "",
        "Round        1     2",
        "Aki: 3 points",
        "  card    3333",
        "  answer  3334",
        "  tokens     3",
        "Ben: 0 points",
        "  card    8543  ????",
        "  answer     -  ????",
        "  tokens     0",
        "",
        "Still to answer: Aki.",
    ]
    assert "  answer     -  3388" in diagram_of(state, 1)


def grid_of(diagram):
    """Returns the eight rows of a Nekonoko diagram's grid, cut into cells of three columns."""
    cell = r"[ -~]{3}|[^ -~] |.+"
    return [[each.strip() for each in re.findall(cell, row)] for row in diagram.splitlines()[:8]]


@either_language
def test_a_kitten_stands_in_the_row_and_column_that_its_sentence_names(language):
    states, moves = random_game(nekonoko, 1, players=3)
    picks = [move for move in moves if move.effect == "pick"]
    assert picks
    for move in picks:
        answer = states[move.ply].apply(move, include=["diagram", "text"], language=language)
        row, column = map(int, re.findall(r"\d", answer.move.text)[-2:])
        header, *rows = grid_of(answer.diagram)
        [cells] = [cells for cells in rows if cells[0] and int(cells[0]) == row]
        [kitten] = [cells[i] for i, label in enumerate(header) if label and int(label) == column]
        assert kitten in (f"[{'ABC'[move.player]}]", "ＡＢＣ"[move.player])


def test_the_cat_stands_where_the_picture_has_it():
    for cat in range(24):
        state = nekonoko.new(2, seed=1, cat=cat, roll=False)
        grid = grid_of(diagram_of(state))
        [spot] = [(y - 2, row.index("@") - 2) for y, row in enumerate(grid) if "@" in row]
        assert spot == SPACES[cat]


@either_language
def test_the_columns_line_up_whatever_the_names_are(language):
    wording = {"names": WIDE_NAMES, "language": language}
    field = diagram_of(random_game(nekonoko, 1, players=3)[0][9], **wording)
    assert len({wcswidth(row) for row in field.splitlines()[1:8]}) == 1
    table = diagram_of(random_game(detective, 1, players=3)[0][-1], **wording)
    rows = [line for line in table.splitlines() if re.search(r"( +\d+){4}$", line)]
    assert len(rows) == 1 + 3 * 3
    assert len(set(map(wcswidth, rows))) == 1
    assert all(name in field and name in table for name in WIDE_NAMES)


@released_games
@either_language
def test_every_diagram_is_in_its_language_and_fits_a_phone(game, language):
    for seed in range(10):
        for state in random_game(game, seed, passes=True)[0]:
            names = list("12345")[: state.player_count]
            diagram = diagram_of(state, 0, names=names, language=language)
            assert max(map(wcswidth, diagram.splitlines())) <= 48, diagram
            assert not re.search(r"[{}_]|None| $", diagram, re.MULTILINE), diagram
            assert bool(re.search("[a-z]", diagram)) == (language == "en")


@released_games
def test_only_the_last_diagram_names_the_winners(game):
    states, _ = random_game(game, 3, players=2)
    names = NAMES[:2]
    [winner] = states[-1].score().winners
    assert diagram_of(states[-1], names=names).endswith(f"The game is over. {names[winner]} wins.")
    assert not [state for state in states[:-1] if "win" in diagram_of(state)]


@released_games
def test_a_diagram_tells_nothing_that_its_view_hides(game):
    chance = Random(1)
    rules = {"hidden_holdings": True} if game is nekonoko else {}
    for state in random_game(game, 2, players=3, **rules)[0]:
        for viewer in viewers(state):
            assert diagram_of(twin(state, viewer, chance), viewer) == diagram_of(state, viewer)


@every_game
def test_each_seat_gets_the_diagram_of_its_view_and_the_top_has_the_onlookers(game):
    states, moves = random_game(game, 1)
    wording = {"names": NAMES[: states[0].player_count], "language": "ja"}
    answer = states[0].replay(moves[:1], include=["seats", "diagram"], **wording)
    entries = [answer, *answer.seats]
    expected = [diagram_of(answer.state, viewer, **wording) for viewer in viewers(answer.state)]
    assert [entry.to_dict()["diagram"] for entry in entries] == expected
    assert answer.onlooker.diagram == answer.diagram
    assert all(name in answer.diagram for name in wording["names"])
