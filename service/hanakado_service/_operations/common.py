"""The operations that every game has."""

from importlib import import_module
from typing import Any

import hanakado
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.definition import GameShapes, Operation


def shapes_of(game: hanakado.Game) -> GameShapes:
    shapes: GameShapes = import_module(f"{__package__}.games.{game.FACTS.short_name}").SHAPES
    return shapes


def operations_of(game: hanakado.Game) -> list[Operation]:
    shapes = shapes_of(game)
    states, moves = _sample_game(game)
    common = _play(game, shapes, states, moves) + _score_and_show(game, shapes, states)
    return [*common, *shapes.own_operations]


def check_health() -> v.Json:
    for game in hanakado.GAMES.values():
        state = game.new(game.FACTS.max_players, seed=0)
        for _ in range(game.FACTS.longest_log):
            if not state.finished:
                state = state.apply(state.legal_ids()[0], seed=0)
        if not game.State.from_dict(state.to_dict()).score().winners:
            raise RuntimeError("a game has no winner after its longest log")
    return {"status": "ok"}


def _sample_game(game: hanakado.Game) -> tuple[list[v.Json], list[v.Json]]:
    """Its states and its moves, for the examples."""
    states, moves = [game.new(2, seed=7)], []
    while not states[-1].finished:
        state, move = states[-1].step(states[-1].legal_ids()[1], seed=7)
        states.append(state)
        moves.append(move.to_dict())
    return [state.to_dict() for state in states], moves


def _seat(game: hanakado.Game, about: str, null: bool = False) -> v.Field:
    return v.integer(0, game.FACTS.max_players - 1, about, null)


def _play(
    game: hanakado.Game, shapes: GameShapes, states: list[v.Json], moves: list[v.Json]
) -> list[Operation]:
    facts, name = game.FACTS, game.FACTS.short_name.title()
    state_in, move_in = v.nested(v.sent_back(shapes.state)), v.nested(v.sent_back(shapes.move))
    state_out, move_out = v.nested(shapes.state), v.nested(shapes.move)
    a_move = {"state": states[2], "move": {key: moves[2][key] for key in ("id", "player")}}

    def legal_moves(state: hanakado.State[Any], **fields: Any) -> v.Json:
        return {"moves": [move.to_dict() for move in state.legal_moves(**fields)]}

    seed_effect = "The next dice depend on this and the ply." if facts.chance else "Has no effect."
    legal = {"legal": v.constant(True), "move": move_out}
    illegal = {
        "legal": v.constant(False),
        "reason": v.choice(tuple(facts.reasons)),
        "detail": v.text(),
    }
    return [
        Operation(
            "new",
            "Start a game. The same seed always gives the same game.",
            {
                "players": v.integer(facts.min_players, facts.max_players),
                "seed": v.seed("Without one, chance comes from the operating system."),
                "rules": v.nested(v.sent_back(shapes.rules)),
                **shapes.more_fields.get("new", {}),
            },
            ("players",),
            {"state": state_out},
            lambda **fields: {"state": game.new(**fields).to_dict()},
            {"players": 2, "seed": 7},
        ),
        Operation(
            "legal-moves",
            "List a seat's legal moves. They come by rising id, and there are none when the game "
            "is over or the seat may not move. Takes a view too.",
            {"state": state_in, "player": _seat(game, "By default the first of `to_move`.")},
            ("state",),
            {"moves": v.array(move_out, 0, facts.move_ids)},
            legal_moves,
            {"state": states[2]},
        ),
        Operation(
            "validate",
            "Check a move. The answer has the move in full, or the first reason against it. "
            "Takes a view too.",
            {"state": state_in, "move": move_in},
            ("state", "move"),
            v.either(
                v.nested(v.shape(f"{name}Legal", v.Output, legal)),
                v.nested(v.shape(f"{name}Illegal", v.Output, illegal)),
            ),
            lambda state, move: state.validate(move).to_dict(),
            a_move,
        ),
        Operation(
            "apply",
            "Make a move. An illegal move is an error whose `code` is the reason.",
            {
                "state": state_in,
                "move": move_in,
                "seed": v.seed(seed_effect),
                **shapes.more_fields.get("apply", {}),
            },
            ("state", "move"),
            {"state": state_out, "move": move_out},
            lambda state, **fields: state.step(**fields).to_dict(),
            {**a_move, "seed": 7},
        ),
        Operation(
            "replay",
            "Play a log of moves. Nothing is left to chance: where a state has no dice, the move "
            "brings them. An error points at the move.",
            {"state": state_in, "moves": v.array(move_in, 0, facts.longest_replay)},
            ("state", "moves"),
            {"state": state_out, "moves": v.array(move_out, 0, facts.longest_replay)},
            lambda state, moves: state.replay(moves).to_dict(),
            {"state": states[0], "moves": moves[:2]},
        ),
    ]


def _score_and_show(
    game: hanakado.Game, shapes: GameShapes, states: list[v.Json]
) -> list[Operation]:
    name = game.FACTS.short_name.title()
    state_in, move_out = v.nested(v.sent_back(shapes.state)), v.nested(shapes.move)
    value = v.number(0, 1, "The expected share of the win; in a race, the chance of a perfect.")
    ranked = v.shape(f"{name}RankedMove", v.Output, {"move": move_out, "value": value})
    return [
        Operation(
            "score",
            "Score a state, part by part. An unfinished game is scored as if it ended now.",
            {"state": state_in},
            ("state",),
            v.nested(shapes.score),
            lambda state: state.score().to_dict(),
            {"state": states[-1]},
        ),
        Operation(
            "score-sheet",
            "Score a game that was played on a real table. The sheet has what lies in front of "
            "the players.",
            shapes.sheet,
            (),
            v.nested(shapes.score),
            lambda sheet: game.score_sheet(sheet).to_dict(),
            shapes.example_sheet,
        ),
        Operation(
            "view",
            "Hide what a player may not know. A host sends players views, never the full state.",
            {"state": state_in, "player": _seat(game, "null is an onlooker.", null=True)},
            ("state", "player"),
            {"state": v.nested(shapes.state)},
            lambda state, player: {"state": state.view(player).to_dict()},
            {"state": states[3], "player": 1},
        ),
        Operation(
            "suggest",
            "Suggest a move. It uses only what the player's view holds, even when it is sent the "
            "full state. Seeded answers may change between releases.",
            {
                "state": state_in,
                "player": _seat(game, "By default the first of `to_move`."),
                "seed": v.seed("Makes the answer repeatable."),
                **shapes.more_fields.get("suggest", {}),
            },
            ("state",),
            {
                "move": move_out,
                "ranked": v.array(v.nested(ranked), 1, 10, "Best first."),
                "exact": v.boolean("Whether the values are those of perfect play."),
            },
            lambda state, **fields: state.suggest(**fields).to_dict(),
            {"state": states[-5], "seed": 7},
            batched=False,
        ),
        Operation(
            "render",
            "Draw what a player may see, as SVG. Takes a view too.",
            {"state": state_in, "player": _seat(game, "By default an onlooker.")},
            ("state",),
            None,
            lambda state, player=None: state.render(player),
            {"state": states[2], "player": 0},
            batched=False,
        ),
    ]
