"""How a game is shown to people, with defaults for a game that has no sentences or pictures."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from hanakado._answers import Json, PlayerScore, Score
from hanakado._move import Move
from hanakado._presentation import svg
from hanakado._presentation.diagram import describe_readings, player_heading
from hanakado._presentation.wording import Wording
from hanakado._rules.scorecard import Scorecard

_LINE_HEIGHT, _FONT_SIZE = 28, 16
_FIELDS_NOT_DRAWN = ("game", "version", "rules", "finished", "viewer")


def _describe_move(move: Move, wording: Wording) -> str:
    key = "plain.hidden_move" if move.id is None else "plain.move"
    return wording.say(key, player=wording.name(move.player), id=move.id)


def _describe_score(
    score: Score[PlayerScore], scorecard: Scorecard, wording: Wording
) -> list[dict[str, str]]:
    def describe(seat: int, part: str, points: int) -> str:
        word = wording.word(f"part.{part}")
        return wording.say("plain.part", player=wording.name(seat), points=points, part=word)

    return [
        {part: describe(seat, part, points) for part, points in player.parts.items()}
        for seat, player in enumerate(score.players)
    ]


def _describe_round(score: Score[PlayerScore] | None, wording: Wording) -> str:
    return wording.say("plain.round")


def _how_to_play(rules: dict[int, Json], confirmed: Collection[str], wording: Wording) -> list[str]:
    return [wording.facts.how_to_play]


def _draw_text(state: Json) -> str:
    names = [name for name in state if name not in _FIELDS_NOT_DRAWN]
    return "\n".join(f"{name}: {json.dumps(state[name], ensure_ascii=False)}" for name in names)


def _draw_diagram(
    view: Json, score: Score[PlayerScore] | None, readings: list[float] | None, wording: Wording
) -> list[str]:
    lines = _draw_text(view).splitlines()
    lines += [player_heading(seat, score, wording) for seat in range(wording.players)]
    return [*lines, describe_readings(readings, wording)] if readings else lines


def _draw_picture(
    view: Json, score: Json | None, mark: object, readings: list[float] | None
) -> str:
    lines = _draw_text(view).splitlines()
    labels = [
        svg.label(svg.WIDTH / 2, _LINE_HEIGHT * number, line, _FONT_SIZE)
        for number, line in enumerate(lines, start=1)
    ]
    return svg.document(view["game"], svg.WIDTH, _LINE_HEIGHT * (len(lines) + 1), *labels)


@dataclass(frozen=True, kw_only=True)
class Presentation:
    """A game's pure functions from data to text. Its `State` has them as `_PRESENTATION`.

    Attributes:
        describe_move: Takes a move, and returns a sentence on what it does.
        describe_score: Takes a score and its scorecard, and returns for each seat a sentence on
            each part.
        describe_round: Takes the score, or None if it is hidden, and says how the last round went.
            The referee uses it if several seats move at once.
        how_to_play: Takes the options for each number of players, and the names of those that the
            caller has confirmed. It returns paragraphs.
        draw_text: Takes the JSON form of a state, and draws it for `str`, which programmers read.
        draw_diagram: Takes the JSON form of a view, its score, and in a game of touch the readings.
            It returns lines for players, to which the engine adds who is to move or has won. The
            score and the readings may be None.
        draw_picture: Takes the JSON forms of a view and of its score, the mark of the last move,
            and in a game of touch the readings. It returns an SVG picture. The last three may be
            None.
    """

    # Each `Any` stands for a class of the game's own, whose values the engine only hands on.
    describe_move: Callable[[Any, Wording], str] = _describe_move
    describe_score: Callable[[Any, Any, Wording], list[dict[str, str]]] = _describe_score
    describe_round: Callable[[Any, Wording], str] = _describe_round
    how_to_play: Callable[[dict[int, Json], Collection[str], Wording], list[str]] = _how_to_play
    draw_text: Callable[[Json], str] = _draw_text
    draw_diagram: Callable[[Json, Any, list[float] | None, Wording], list[str]] = _draw_diagram
    draw_picture: Callable[[Json, Any, Any, list[float] | None], str] = _draw_picture
