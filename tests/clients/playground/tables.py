"""Lays tables for the playground, in the storage format that every release must open."""

import json

from hanakado import detective, nekonoko

SEED = 5


def stored(earlier=None, /, **screens):
    kept = json.loads(earlier["hanakado"]) if earlier else {"format": 1}
    named = {name.replace("_", "-"): screen for name, screen in screens.items()}
    return {"hanakado": json.dumps(kept | named)}


def nekonoko_log(players, plies, seed=SEED, **rules):
    """The first state, and the moves of players who take the first that is offered."""
    state = start = nekonoko.new(players, seed=seed, rules=rules)
    moves = []
    for _ in range(plies):
        moves.append(state.legal_moves()[0])
        state = state.apply(moves[-1], seed=seed)
    return start, moves


def nekonoko_table(plies=0, seats=("human", "human"), seed=SEED, **rules):
    state, moves = nekonoko_log(len(seats), plies, seed, **rules)
    turns = []
    for move in moves:
        turns.append({"before": state.to_dict(), "move": move.to_dict()})
        state = state.apply(move, seed=seed)
    game = {"seats": seats, "seed": seed, "state": state.to_dict(), "turns": turns}
    return stored(nekonoko={"players": len(seats), "seats": seats, "rules": rules, "game": game})


def detective_table(rounds=0, players=3):
    """Detective A has answered first, and perfectly, in each round so far."""
    state = detective.new(players, seed=SEED)
    hands = [player["cards"] for player in state.to_dict()["players"]]
    for number in range(rounds):
        for seat, cards in enumerate(hands):
            state = state.apply({"player": seat, "guess": "3458" if seat else cards[number]})
    race = {"botTouches": [5] * players, "touches": 0, "feeling": None, "digits": [""] * 4}
    game = {"state": state.to_dict(), "secret": SEED, "race": race}
    return stored(detective={"players": len(hands), "rules": {}, "game": game})


def sheet_with_field(board, players, holdings=()):
    """Returns a browser's storage with a Nekonoko sheet that has these kittens on the field."""
    owners = {cell: int(seat) for cell, seat in enumerate("".join(board)) if seat != "."}
    sheet = {"players": players, "byPoints": False, "owners": owners, "holdings": holdings}
    return stored(nekonoko_sheet=sheet)


def example_sheet():
    """Returns a browser's storage with a whole game, whose winner depends on a guessed rule."""
    sheet = nekonoko.FACTS.example_sheet
    return sheet_with_field(sheet["board"], 2, sheet["players"])


def link_to(state, moves=(), resigned=None):
    """Returns what follows the `#` in the link that Share makes."""
    notation = state.to_notation(moves, resigned=resigned)
    return f"{len(notation)}-{notation}"


def totals(game, state):
    return [player.total for player in game.State.from_dict(state).score().players]
