"""The SVG pictures show what the state holds, and nothing that is hidden from their viewer."""

import random
import re
from xml.etree import ElementTree

import pytest

from hanakado import detective, nekonoko
from hanakado._presentation import svg as shared_parts
from hanakado._presentation.svg import element
from hanakado.detective._presentation import picture as detective_picture
from hanakado.nekonoko._presentation import picture as nekonoko_picture
from tests.playing import blame

GAMES_AND_PLAYERS = [
    *((nekonoko, players) for players in (2, 3, 4)),
    *((detective, players) for players in (1, 2, 3, 4, 5)),
]
ALLOWED_TAGS = {"svg", "title", "defs", "use", "g", "rect", "circle", "path", "text"}
COLORS = {"R": "red", "B": "blue", "Y": "yellow", "G": "green", "P": "purple"}
STACK = ["3458", "8833", "5543", "4444", "3385"]
OTHER_STACK = ["8534", "3353", "4885", "5555", "4338"]


def every_ply(game, players, **options):
    """Yields every state of one random game."""
    chance = random.Random(players)
    state = game.new(players, seed=1, **options)
    yield state
    while not state.finished:
        player = chance.choice(state.to_move)
        state = state.apply(chance.choice(state.legal_ids(player)), player=player, seed=1)
        yield state


def parse(svg):
    """Returns the root element, with the XML namespace removed from every tag."""
    root = ElementTree.fromstring(svg)
    for node in root.iter():
        node.tag = node.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return root


def texts(node):
    return [text.text for text in node.iter("text")]


def seat_row(root, seat):
    return root.find(f".//*[@data-seat='{seat}']")


def center(rect):
    x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
    return x + width / 2, y + height / 2


def translation(group):
    """Returns the x and y of a group's `translate` transform."""
    return tuple(float(number) for number in re.findall(r"[\d.]+", group.get("transform")))


def clear_caches():
    for module in (shared_parts, nekonoko_picture, detective_picture):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                assert function.cache_parameters()["maxsize"] <= 512
                function.cache_clear()


@pytest.mark.parametrize(
    ("game", "rules"), [(nekonoko, {"hidden_holdings": True}), (detective, {})]
)
def test_a_picture_never_depends_on_those_that_were_drawn_before_it(game, rules):
    pictures = [(state, seat) for state in every_ply(game, 3, rules=rules) for seat in (0, 1, None)]
    drawn_in_a_row = [state.render(seat) for state, seat in pictures]
    for (state, seat), picture in zip(pictures, drawn_in_a_row, strict=True):
        clear_caches()
        assert state.render(seat) == picture


def after_rounds(rounds, *stacks):
    """Returns a Detective game after that many rounds. Each stack has one seat's cards."""
    state = detective.new(len(stacks), cards=stacks)
    for _ in range(rounds * len(stacks)):
        state = state.apply(0)
    return state


def test_the_builder_escapes_text_and_attributes():
    hostile = "\"'><script>&amp;"
    root = parse(element("g", element("text", hostile, data_note=hostile)))
    assert [(node.tag, node.text, node.attrib) for node in root] == [
        ("text", hostile, {"data-note": hostile})
    ]


@pytest.mark.parametrize(("game", "players"), GAMES_AND_PLAYERS)
def test_every_picture_is_well_formed_and_has_no_scripts_or_outside_references(game, players):
    for state in every_ply(game, players):
        for viewer in (None, players - 1):
            root = parse(state.render(viewer))
            assert root.get("viewBox")
            assert game.describe()["name"] in root.findtext("title")
            assert len(root.findall(".//*[@data-seat]")) == players
            assert {node.tag for node in root.iter()} <= ALLOWED_TAGS
            attributes = [item for node in root.iter() for item in node.items()]
            assert not [name for name, _ in attributes if name.startswith(("style", "on"))]
            targets = {f"#{value}" for name, value in attributes if name == "id"}
            assert {value for name, value in attributes if name == "href"} <= targets


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_cell_shows_what_it_holds(players):
    for state in every_ply(nekonoko, players):
        root = parse(state.render())
        for row, cells in enumerate(state.to_dict()["board"]):
            for column, holds in enumerate(cells):
                flower = f"flower-{COLORS[holds]}" if holds in COLORS else "grass"
                piece = f"kitten-{holds}" if holds.isdigit() else flower
                drawn = root.find(f".//*[@data-cell='{row},{column}']/..//use")
                assert drawn.get("href") == f"#nekonoko-{piece}"


