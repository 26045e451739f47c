"""The shapes that all games share. Functions make those that depend on `Facts`."""

import json
from functools import cache
from typing import get_args, get_type_hints

from marshmallow import fields

import hanakado
from hanakado import Facts, Option
from hanakado_service._operations import vocabulary as v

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


def language(null: bool = False) -> v.Field:
    """Returns the field that chooses the language of the sentences for players."""
    codes = " or ".join(f"`{code}`" for code in hanakado.LANGUAGES)
    about = f"The language of the sentences for players: {codes}. A region may follow."
    about += " The first is the default, and a tag of any other language gets it too."
    return v.string(about, null, pattern=hanakado.LANGUAGE_PATTERN)


def confirmed(facts: Facts) -> v.Field:
    """Returns the field that lists the options which the caller has checked."""
    about = "The rule options that you have checked against the box. None is then called a guess."
    name = v.choice(tuple(facts.options)) if facts.options else v.string()
    return v.array(name, 0, hanakado.MAX_LIST_LENGTH if facts.options else 0, about)


def name(null: bool = False) -> v.Field:
    """Returns the field for a player's name."""
    return v.string(null=null, maxLength=hanakado.MAX_NAME_LENGTH)


def diagram() -> v.Field:
    """Returns the field `diagram` of an answer or a message."""
    return v.string("The view as plain text for a fixed-width font, with the players' names.")


def strict() -> v.Field:
    """Returns the field `strict` of a request that has moves."""
    return v.boolean(
        "By default, the fields beside a move's id must agree with it. With false they need only "
        "be well-formed, so that a log can be replayed under other rules."
    )


def include_fields(facts: Facts, operation: str) -> v.Fields:
    """Returns the fields `include`, `names`, `language` and `confirmed` of a request."""
    offered = hanakado.INCLUDABLE[operation]
    if "winners" in offered:
        offered += facts.more_score_fields
    about = "What else the answer should have. Naming a field that it has anyway changes nothing."
    if "text" in offered:
        about += " `text` adds sentences for players, and `details` adds the same facts as data."
        about += " Each other name adds the field of that name."
    if "picture" in offered:
        about += " A batch cannot include `picture`."
    about_names = "A name for each seat, for the sentences and the score. A blank one is none."
    return {
        "include": v.array(v.choice(offered), 0, hanakado.MAX_LIST_LENGTH, about),
        "names": by_seat(facts, name(), about_names),
        "language": language(),
        "confirmed": confirmed(facts),
    }


def rules(facts: Facts) -> type[v.Output]:
    """Returns the shape of a game's rules, which has a field for each option."""
    members = {name: _option_field(option) for name, option in facts.options.items()}
    return v.shape(name_of(facts, "Rules"), v.Output, members)


def dice(facts: Facts) -> type[v.Output]:
    """Returns the shape of a game's dice. It is the same class in every call."""
    return _dice_shape(name_of(facts, "Dice"), facts.dice._fields, facts.dice)


@cache
def _dice_shape(name: str, dice: tuple[str, ...], faces: tuple[int, ...]) -> type[v.Output]:
    members = {die: v.integer(1, most) for die, most in zip(dice, faces, strict=True)}
    return v.shape(name, v.Output, {**members, "required_in_requests": dice})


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
    if facts.chance:
        about_dice = "null before the roll, and when the game is over."
        members["dice"] = v.nested(dice(facts), about_dice, null=True)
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
    name = v.string("It is there when the request's `names` has one for this seat.")
    text = v.mapping(v.string(), f"The reason for the points of each part. {_WITH_TEXT}")


class SheetWarning(v.Output):
    """A sign that a sheet cannot be the end of a game. It may be half entered, or miscounted."""

    cause = v.string("Such as `missing_kittens`. Later releases may add causes.")
    pointer = v.string("A JSON pointer to the place in the sheet that should be checked.")
    text = v.string("What does not add up, for players.")


def score_base(facts: Facts, rules: type[v.Output]) -> type[v.Output]:
    """Returns a shape with the fields that every score has, except for `players`."""

    def winners() -> v.Field:
        about = (
            "Empty until the game is over, or while a sheet has a warning. Equal totals all win."
        )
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
        "depends_on": v.array(
            v.string(), 0, len(facts.options), "Those of `assumed` whose value decides who wins."
        ),
        "rules": v.nested(rules),
        "alternatives": v.array(alternatives, 0, None, "It is there when `include` has it."),
        "warnings": v.array(v.nested(SheetWarning), 0, None, "The score of a sheet always has it."),
        "text": v.string(f"Who leads, or who wins and whether a guess decides that. {_WITH_TEXT}"),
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
    """What does not add up in a state or a sheet."""

    optional = ("player", "color", "round", "count", "most")
    cause = v.string("Such as `too_many_flowers`. Later releases may add causes.")
    player = v.integer()
    color = v.string()
    round = count = most = v.integer()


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
    details = v.nested(FaultDetails, "Every fault of the code `impossible_state` has it.")
    text = refusal_text()
    candidates = candidates(v.mapping())


class Problem(v.Output):
    optional = ("errors",)
    type = v.string()
    title = v.string()
    status = v.integer(400, 599)
    code = v.string("Stable, for programs. Later releases may add codes.")
    detail = v.string("The cause, in English, for programmers.")
    errors = v.array(v.nested(Fault), 1, hanakado.MAX_ERRORS, "Present where the body is at fault.")


class BatchFailure(v.Output):
    error = v.nested(Problem)
