"""Each operation, defined once. Its route, its batch form and its OpenAPI entry come from this."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from marshmallow import Schema

from hanakado._facts import MAX_REPLAY_MOVES, Facts
from hanakado_service._envelope import Envelope
from hanakado_service._shapes import (
    Field,
    Fields,
    Output,
    array,
    boolean,
    choice,
    constant,
    either,
    integer,
    nested,
    number,
    seed,
    shape,
    text,
)

Json = dict[str, Any]


@dataclass(frozen=True)
class Operation:
    name: str
    description: str
    # Fields, which `run` gets as keywords with `state` decoded; or a schema, for a document that
    # the core reads whole.
    takes: Fields | type[Schema]
    needs: tuple[str, ...]
    # Fields of an object, or any one shape; None for an SVG picture.
    gives: Fields | Field | None
    run: Callable[..., Any]
    batched: bool = True


@dataclass(frozen=True)
class Game:
    """What the service knows of a game: its engine and its shapes, but none of its rules."""

    name: str  # the prefix of its schemas and operation ids
    engine: ModuleType
    facts: Facts
    reasons: tuple[str, ...]
    state: type[Schema]
    state_input: type[Schema]
    move: type[Schema]
    move_input: type[Schema]
    rules_input: type[Schema]
    score: type[Schema]
    sheet: type[Schema]
    more_fields: dict[str, Fields]  # for operations that all games have, by name
    own_operations: list[Operation]
    examples: Callable[[], dict[str, list[Json]]]  # by operation; the last is batched too


def operations_of(game: Game) -> list[Operation]:
    return [*_play(game), *_score_and_show(game), *game.own_operations]


def _seat(game: Game, about: str, null: bool = False) -> Field:
    return integer(0, game.facts.max_players - 1, about, null)


def _play(game: Game) -> list[Operation]:
    state_in, move_in = nested(game.state_input), nested(game.move_input)
    state_out, move_out = nested(game.state), nested(game.move)
    # In Python a bare id is a move, and its player may go unsaid. Here neither is so.
    check_move = Envelope(game.move_input).check

    def new(**options: Any) -> Json:
        return {"state": game.engine.new(**options).to_dict()}

    def legal_moves(state: Any, player: Any = None) -> Json:
        return {"moves": [move.to_dict() for move in state.legal_moves(player)]}

    def validate(state: Any, move: Any) -> Any:
        check_move(move, "/move")
        return state.validate(move).to_dict()

    def apply(state: Any, move: Any, **options: Any) -> Json:
        check_move(move, "/move")
        after = state.apply(move, **options)
        return {"state": after.to_dict(), "move": state.validate(move).move.to_dict()}

    def replay(state: Any, moves: Any) -> Any:
        if isinstance(moves, list):
            for index, move in enumerate(moves[:MAX_REPLAY_MOVES]):
                check_move(move, f"/moves/{index}")
        return state.replay(moves).to_dict()

    legal = {"legal": constant(True), "move": move_out}
    illegal = {"legal": constant(False), "reason": choice(game.reasons), "detail": text()}
    return [
        Operation(
            "new",
            "Start a game. The same seed always gives the same game.",
            {
                "players": integer(game.facts.min_players, game.facts.max_players),
                "seed": seed("Without one, chance comes from the operating system."),
                "rules": nested(game.rules_input),
                **game.more_fields["new"],
            },
            ("players",),
            {"state": state_out},
            new,
        ),
        Operation(
            "legal-moves",
            "List a seat's legal moves. They come by rising id, and there are none when the game "
            "is over or the seat may not move. Takes a view too.",
            {"state": state_in, "player": _seat(game, "By default the first of `to_move`.")},
            ("state",),
            {"moves": array(move_out, 0, 256)},
            legal_moves,
        ),
        Operation(
            "validate",
            "Check a move. The answer has the move in full, or the first reason against it. "
            "Takes a view too.",
            {"state": state_in, "move": move_in},
            ("state", "move"),
            either(
                nested(shape(f"{game.name}Legal", Output, legal)),
                nested(shape(f"{game.name}Illegal", Output, illegal)),
            ),
            validate,
        ),
        Operation(
            "apply",
            "Make a move. An illegal move is an error whose `code` is the reason.",
            {"state": state_in, "move": move_in, **game.more_fields["apply"]},
            ("state", "move"),
            {"state": state_out, "move": move_out},
            apply,
        ),
        Operation(
            "replay",
            "Play a log of moves. Nothing is left to chance: where a state has no dice, the move "
            "brings them. An error points at the move.",
            {"state": state_in, "moves": array(move_in, 0, MAX_REPLAY_MOVES)},
            ("state", "moves"),
            {"state": state_out, "moves": array(move_out, 0, MAX_REPLAY_MOVES)},
            replay,
        ),
    ]


def _score_and_show(game: Game) -> list[Operation]:
    state_in, move_out = nested(game.state_input), nested(game.move)
    value = number(0, 1, "The expected share of the win; in a race, the chance of a perfect.")
    ranked = shape(f"{game.name}RankedMove", Output, {"move": move_out, "value": value})
    return [
        Operation(
            "score",
            "Score a state, part by part. An unfinished game is scored as if it ended now.",
            {"state": state_in},
            ("state",),
            nested(game.score),
            lambda state: state.score().to_dict(),
        ),
        Operation(
            "score-sheet",
            "Score a game that was played on a real table. The sheet has what lies in front of "
            "the players.",
            game.sheet,
            (),
            nested(game.score),
            lambda sheet: game.engine.score_sheet(sheet).to_dict(),
        ),
        Operation(
            "view",
            "Hide what a player may not know. A host sends players views, never the full state.",
            {"state": state_in, "player": _seat(game, "null is an onlooker.", null=True)},
            ("state", "player"),
            {"state": nested(game.state)},
            lambda state, player: {"state": state.view(player).to_dict()},
        ),
        Operation(
            "suggest",
            "Suggest a move. It uses only what the player's view holds, even when it is sent the "
            "full state. Seeded answers may change between releases.",
            {
                "state": state_in,
                "player": _seat(game, "By default the first of `to_move`."),
                "seed": seed("Makes the answer repeatable."),
                **game.more_fields["suggest"],
            },
            ("state",),
            {
                "move": move_out,
                "ranked": array(nested(ranked), 1, 10, "Best first."),
                "exact": boolean("Whether the values are those of perfect play."),
            },
            lambda state, **options: state.suggest(**options).to_dict(),
            batched=False,
        ),
        Operation(
            "render",
            "Draw what a player may see, as SVG. Takes a view too.",
            {"state": state_in, "player": _seat(game, "By default an onlooker.")},
            ("state",),
            None,
            lambda state, player=None: state.render(player),
            batched=False,
        ),
    ]