@pytest.mark.parametrize("space", range(24))
def test_the_cat_sits_on_its_space(space):
    root = parse(nekonoko.new(2, seed=1, cat=space).render())
    spot = root.find(f".//*[@data-space='{space}']")
    assert translation(root.find(".//*[@data-cat]")) == center(spot)


def test_a_target_lies_as_many_cells_from_the_cat_as_the_other_die_shows():
    root = parse(nekonoko.new(2, seed=1).render())
    cells = {cell.get("data-cell"): center(cell) for cell in root.findall(".//*[@data-cell]")}
    spacing = cells["0,1"][0] - cells["0,0"][0]
    for cat in range(24):
        for move in nekonoko.new(2, cat=cat, roll=False).roll((2, 6)).legal_moves():
            listed = move.to_dict()
            if listed["die"] == "d6":
                x, y = center(root.find(f".//*[@data-space='{listed['cat']}']"))
                target_x, target_y = cells["{},{}".format(*listed["target"])]
                offset = sorted([abs(target_x - x) / spacing, abs(target_y - y) / spacing])
                assert offset == ([2, 2] if listed["cat"] >= 20 else [0, 2])


@pytest.mark.parametrize(("kind", "count"), [("flower", 5), ("kitten", 4)])
def test_pieces_differ_in_shape_and_not_only_in_colour(kind, count):
    pieces = parse(nekonoko.new(2, seed=1).render()).find("defs")
    shapes = {
        tuple(path.get("d") for path in piece.iter("path"))
        for piece in pieces
        if kind in piece.get("id")
    }
    assert len(shapes) == count


def test_a_seats_row_has_its_hand_its_holdings_and_on_its_turn_the_dice():
    for state in every_ply(nekonoko, 3):
        root = parse(state.render())
        for seat, player in enumerate(state.to_dict()["players"]):
            row = seat_row(root, seat)
            d4 = [state.dice.d4] if seat in state.to_move else []
            numbers = [*player["flowers"].values(), player["captured"], *d4]
            numbers += [state.score().players[seat].total] if state.finished else []
            assert texts(row) == [str(number) for number in numbers]
            assert len(row.findall(".//use[@href='#nekonoko-paw']")) == player["kittens"]


def test_dice_that_are_not_rolled_are_blank():
    row = seat_row(parse(nekonoko.new(2, seed=1, roll=False).render()), 0)
    assert texts(row) == ["0"] * 6
    assert row.find(".//circle") is None


def test_hidden_holdings_leave_no_trace():
    state = list(every_ply(nekonoko, 3, rules={"hidden_holdings": True}))[9]
    swapped = state.to_dict()
    swapped["players"][1:] = reversed(swapped["players"][1:])
    other = nekonoko.State.from_dict(swapped)
    assert other.render(1) != state.render(1)
    assert other.render(0) == state.render(0) == state.view(0).render(0)
    assert other.render() == state.render()
    assert texts(seat_row(parse(state.render(0)), 1)) == ["?"] * 6


@pytest.mark.parametrize("code", ["3458", "8543", "5385", "4444"])
def test_corners_are_to_scale_and_clockwise_from_the_notch(code):
    state = detective.new(1, cards=[[code, *STACK[1:]]])
    millimetre = float(parse(state.render()).find(".//*[@data-covered]").get("data-covered"))
    outline = (
        parse(state.render(0, readings=[*map(int, code)])).find(".//*[@data-outline]").get("d")
    )
    arcs = re.findall(r"A(\d+) \1 0 0 1 (-?\d+) (-?\d+)", outline)
    assert [int(radius) / millimetre for radius, _, _ in arcs] == [int(digit) for digit in code]
    # The card is centred on the origin, and y grows downwards.
    assert re.match(r"M-\d+ -\d+L0 -\d+", outline)
    quadrants = [(int(x) > 0, int(y) > 0) for _, x, y in arcs]
    assert quadrants == [(True, False), (True, True), (False, True), (False, False)]


@pytest.mark.parametrize("rounds", range(4))
def test_the_own_card_leaves_no_trace_in_any_round(rounds):
    changed = STACK[:rounds] + OTHER_STACK[rounds:]
    first, second = (after_rounds(rounds, stack).render(0) for stack in (STACK, changed))
    assert first == second
    assert "data-covered" in first


