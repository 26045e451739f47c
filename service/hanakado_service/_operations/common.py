"""The operations that every game has."""

from functools import partial
from importlib import import_module
from typing import Any

from orjson import Fragment

import hanakado
from hanakado import Answer, Move, Replay, State, Step
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.answers import state_answer
from hanakado_service._operations.costs import cost_of_answer, cost_of_includes, cost_of_suggest
from hanakado_service._operations.definition import GameShapes, Operation
from hanakado_service._operations.examples import SampleGame
from hanakado_service._operations.referee import RefereeResult, referee_operations, resigned_field


def shapes_of(game: hanakado.Game) -> GameShapes:
    """Returns the `SHAPES` of the module in `games/` that has the game's short name."""
    found: GameShapes = import_module(f"{__package__}.games.{game.FACTS.short_name}").SHAPES
    return found


def operations_of(game: hanakado.Game) -> list[Operation]:
    """Returns all of a game's operations, in the OpenAPI description's order: main ones first."""
    common = _CommonOperations(game)
    return [
        common.new(),
        common.legal_moves(),
        common.validate(),
        common.apply(),
        common.score(),
        common.score_sheet(),
        *referee_operations(game, shapes_of(game)),
        *([common.roll()] if game.FACTS.chance else []),
        common.replay(),
        common.explain(),
        common.view(),
        common.suggest(),
        common.render(),
        common.to_notation(),
        common.from_notation(),
        *shapes_of(game).own_operations,
    ]


