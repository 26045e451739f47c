"""This module has the shapes that all games share. Functions make those that depend on `Facts`."""

import json
from typing import get_args, get_type_hints

from marshmallow import fields

from hanakado import INCLUDABLE, Facts, Option
from hanakado_service._operations import vocabulary as v

MAX_ERRORS = 20
_SOURCES = get_args(get_type_hints(Option)["source"])
_WITH_TEXT = "It is there when `include` has `text`."


def name_of(facts: Facts, suffix: str) -> str:
    """Returns the name of one of a game's shapes, such as `NekonokoRules`."""
    return facts.short_name.title().replace("_", "") + suffix


def seat(facts: Facts, about: str = "", null: bool = False) -> v.Field:
    """Returns the field for one of a game's seats."""
    return v.integer(0, facts.max_players - 1, about, null)


def by_seat(facts: Facts, item: v.Field, about: str = "") -> v.Field:
    """Returns the field for a list that has one item for each seat."""
    return v.array(item, facts.min_players, facts.max_players, about)


def language() -> v.Field:
    """Returns the field that chooses the language of the sentences for players."""
    return v.choice(("en", "ja"), "The language of the sentences for players. By default `en`.")


def include_fields(facts: Facts, operation: str) -> v.Fields:
    """Returns the fields `include`, `names` and `language` of an operation's request."""
    offered = INCLUDABLE[operation]
    about = "What else the answer should have."
    if "text" in offered:
        about += " `text` adds sentences for players, and `details` adds the same facts as data."
        about += " Each other name adds the field of that name."
    if "margins" in offered:
        about += " `margins` adds `margin` to each turn."
    if "picture" in offered:
        about += " A batch cannot include `picture`."
    name = v.string(minLength=1, maxLength=40)
    return {
        "include": v.array(v.choice(offered), 0, max(map(len, INCLUDABLE.values())), about),
        "names": by_seat(facts, name, "A name for each seat, for `text` and for the score."),
        "language": language(),
    }


def rules(facts: Facts) -> type[v.Output]:
    """Returns the shape of a game's rules, which has a field for each option."""
    members = {name: _option_field(option) for name, option in facts.options.items()}
    added_later_names = tuple(name for name, option in facts.options.items() if option.added_later)
    return v.shape(name_of(facts, "Rules"), v.Output, {**members, "optional": added_later_names})


def _option_field(option: Option) -> v.Field:
    about = f"{option.description} Default ({option.source}): `{json.dumps(option.default)}`."
    if option.kind == "table":
        field = v.array(v.integer(0, option.most), option.lengths[0], option.lengths[-1], about)
    elif option.kind == "choice":
        field = v.choice(option.choices, about)
    else:
        field = v.boolean(about) if option.kind == "flag" else v.integer(0, option.most, about)
    # `x-part` names the part of the score that the option affects, and `x-idle` says when it has no
    # effect. With them, a form can hide such an option without knowing the game's rules.
    # `x-largest-first` tells it that the order of a table's entries does not matter.
    usage = {
        "x-part": option.part,
        "x-idle": [idle._asdict() for idle in option.idle],
        "x-largest-first": option.largest_first,
    }
    field.metadata = {**field.metadata, **{key: value for key, value in usage.items() if value}}
    return field


class Viewer(v.Output):
    player = v.integer(0, None, "The seat that the view is for; null is an onlooker.", null=True)


def state_base(facts: Facts, rules: type[v.Output]) -> type[v.Output]:
    """Returns a shape with the fields that every state has."""
    movers = "The seats that may move now, in rising order."
    viewer = "Set in a view, where null stands for each hidden value."
    members = {
        "version": v.version(),
        "ply": v.integer(0, facts.longest_log, "The number of moves made."),
        "to_move": v.array(seat(facts), 0, facts.max_players, movers),
        "finished": v.boolean(),
        "viewer": v.nested(Viewer, viewer, null=True),
        "game": v.constant(facts.id),
        "rules": v.nested(rules),
    }
    return v.shape("State", v.Output, members)


def move_text() -> v.Field:
    """Returns the field `text` of a move."""
    return v.string(f"What the move does, for players. {_WITH_TEXT} It may be sent back.")


def sheet_base(facts: Facts, rules: type[v.Output]) -> type[v.Request]:
    """Returns a shape with the fields that every sheet has."""
    members = {
        "version": v.version(),
        **include_fields(facts, "score-sheet"),
        "meta": v.meta(),
        "game": v.constant(facts.id),
        "rules": v.nested(v.sent_back(rules)),
    }
    return v.shape("Sheet", v.Request, members)