@pytest.mark.parametrize("rounds", range(4))
@pytest.mark.parametrize("viewer", [0, None])
def test_other_cards_and_a_rivals_guess_leave_no_trace(rounds, viewer):
    later = STACK[: rounds + 1] + OTHER_STACK[rounds + 1 :]
    rivals = STACK[:rounds] + OTHER_STACK[rounds:]
    first = after_rounds(rounds, STACK, STACK).apply(27, player=1)
    second = after_rounds(rounds, later, rivals).apply(255, player=1)
    assert first.render(viewer) == second.render(viewer)
    assert first.render(1) != second.render(1)


def test_an_answer_sheet_has_the_guess_its_corrections_and_the_points():
    state = detective.new(2, cards=[STACK, OTHER_STACK])
    for player, guess in [(1, "8534"), (0, "3558"), (0, "8833")]:
        state = state.apply({"player": player, "guess": guess})
    root = parse(state.render(0))
    assert texts(seat_row(root, 0)) == ["A", *"35", "4", *"58", "2", *"8833", "2"]
    assert [texts(pile) for pile in root.findall(".//*[@data-pile]")] == [["4", "A"], ["2"]]


@pytest.mark.parametrize(("game", "players"), GAMES_AND_PLAYERS)
def test_a_finished_game_shows_the_totals_and_who_won(game, players):
    *earlier, end = every_ply(game, players)
    root, score = parse(end.render()), end.score()
    totals = [texts(seat_row(root, seat))[-1] for seat in range(players)]
    assert totals == [str(player.total) for player in score.players]
    crowned = [int(node.get("data-winner")) for node in root.findall(".//*[@data-winner]")]
    assert crowned == score.winners
    assert "data-winner" not in earlier[-1].render()


def test_the_last_move_is_marked_with_the_cats_steps_and_the_target():
    for state in every_ply(nekonoko, 4):
        for move in state.legal_moves(include=["details"]):
            after = state.apply(move)
            root = parse(after.render(move=move))
            mark = root.find(".//*[@data-last-move]")
            spaces = [root.find(f".//*[@data-space='{n}']") for n in move.details["via"][:-1]]
            assert [translation(step) for step in mark[:-1]] == [center(space) for space in spaces]
            cells = root.findall(".//*[@data-cell='{},{}']".format(*move.target or "--"))
            assert [*map(center, mark.findall(".//*[@data-target]"))] == [*map(center, cells)]
            assert after.render(move={"id": move.id, "dice": move.dice}) == after.render(move=move)
            assert "data-last-move" in after.render(move={"target": move.target})
    assert "data-last-move" not in after.render()


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"ply": 1}, "/move/ply"),
        ({"player": 1}, "/move/player"),
        ({"cat": 5}, "/move/cat"),
        ({"target": [4, 4]}, "/move/target"),
        ({"id": 4, "die": "d6", "path": "nw"}, "/move"),
    ],
)
def test_a_move_that_did_not_lead_here_is_refused(change, pointer):
    start = nekonoko.new(2, seed=1)
    after, move = start.step(0)
    assert blame(after.render, move=move.to_dict() | change) == ("invalid_request", pointer)
    assert (
        blame(after.render, move=0)
        == blame(start.render, move=move)
        == ("invalid_request", "/move")
    )
    assert blame(after.render, move={"target": [4, 0]})[1] == "/move/target"
    # This cell still has its flower, so no kitten can have been sent there.
    assert blame(after.render, move={"target": [1, 4]})[1] == "/move"


def test_the_last_answer_is_framed_on_its_sheet():
    state, move = after_rounds(1, STACK, STACK).step(27, player=1)
    assert seat_row(parse(state.render(move=move)), 1).find(".//*[@data-last-move]") is not None
    for field, value in [("player", 0), ("round", 1), ("id", 0), ("guess", 3333), ("pass", True)]:
        assert blame(state.render, move={field: value})[1] == f"/move/{field}"
    assert blame(state.render, move=0)[1] == "/move"


@pytest.mark.parametrize("rounds", range(4))
def test_the_outline_is_that_of_the_readings(rounds):
    changed = STACK[:rounds] + OTHER_STACK[rounds:]
    readings = [3.25, -1, 7.5, 100]
    first, second = (after_rounds(rounds, stack) for stack in (STACK, changed))
    picture = first.render(0, readings=readings)
    assert picture == second.render(0, readings=readings)
    assert picture == first.view(0).render(0, readings=readings)
    outline = parse(picture).find(".//*[@data-outline]").get("d")
    assert [float(radius) / 6 for radius in re.findall(r"A(\S+)", outline)] == [3.25, 0, 7.5, 19]
    assert blame(first.render, readings=[3, 3, 3, "3"])[1] == "/readings/3"