class _CommonOperations:
    """Each public method builds one operation for the given game."""

    def __init__(self, game: hanakado.Game) -> None:
        self._game = game
        self._facts = game.FACTS
        self._shapes = shapes_of(game)
        self._answers = self._shapes.answers
        self._sample = SampleGame(game)
        # A name that ends in `_in` is a field of a request, and one in `_out` a field of an answer.
        self._state_in = v.nested(v.sent_back(self._answers.state))
        self._move_in = v.nested(v.sent_back(self._answers.move))
        self._move_out = v.nested(self._answers.move)
        self._log_in = v.array(self._move_in, 0, self._facts.longest_log)
        self._log_out = v.array(self._move_out, 0, self._facts.longest_log)
        about_roll = "With false, the next dice are left for `roll`."
        self._roll_fields = {"roll": v.boolean(about_roll)} if self._facts.chance else {}
        self._player_field = shapes.seat(self._facts, "By default the first of `to_move`.")

    def _extra_fields(self, operation: str) -> v.Fields:
        """Returns the game's own fields of a request, and `include` if the operation takes it."""
        takes_include = operation in hanakado.INCLUDABLE
        extras = shapes.include_fields(self._facts, operation) if takes_include else {}
        return {**self._shapes.more_fields.get(operation, {}), **extras}

    def _output_shape(self, suffix: str, members: dict[str, Any]) -> type[v.Output]:
        return v.shape(shapes.name_of(self._facts, suffix), v.Output, members)

    def new(self) -> Operation:
        return Operation(
            "new",
            "Start a game. The same seed always gives the same game.",
            takes={
                "players": v.integer(self._facts.min_players, self._facts.max_players),
                "seed": v.seed("Without a seed, chance comes from the operating system."),
                "rules": v.nested(v.sent_back(self._shapes.rules)),
                **self._roll_fields,
                **self._extra_fields("new"),
            },
            required=("players",),
            gives=self._answers.fields_of("new"),
            run=lambda **fields: state_answer(self._game.new(**fields)),
            example={"players": self._sample.players, "seed": 7, "include": ["legal_moves"]},
            cost=cost_of_includes,
        )

    def roll(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            return state_answer(state.roll(**fields))

        unrolled = self._sample.states[0] | {"dice": None}
        return Operation(
            "roll",
            "Roll the dice, or enter those of a real table. Give `dice` or `seed`, not both.",
            takes={
                "state": self._state_in,
                "dice": v.nested(v.sent_back(shapes.dice(self._facts))),
                "seed": v.seed("The dice depend on this and the ply."),
                **self._extra_fields("roll"),
            },
            required=("state",),
            gives=self._answers.fields_of("roll"),
            run=run,
            example={"state": unrolled, "dice": self._facts.dice._asdict()},
            cost=cost_of_includes,
        )

    def legal_moves(self) -> Operation:
        def run(state: State, player: Any = None, **extras: Any) -> v.Json:
            if not extras:
                return {"moves": Fragment(state.legal_moves_json(player))}
            return {"moves": [move.to_dict() for move in state.legal_moves(player, **extras)]}

        return Operation(
            "legal-moves",
            "List a seat's legal moves. They come by rising id, and there are none when the game "
            "is over or the seat may not move. It takes a view too.",
            takes={
                "state": self._state_in,
                "player": self._player_field,
                **self._extra_fields("legal-moves"),
            },
            required=("state",),
            gives={"moves": v.array(self._move_out, 0, self._facts.move_ids)},
            run=run,
            example={"state": self._sample.early_state},
            cost=partial(cost_of_answer, "legal_moves"),
        )

    def validate(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            return state.validate(**fields).to_dict()

        legal = {"legal": v.constant(True), "move": self._move_out}
        illegal = {
            "optional": ("text", "candidates"),
            "legal": v.constant(False),
            "reason": v.choice(tuple(self._facts.reasons)),
            "detail": v.string(),
            "text": shapes.refusal_text(),
            "candidates": shapes.candidates(self._move_out),
        }
        kinds = self._output_shape("Legal", legal), self._output_shape("Illegal", illegal)
        return Operation(
            "validate",
            "Check a move. The answer has the move in full, or the first reason against it. "
            "It takes a view too.",
            takes={
                "state": self._state_in,
                "move": self._move_in,
                "strict": shapes.strict(),
                **self._extra_fields("validate"),
            },
            required=("state", "move"),
            gives=v.one_of(shapes.name_of(self._facts, "Verdict"), "move", *kinds),
            run=run,
            example={"state": self._sample.early_state, "move": self._sample.early_move},
        )

    def apply(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            step: Step[State, Move] | Answer[State, Move] = state.step(**fields)
            return step.to_dict()

        about_seed = "The next dice depend on this and on the ply."
        return Operation(
            "apply",
            "Make a move. An illegal move is an error whose `code` is the reason.",
            takes={
                "state": self._state_in,
                "move": self._move_in,
                "seed": v.seed(about_seed if self._facts.chance else "It has no effect."),
                "strict": shapes.strict(),
                **self._roll_fields,
                **self._extra_fields("apply"),
            },
            required=("state", "move"),
            gives=self._answers.fields_of("apply", always={"move": self._move_out}),
            run=run,
            example={
                "state": self._sample.early_state,
                "move": self._sample.early_move,
                "seed": 7,
                "include": ["legal_moves"],
            },
            cost=cost_of_includes,
        )

    def replay(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            result: Replay[State, Move] | Answer[State, Move] = state.replay(**fields)
            answer = result.to_dict()
            if isinstance(result, Answer) and "error" in answer:
                # The error stays an exception, so that it is written as every other refusal is.
                answer["error"] = result.error
            return answer

        about_error = "With `partial`: why the next move is illegal, or null if all were made."
        about_result = "With `resigned`: the referee's result, or null if the game is not over."
        sometimes = {
            "error": v.nested(shapes.Problem, about_error, null=True),
            "result": v.nested(RefereeResult, about_result, null=True),
        }
        return Operation(
            "replay",
            "Play a log of moves. Nothing is left to chance: where a state has no dice, they are "
            "taken from the move. An error points at the move.",
            takes={
                "state": self._state_in,
                "moves": self._log_in,
                "resigned": resigned_field(self._facts, in_request=True),
                "strict": shapes.strict(),
                "partial": v.boolean("Stop before the first illegal move, instead of failing."),
                "meta": v.meta(),
                **self._extra_fields("replay"),
            },
            required=("state", "moves"),
            gives=self._answers.fields_of("replay", {"moves": self._log_out}, sometimes),
            run=run,
            example=self._sample.short_log,
            cost=cost_of_includes,
        )

    def score(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            return state.score(**fields).to_dict()

        return Operation(
            "score",
            "Score a state, part by part. An unfinished game is scored as if it ended now.",
            takes={"state": self._state_in, **self._extra_fields("score")},
            required=("state",),
            gives=v.nested(self._answers.score),
            run=run,
            example={"state": self._sample.states[-1]},
            cost=partial(cost_of_answer, "score"),
        )

    def score_sheet(self) -> Operation:
        sheet = self._facts.example_sheet or self._sample.states[-1]
        return Operation(
            "score-sheet",
            "Score a game that was played on a real table. The sheet says what lies in front of "
            "the players.",
            takes=self._shapes.sheet,
            required=(),
            gives=v.nested(self._answers.score),
            run=lambda sheet: self._game.score_sheet(sheet).to_dict(),
            example={**sheet, "include": ["text"]},
            cost=partial(cost_of_answer, "score"),
        )

    def explain(self) -> Operation:
        fewest, most = self._facts.min_players, self._facts.max_players
        return Operation(
            "explain",
            "Explain the game to players. The answer says how to play under these rules, and has "
            "a word for each code that the API uses.",
            takes={
                "players": v.integer(fewest, most, "Without it, every number is covered."),
                "rules": v.nested(v.sent_back(self._shapes.rules)),
                "language": shapes.language(),
                "confirmed": shapes.confirmed(self._facts),
            },
            required=(),
            gives=v.nested(shapes.Explanation),
            run=lambda **fields: self._game.explain(**fields).to_dict(),
            example={"players": self._sample.players},
            batched=False,
        )

    def view(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            return state_answer(state.view(**fields))

        return Operation(
            "view",
            "Hide what a player may not know. A host sends players views, never the full state.",
            takes={
                "state": self._state_in,
                "player": shapes.seat(self._facts, "null is an onlooker.", null=True),
                **self._extra_fields("view"),
            },
            required=("state", "player"),
            gives=self._answers.fields_of("view"),
            run=run,
            example={"state": self._sample.early_state, "player": self._sample.players - 1},
        )

    def suggest(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            return state.suggest(**fields).to_dict()

        about = "The expected share of the win. In Detective, the chance of a perfect answer."
        ranked = self._output_shape(
            "RankedMove", {"move": self._move_out, "value": v.number(0, 1, about)}
        )
        has_search = self._game.State.OFFERS.search is not None
        return Operation(
            "suggest",
            "Suggest a move. It uses only what the player's view holds, even when it is sent the "
            "full state. Seeded answers may change between releases.",
            takes={
                "state": self._state_in,
                "player": self._player_field,
                "seed": v.seed("Makes the answer repeatable."),
                **self._extra_fields("suggest"),
            },
            required=("state",),
            gives={
                "move": self._move_out,
                "ranked": v.array(v.nested(ranked), 1, self._facts.move_ids, "Best first."),
                "exact": v.boolean("Whether the values are those of perfect play."),
            },
            run=run,
            example={"state": self._sample.late_state, "seed": 7},
            batched=False,
            cost=partial(cost_of_suggest, self._game) if has_search else None,
            lane="search" if has_search else None,
        )

    def render(self) -> Operation:
        def run(state: State, **fields: Any) -> str:
            return state.render(**fields)

        about_move = "The move that led to this state, which is marked."
        return Operation(
            "render",
            "Draw what a player may see, as SVG. It takes a view too.",
            takes={
                "state": self._state_in,
                "player": shapes.seat(self._facts, "By default an onlooker."),
                "move": v.nested(v.sent_back(self._answers.move), about_move),
                **self._extra_fields("render"),
            },
            required=("state",),
            gives=None,
            run=run,
            example={"state": self._sample.states[1], "player": 0, "move": self._sample.moves[0]},
            batched=False,
        )

    def to_notation(self) -> Operation:
        def run(state: State, **fields: Any) -> v.Json:
            return {"notation": state.to_notation(**fields)}

        return Operation(
            "to-notation",
            "Write a state as one line, with any moves from there. The line fits in a URL without "
            "escaping. Without moves, it takes a view too.",
            takes={
                "state": self._state_in,
                "moves": self._log_in,
                "resigned": resigned_field(self._facts, in_request=True),
                "strict": shapes.strict(),
                "meta": v.meta(),
            },
            required=("state",),
            gives={"notation": v.string(pattern="^[A-Za-z0-9._~-]+$")},
            run=run,
            example=self._sample.short_log,
        )

    def from_notation(self) -> Operation:
        log = self._sample.short_log
        return Operation(
            "from-notation",
            "Read a line of notation. The answer is a body for `replay`.",
            takes={"notation": v.string("White space before and after it is ignored.")},
            required=("notation",),
            gives={
                "optional": ("resigned",),
                "state": v.nested(self._answers.state),
                "moves": self._log_out,
                "resigned": resigned_field(self._facts, in_request=False),
            },
            run=lambda notation: self._game.from_notation(notation).to_dict(),
            example={
                "notation": self._game.State.from_dict(log["state"]).to_notation(log["moves"])
            },
        )
