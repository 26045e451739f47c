"""Seeded random games, for property tests."""

from random import Random

import pytest

import hanakado
from hanakado import detective, nekonoko

BOARD_SCORINGS = nekonoko.FACTS.options["board_scoring"].choices


def games_with(trait):
    games = [game for game in hanakado.GAMES.values() if getattr(game.FACTS, trait)]
    return pytest.mark.parametrize("game", games, ids=[game.FACTS.short_name for game in games])


every_game = games_with("id")
# These two have words, a reference, golden files and a `twin`. A game that is being added may not.
released_games = pytest.mark.parametrize(
    "game", [nekonoko, detective], ids=["nekonoko", "detective"]
)
NAMES = ["Aki", "Ben", "Cho", "Dev", "Emi"]


def random_option(option, players, chance):
    points = [0, 1, 2, 3, 5, option.most]
    if option.kind == "table":
        return chance.choices(points, k=len(option.default_for(players)))
    return chance.choice({"points": points, "flag": [False, True]}.get(option.kind, option.choices))


def random_setup(game, chance, players=None, **fixed_rules):
    """Keywords for `new`."""
    players = players or chance.randint(game.FACTS.min_players, game.FACTS.max_players)
    rules = {
        name: random_option(option, players, chance)
        for name, option in game.FACTS.options.items()
        if chance.random() < 0.7
    }
    rules |= fixed_rules
    for name in list(rules):  # `new` refuses an option whose setting is left out.
        for idle in game.FACTS.options[name].idle:
            if idle.setting in game.FACTS.options:
                rules.setdefault(
                    idle.setting, game.FACTS.options[idle.setting].default_for(players)
                )
    own = {"cat": chance.randrange(24)} if game is nekonoko else {}
    return {"players": players, "rules": rules, **own}


def random_move(state, chance, passes=False):
    player = chance.choice(state.to_move)
    moves = state.legal_moves(player)
    if passes and isinstance(state, detective.State) and chance.random() < 0.2:
        return state.validate({"player": player, "pass": True}).move
    if isinstance(state, detective.State) and chance.random() < 0.5:  # or none would be perfect
        card = state.to_dict()["players"][player]["cards"][state.round - 1]
        return next(move for move in moves if move.guess == card)
    return chance.choice(moves)


def random_game(game, seed, players=None, passes=False, **fixed_rules):
    """Every state of a game under random options, and the moves between them."""
    chance = Random(seed)
    states, moves = [game.new(seed=seed, **random_setup(game, chance, players, **fixed_rules))], []
    while not states[-1].finished:
        assert len(moves) < game.FACTS.longest_log
        moves.append(random_move(states[-1], chance, passes))
        states.append(states[-1].apply(moves[-1], seed=seed))
    return states, moves


def random_states(game, games, **options):
    return [state for seed in range(games) for state in random_game(game, seed, **options)[0]]


def viewers(state):
    return [None, *range(state.player_count)]


def twin(state, viewer, chance):
    """A state that differs from this one only in what `viewer` may not know, if anything."""
    document = state.to_dict()
    if isinstance(state, detective.State):
        done = document["ply"] // len(document["players"])
        for player in document["players"]:
            player["cards"][done:] = [_random_code(chance) for _ in range(5 - done)]
        for answers in document["answers"][done:]:
            for answer in answers:
                if answer["player"] != viewer and "pass" not in answer:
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


def sheet_of(state):
    """Returns the sheet that a careful player would write for a finished game of Nekonoko."""
    players = [{"flowers": p["flowers"], "captured": p["captured"]} for p in state.players]
    return {"rules": state.to_dict()["rules"], "board": state.board, "players": players}


def sheet_with_set_aside(end, moves):
    """Returns the sheet of a finished game, on which the kittens set aside are counted too."""
    sheet = sheet_of(end)
    for seat, player in enumerate(sheet["players"]):
        player["set_aside"] = sum(m.player == seat and m.effect == "set_aside" for m in moves)
    return sheet


def without_flowers(sheet):
    """Returns the sheet as those write it who enter only the kittens on the field."""
    bare = str.maketrans("RBYGP", ".....")
    return sheet | {"board": [row.translate(bare) for row in sheet["board"]]}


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


def only_stored_fields(answer, stored):
    """Returns an answer without the fields that it has gained since `stored` was written."""
    if isinstance(answer, dict) and isinstance(stored, dict):
        return {
            key: only_stored_fields(answer[key], stored[key]) for key in answer if key in stored
        }
    if isinstance(answer, list) and isinstance(stored, list) and len(answer) == len(stored):
        return list(map(only_stored_fields, answer, stored))
    return answer


def refusal(function, *args, **kwargs):
    with pytest.raises(hanakado.Error) as caught:
        function(*args, **kwargs)
    return caught.value


def blame(function, *args, **kwargs):
    error = refusal(function, *args, **kwargs)
    return error.code, error.pointer