class ScoreLine(v.Output):
    """Why a player has points. The lines of a part add up to that part."""

    points = v.integer(1)


def score_details(line: type[v.Output], most: int | None) -> v.Field:
    """Returns the field `details` of a player's score, which is a list of score lines."""
    return v.array(v.nested(line), 0, most, "It is there when `include` has `details`.")


class PlayerScore(v.Output):
    optional = ("name", "details", "text")
    total = v.integer()
    rank = v.integer(1, None, "1 plus the number of higher totals.")
    name = v.string("It is there when the request has `names`.")
    text = v.mapping(v.string(), f"The reason for the points of each part. {_WITH_TEXT}")


class SheetWarning(v.Output):
    """A sign that a sheet cannot be the end of a game. It may be half entered, or miscounted."""

    cause = v.string("Such as `missing_kittens`. Later releases may add causes.")
    pointer = v.string("A JSON pointer to the place in the sheet that should be checked.")
    text = v.string("What does not add up, for players.")


def score_base(facts: Facts, rules: type[v.Output]) -> type[v.Output]:
    """Returns a shape with the fields that every score has, except for `players`."""

    def winners() -> v.Field:
        about = "Empty until the game is over. Equal totals share the win."
        return v.array(seat(facts), 0, facts.max_players, about)

    alternative = {
        "__doc__": "The result if one guessed option had another value.",
        "option": v.string("The option that differs."),
        "rules": v.nested(rules, "All the options of this alternative, ready to send back."),
        "totals": by_seat(facts, fields.Integer()),
        "winners": winners(),
    }
    alternatives = v.nested(v.shape(name_of(facts, "Alternative"), v.Output, alternative))
    assumed = "The options whose guessed default went into these points."
    members = {
        "optional": ("alternatives", "warnings", "text"),
        "finished": v.boolean(),
        "winners": winners(),
        "assumed": v.array(v.string(), 0, len(facts.options), assumed),
        "rules": v.nested(rules),
        "alternatives": v.array(alternatives, 0, None, "It is there when `include` has it."),
        "warnings": v.array(v.nested(SheetWarning), 0, None, "It is there when `include` has it."),
        "text": v.string(
            "Whether the result depends on a guessed rule. It is there when `include` has both "
            "`text` and `alternatives`."
        ),
    }
    return v.shape("Score", v.Output, members)


class Explanation(v.Output):
    how_to_play = v.array(v.string(), 1, None, "Paragraphs, with the points of these rules.")
    words = v.mapping(v.string(), "A word for each code, under a key such as `color.red`.")


class RuleOption(v.Output):
    default = v.anything("The value that applies when a state leaves the option out.")
    source = v.choice(_SOURCES, "Who states the default: the makers, a third party, or nobody.")
    description = v.string()


class Game(v.Output):
    id = v.string()
    name = v.string()
    name_ja = v.string()
    min_players = v.integer(1)
    max_players = v.integer(1)
    rules = v.mapping(v.nested(RuleOption))


class Games(v.Output):
    games = fields.List(v.nested(Game))


class Health(v.Output):
    status = v.constant("ok")


class FaultDetails(v.Output):
    """The numbers of a table that holds too many of something."""

    optional = ("player", "color", "count", "most")
    cause = v.string("Such as `too_many_flowers`. Later releases may add causes.")
    player = v.integer()
    color = v.string()
    count = most = v.integer()


def refusal_text() -> v.Field:
    """Returns the field `text` of a refusal."""
    return v.string(f"The cause, for players, if a player can have caused it. {_WITH_TEXT}")


def candidates(move: v.Field) -> v.Field:
    """Returns the field of a refusal that lists the moves that the player may have meant."""
    about = "The full moves that the player may have meant. Only some reasons have them."
    return v.array(move, 0, None, about)


class Fault(v.Output):
    optional = ("details", "text", "candidates")
    pointer = v.string("A JSON pointer into the request.")
    detail = v.string()
    details = v.nested(FaultDetails, "Some faults have it when `include` has `details`.")
    text = refusal_text()
    candidates = candidates(v.mapping())


class Problem(v.Output):
    optional = ("errors",)
    type = v.string()
    title = v.string()
    status = v.integer(400, 599)
    code = v.string("Stable, for programs. Later releases may add codes.")
    detail = v.string("The cause, in English, for programmers.")
    errors = v.array(v.nested(Fault), 1, MAX_ERRORS, "Present where the body is at fault.")


class BatchFailure(v.Output):
    error = v.nested(Problem)
