"""Seeded random games, for property tests."""

from random import Random

import pytest

import hanakado
from hanakado import detective, nekonoko

BOARD_SCORINGS = ["group_majority", "line_majority", "each_group", "best_group", "each_run"]
both_games = pytest.mark.parametrize("game", [nekonoko, detective], ids=["nekonoko", "detective"])


def random_rules(game, players, chance):
    def points(count):
        return [chance.choice([0, 1, 2, 3, 5, 100]) for _ in range(count)]

    if game is nekonoko:
        rules = {
            "same_color_points": points(5),
            "variety_points": points(5),
            "board_scoring": chance.choice(BOARD_SCORINGS),
            "majority_points": chance.randrange(6),
            "group_points": points(8),
            "lost_kitten_points": chance.randrange(6),
            "bare_cell": chance.choice(["place", "set_aside"]),
            "corner_jump": chance.choice(["other", "any", "adjacent"]),
            "hidden_holdings": chance.random() < 0.5,
        }
    else:
        rules = {
            "piles": points(players),
            "perfect_bonus": chance.randrange(6),
            "bonus_ties": chance.choice(["all", "none"]),
            "perfect_takes_leftovers": chance.random() < 0.5,
        }
    return {name: value for name, value in rules.items() if chance.random() < 0.7}


def random_move(state, chance):
    player = chance.choice(state.to_move)
    moves = state.legal_moves(player)
    if isinstance(state, detective.State) and chance.random() < 0.5:  # or none would be perfect
        card = state.to_dict()["players"][player]["cards"][state.round - 1]
        return next(move for move in moves if move.guess == card)
    return chance.choice(moves)


def random_game(game, seed, players=None, **fixed_rules):
    """Every state of a game under random options, and the moves between them."""
    chance = Random(seed)
    facts = game.describe()
    players = players or chance.randint(facts["min_players"], facts["max_players"])
    options = {"cat": chance.randrange(24)} if game is nekonoko else {}
    rules = random_rules(game, players, chance) | fixed_rules
    states, moves = [game.new(players, seed=seed, rules=rules, **options)], []
    while not states[-1].finished:
        moves.append(random_move(states[-1], chance))
        states.append(states[-1].apply(moves[-1], seed=seed))
    return states, moves


def random_states(game, games, **options):
    return [state for seed in range(games) for state in random_game(game, seed, **options)[0]]


def viewers(state):
    return [None, *range(len(state.to_dict()["players"]))]


def twin(state, viewer, chance):
    """A state that differs from this one only in what `viewer` may not know, if anything."""
    document = state.to_dict()
    if isinstance(state, detective.State):
        done = document["ply"] // len(document["players"])
        for player in document["players"]:
            player["cards"][done:] = [_random_code(chance) for _ in range(5 - done)]
        for answers in document["answers"][done:]:
            for answer in answers:
                if answer["player"] != viewer:
                    answer["guess"] = _random_code(chance)
    elif document["rules"]["hidden_holdings"] and not state.finished:
        rivals = [player for seat, player in enumerate(document["players"]) if seat != viewer]
        bag = [color for rival in rivals for color, n in rival["flowers"].items() for _ in range(n)]
        chance.shuffle(bag)
        for rival in rivals:
            held = [bag.pop() for _ in range(sum(rival["flowers"].values()))]
            rival["flowers"] = {color: held.count(color) for color in held}
            rival["captured"] = chance.randint(0, rival["captured"])
    return type(state).from_dict(document)


def _random_code(chance):
    return "".join(chance.choices("3458", k=4))


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def changed(document, pointer, value):
    """A copy with `value` at the JSON pointer; `...` removes what is there."""
    if not pointer:
        return value
    key, slash, rest = pointer[1:].partition("/")
    copy = document.copy()
    key = int(key) if isinstance(copy, list) else key
    if slash:
        copy[key] = changed(copy[key], slash + rest, value)
    elif value is ...:
        del copy[key]
    else:
        copy[key] = value
    return copy


def pointers(value, at=""):
    """Every place in a document."""
    yield at
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from pointers(value[key], f"{at}/{key}")


def refusal(function, *args, **kwargs):
    with pytest.raises(hanakado.Error) as caught:
        function(*args, **kwargs)
    return caught.value


def blame(function, *args, **kwargs):
    error = refusal(function, *args, **kwargs)
    return error.code, error.pointer
