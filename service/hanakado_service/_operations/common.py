"""The operations that every game has."""

from importlib import import_module
from typing import Any

from orjson import Fragment

import hanakado
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import state_answer
from hanakado_service._operations.definition import GameShapes, Operation


def shapes_of(game: hanakado.Game) -> GameShapes:
    shapes: GameShapes = import_module(f"{__package__}.games.{game.FACTS.short_name}").SHAPES
    return shapes


def operations_of(game: hanakado.Game) -> list[Operation]:
    shapes = shapes_of(game)
    states, moves = _sample_game(game)
    return [
        *_play(game, shapes, states, moves),
        *_score_and_show(game, shapes, states, moves),
        *_notation(game, shapes, states, moves),
        *shapes.own_operations,
    ]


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
    state_in, move_in = (
        v.nested(v.sent_back(shapes.answers.state)),
        v.nested(v.sent_back(shapes.answers.move)),
    )
    move_out, answers = v.nested(shapes.answers.move), shapes.answers
    strict = v.boolean("Check all that stands beside a move's id, in place of ignoring it.")
    a_move = {"state": states[2], "move": {key: moves[2][key] for key in ("id", "player")}}

    def legal_moves(state: hanakado.State[Any], player: Any = None, include: Any = None) -> v.Json:
        if include is None:
            return {"moves": Fragment(state.legal_moves_json(player))}
        return {"moves": [move.to_dict() for move in state.legal_moves(player, include=include)]}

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
                "include": v.include("new"),
            },
            ("players",),
            answers.gives("new"),
            lambda **fields: state_answer(game.new(**fields)),
            {"players": 2, "seed": 7},
        ),
        Operation(
            "legal-moves",
            "List a seat's legal moves. They come by rising id, and there are none when the game "
            "is over or the seat may not move. Takes a view too.",
            {
                "state": state_in,
                "player": _seat(game, "By default the first of `to_move`."),
                "include": v.include("legal-moves"),
            },
            ("state",),
            {"moves": v.array(move_out, 0, facts.move_ids)},
            legal_moves,
            {"state": states[2]},
        ),
        Operation(
            "validate",
            "Check a move. The answer has the move in full, or the first reason against it. "
            "Takes a view too.",
            {
                "state": state_in,
                "move": move_in,
                "strict": strict,
                "include": v.include("validate"),
            },
            ("state", "move"),
            v.one_of(
                f"{name}Verdict",
                "move",
                v.shape(f"{name}Legal", v.Output, legal),
                v.shape(f"{name}Illegal", v.Output, illegal),
            ),
            lambda state, **fields: state.validate(**fields).to_dict(),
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
                "strict": strict,
                "include": v.include("apply"),
            },
            ("state", "move"),
            answers.gives("apply", move=move_out),
            lambda state, **fields: state.step(**fields).to_dict(),
            {**a_move, "seed": 7},
        ),
        Operation(
            "replay",
            "Play a log of moves. Nothing is left to chance: where a state has no dice, the move "
            "brings them. An error points at the move.",
            {
                "state": state_in,
                "moves": v.array(move_in, 0, facts.longest_replay),
                "strict": strict,
                "include": v.include("replay"),
                "meta": v.meta(),
            },
            ("state", "moves"),
            answers.gives("replay", moves=v.array(move_out, 0, facts.longest_replay)),
            lambda state, **fields: state.replay(**fields).to_dict(),
            {"state": states[0], "moves": moves[:2]},
        ),
    ]


def _score_and_show(
    game: hanakado.Game, shapes: GameShapes, states: list[v.Json], moves: list[v.Json]
) -> list[Operation]:
    name = game.FACTS.short_name.title()
    state_in, move_out = v.nested(v.sent_back(shapes.answers.state)), v.nested(shapes.answers.move)
    value = v.number(0, 1, "The expected share of the win; in a race, the chance of a perfect.")
    ranked = v.shape(f"{name}RankedMove", v.Output, {"move": move_out, "value": value})
    return [
        Operation(
            "score",
            "Score a state, part by part. An unfinished game is scored as if it ended now.",
            {"state": state_in, "include": v.include("score")},
            ("state",),
            v.nested(shapes.answers.score),
            lambda state, **fields: state.score(**fields).to_dict(),
            {"state": states[-1]},
        ),
        Operation(
            "score-sheet",
            "Score a game that was played on a real table. The sheet has what lies in front of "
            "the players.",
            shapes.sheet,
            (),
            v.nested(shapes.answers.score),
            lambda sheet: game.score_sheet(sheet).to_dict(),
            game.FACTS.example_sheet,
        ),
        Operation(
            "view",
            "Hide what a player may not know. A host sends players views, never the full state.",
            {
                "state": state_in,
                "player": _seat(game, "null is an onlooker.", null=True),
                "include": v.include("view"),
            },
            ("state", "player"),
            shapes.answers.gives("view"),
            lambda state, **fields: state_answer(state.view(**fields)),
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
            lane="search" if "simulations" in game.FACTS.limits else None,
        ),
        Operation(
            "render",
            "Draw what a player may see, as SVG. Takes a view too.",
            {
                "state": state_in,
                "player": _seat(game, "By default an onlooker."),
                "move": v.nested(
                    v.sent_back(shapes.answers.move), "The move that led here, to mark."
                ),
                **shapes.more_fields.get("render", {}),
            },
            ("state",),
            None,
            lambda state, **fields: state.render(**fields),
            {"state": states[2], "player": 0, "move": moves[1]},
            batched=False,
        ),
    ]


def _notation(
    game: hanakado.Game, shapes: GameShapes, states: list[v.Json], moves: list[v.Json]
) -> list[Operation]:
    most = game.FACTS.longest_replay
    log = {"state": states[0], "moves": moves[:2]}
    return [
        Operation(
            "to-notation",
            "Write a state as one line, with any moves from there. It fits a URL unescaped. "
            "Without moves, it takes a view too.",
            {
                "state": v.nested(v.sent_back(shapes.answers.state)),
                "moves": v.array(v.nested(v.sent_back(shapes.answers.move)), 0, most),
                "meta": v.meta(),
            },
            ("state",),
            {"notation": v.text(pattern="^[A-Za-z0-9._~-]+$")},
            lambda state, **fields: {"notation": state.to_notation(**fields)},
            log,
        ),
        Operation(
            "from-notation",
            "Read a line of notation. The answer is a body for `replay`.",
            {"notation": v.text("White space round it is forgiven.")},
            ("notation",),
            {
                "state": v.nested(shapes.answers.state),
                "moves": v.array(v.nested(shapes.answers.move), 0, most),
            },
            lambda notation: game.from_notation(notation).to_dict(),
            {"notation": game.State.from_dict(states[0]).to_notation(moves[:2])},
        ),
    ]
