"""The referee's operations, which every game has, and their shapes."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args, get_type_hints

import orjson
from marshmallow import Schema

import hanakado
from hanakado import Referee
from hanakado_service._operations import shapes
from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.costs import cost_of_referee, lane_of_referee
from hanakado_service._operations.definition import GameShapes, Operation
from hanakado_service._operations.examples import SampleRuling


def _values_of(answer: type, field: str) -> tuple[str, ...]:
    return get_args(get_type_hints(answer)[field])


_Call = Callable[..., hanakado.Ruling[Referee]]


def _level() -> v.Field:
    return v.integer(hanakado.LEVELS[0], hanakado.LEVELS[-1], "1 is the easiest.", null=True)


class RefereeEvent(v.Output):
    id = v.string("The same for one reader exactly if the event is the same and reveals as much.")
    kind = v.choice(_values_of(hanakado.Event, "kind"))
    text = v.string("What has happened, for players.")


class RefereeResult(v.Output):
    """The end of the game. After a resignation, nothing else in an answer names a winner."""

    winners = v.array(v.integer(), 0, None)
    reason = v.choice(_values_of(hanakado.Result, "reason"))
    text = v.string("Who has won and why, for players.")
    ranks = v.array(v.integer(1, None), 1, None, "Each seat's place. Who has resigned comes last.")


class Resignation(v.Output):
    """A seat has resigned when the game was at this ply."""

    required_in_requests = ("seat", "ply")
    seat = v.integer(0, v.LARGEST_COUNT)
    ply = v.integer(0, v.LARGEST_COUNT)


def resigned_field(facts: hanakado.Facts, in_request: bool) -> v.Field:
    """Returns the field `resigned` of a log."""
    item = v.nested(v.sent_back(Resignation) if in_request else Resignation)
    about = "Who has resigned, in order. A log has it only if anyone has."
    return v.array(item, 0, max(1, facts.max_players - 1), about)


class RefereeFeeling(v.Output):
    """What a seat has felt of its card in this round."""

    readings = v.array(v.number(-100, 100), 1, None, "The mean of all its touches.")
    sigma = v.number(0, 100, "The standard error of each reading.")
    touches = v.integer(1, None, "A round begins with one. Fewer touches win the race.")
    may_touch = v.boolean()


class RefereeSeat(v.Input):
    """Who sits in a seat. With a `level` it is a bot, and otherwise a person."""

    name = shapes.name(null=True)
    language = shapes.language(null=True)
    level = _level()


class RefereeRecord(v.Output):
    """The whole game with its secrets. Store it with all its fields, and show it to no player."""

    game = v.string("The game's id.")
    version = v.integer(1, v.LARGEST_COUNT, "The version of the record's format.")


def _ruling_shape(facts: hanakado.Facts, game_shapes: GameShapes) -> type[v.Output]:
    def shape(suffix: str, members: dict[str, Any], base: type[v.Output] = v.Output) -> Any:
        return v.shape(shapes.name_of(facts, suffix), base, members)

    answers = game_shapes.answers
    about_decision = "It names the seat's open decision, through all touches, for `time-out`."
    members = {"seat": shapes.seat(facts, null=True), "move": v.nested(answers.move, null=True)}
    event = v.nested(shape("Event", members, RefereeEvent))
    about_events = "What has happened lately. Messages overlap, so drop those whose `id` you know."
    message = {
        "__doc__": "All that one player's screen needs, in their language. Send it as it is.",
        "optional": ("picture", "diagram", "history"),
        "seat": shapes.seat(facts, "null for an onlooker.", null=True),
        "names": shapes.by_seat(facts, v.string(), "What each seat is called."),
        "levels": shapes.by_seat(facts, _level(), "Each seat's level, or null for a person."),
        "resigned": v.array(shapes.seat(facts), 0, facts.max_players, "Who has resigned."),
        "ticket": v.string("Send it with the next action. null if there is none.", null=True),
        "decision": v.string(about_decision, null=True),
        "state": v.nested(answers.state, "The seat's view, as at the start of the round."),
        "score": v.nested(answers.score, "null if the view hides what it needs.", null=True),
        "legal_moves": v.array(
            v.nested(answers.move), 0, facts.move_ids, "Empty with a `feeling`."
        ),
        "feeling": v.nested(RefereeFeeling, "Only in a game of touch.", null=True),
        "events": v.array(event, 0, None, about_events),
        "result": v.nested(RefereeResult, "null until the end.", null=True),
        "picture": v.string("An SVG picture. It is there when `include` has it."),
        "diagram": shapes.diagram(),
        "history": v.array(event, 0, None, "Every event so far, when `show` includes it."),
    }
    message_shape = shape("Message", message)
    log = {
        "optional": ("resigned",),
        "state": v.nested(answers.state),
        "moves": v.array(v.nested(answers.move), 0, facts.longest_log),
        "resigned": resigned_field(facts, in_request=False),
    }
    about_log = "null until the end, and then a request for `replay`, `review` or `to-notation`."
    ruling: type[v.Output] = shape(
        "Ruling",
        {
            "__doc__": "Only the host may see this whole. A message is null if it has not changed.",
            "record": v.nested(RefereeRecord),
            "seats": shapes.by_seat(facts, v.nested(message_shape, null=True)),
            "onlooker": v.nested(message_shape, "The message for everyone else.", null=True),
            "waiting_for": v.array(shapes.seat(facts), 0, facts.max_players, "Who must decide."),
            "log": v.nested(shape("GameLog", log), about_log, null=True),
        },
    )
    return ruling


def _action_shape(facts: hanakado.Facts, game_shapes: GameShapes) -> type[Schema]:
    move = v.sent_back(game_shapes.answers.move)
    if facts.simultaneous:  # Elsewhere such a move must name its player, but here the seat does.
        required = tuple(
            name for name in game_shapes.answers.move.required_in_requests if name != "player"
        )
        own = {"required_in_requests": required, "__doc__": "A move, which needs no `player`."}
        move = v.shape(shapes.name_of(facts, "OwnMove"), move, own)
    members = {
        "__doc__": "A `ticket` with a `move`, a `ticket` with `touch`, or else `resign`.",
        "ticket": v.string("The one in the seat's latest message.", null=True),
        "move": v.nested(move, null=True),
        "touch": v.boolean("Feel the card once more, in a game of touch.", null=True),
        "resign": v.boolean(null=True),
    }
    return v.shape(shapes.name_of(facts, "Action"), v.Input, members)


def _with_scores_written_once(ruling: v.Json) -> v.Json:
    """Turns each score into JSON once. It is most of a message, and messages share the object."""
    fragments: dict[int, orjson.Fragment] = {}
    messages = [each for each in (*ruling["seats"], ruling["onlooker"]) if each and each["score"]]
    for message, score in [(each, each["score"]) for each in messages]:
        if id(score) not in fragments:
            fragments[id(score)] = orjson.Fragment(orjson.dumps(score))
        message["score"] = fragments[id(score)]
    return ruling


def _on_record(method: _Call) -> _Call:
    """Returns a function that calls a method of the `Referee` that a request has as `record`."""
    return lambda record, **fields: method(record, **fields)


def referee_operations(game: hanakado.Game, game_shapes: GameShapes) -> list[Operation]:
    """Returns the referee's operations for one game."""
    facts, sample = game.FACTS, SampleRuling(game)
    ruling = _ruling_shape(facts, game_shapes)
    about_include = "`picture` and `diagram` add the field of that name to each message."

    def operation(
        name: str,
        description: str,
        call: _Call,
        example: v.Json,
        required: v.Fields,
        optional: v.Fields | None = None,
    ) -> Operation:
        offered = v.choice(hanakado.INCLUDABLE["referee/show" if name == "show" else "referee"])
        include = v.array(offered, 0, hanakado.MAX_LIST_LENGTH, about_include)
        return Operation(
            f"referee/{name}",
            description,
            takes={**required, **(optional or {}), "include": include},
            required=tuple(required),
            gives=v.nested(ruling),
            run=lambda **fields: _with_scores_written_once(call(**fields).to_dict()),
            example=example,
            example_answer=sample.first_ruling if name == "start" else None,
            batched=False,
            cost=partial(cost_of_referee, game),
            lane=partial(lane_of_referee, game),
        )

    record_and_seat = {"record": v.nested(RefereeRecord), "seat": shapes.seat(facts)}
    operations = [
        operation(
            "start",
            "Start a refereed game. Store the `record`, and send each seat its message. Bots make "
            "their moves within each call, until a person must decide. Each call draws a new "
            "secret, so the same request gives another game each time.",
            partial(Referee.start, game),
            {"seats": sample.seats},
            {"seats": shapes.by_seat(facts, v.nested(RefereeSeat))},
            {
                "rules": v.nested(v.sent_back(game_shapes.rules)),
                "state": v.nested(
                    v.sent_back(game_shapes.answers.state), "A full state to play on from."
                ),
                "confirmed": shapes.confirmed(facts),
                "language": shapes.language(),
            },
        ),
        operation(
            "act",
            "Take a player's action. Pass it on unread, with the seat that it came from, and make "
            "one call at a time for each game. Any ticket but the present one is a `stale_move`.",
            _on_record(Referee.act),
            {"record": sample.record, "seat": sample.seat, "action": sample.action},
            record_and_seat | {"action": v.nested(_action_shape(facts, game_shapes))},
        ),
        operation(
            "time-out",
            "Make one decision for a silent player. It is a pass in the last place, or in a game "
            "without passes a legal move by lot.",
            _on_record(Referee.time_out),
            {"record": sample.record, "seat": sample.seat, "ticket": sample.action["ticket"]},
            record_and_seat | {"ticket": v.string("The `decision` of the seat's message.")},
        ),
        operation(
            "undo",
            "Take back a seat's last move, and the moves after it. The seat has the same dice "
            "again, and later rolls are drawn afresh. It helps that player, so only the host may "
            "grant it.",
            _on_record(Referee.undo),
            {"record": sample.later_record, "seat": sample.seat, "ticket": sample.action["ticket"]},
            record_and_seat | {"ticket": v.string("The one with which the move was made.")},
        ),
        operation(
            "change-seat",
            "Change who sits in a seat. `to` replaces the seat's whole entry, so this renames a "
            "player, changes their language, lets a bot stand in, or gives a bot's seat to a "
            "person. A new bot makes the seat's open decision within the call.",
            _on_record(Referee.change_seat),
            {"record": sample.record, "seat": sample.seat, "to": {"name": "Cho"}},
            record_and_seat | {"to": v.nested(RefereeSeat)},
        ),
        operation(
            "show",
            "Give every message as it stands. This changes nothing. With `history` in `include`, "
            "each message has the whole game so far.",
            _on_record(Referee.show),
            {"record": sample.record},
            {"record": v.nested(RefereeRecord)},
        ),
    ]
    return [each for each in operations if each.name != "referee/undo" or not facts.simultaneous]
