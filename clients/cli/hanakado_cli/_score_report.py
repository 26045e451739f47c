"""Lays out a score for reading. Every word and sentence in it comes from the engine."""

from typing import Any

from hanakado import Error, Game, Score
from hanakado_cli._terminal import one_line, table_text

EXPLAINED = ["text", "alternatives"]  # What `score_report` needs a score to include.


def seat_names(game: Game, players: int, language: str | None = None) -> list[str]:
    """Names players by their seat, from 0, so that they match the digits on a board."""
    player = game.explain(language=language).words["player"]
    return [f"{player} {seat}" for seat in range(players)]


def score_report(game: Game, score: Score[Any], language: str | None = None) -> str:
    """Returns a table of the points, the result, any warnings, and the reason for every part."""
    words = game.explain(language=language).words
    parts = {part: words.get(f"part.{part}", part) for part in score.players[0].parts}
    header = ["", *parts.values(), words["score.total"], words["score.rank"]]
    rows = [
        [player.name, *player.parts.values(), player.total, player.rank] for player in score.players
    ]

    winners = ", ".join(score.players[seat].name for seat in score.winners)
    result = [f"{words['score.winners']}: {winners}" if winners else words["score.unfinished"]]
    result.append(score.text or "")
    if score.assumed:
        result.append(f"{words['score.assumed']}: {', '.join(score.assumed)}")

    blocks = [warning_lines(game, score, language), result]
    for player in score.players:
        reasons = [f"  {parts[part]}: {text}" for part, text in player.text.items()]
        blocks.append([player.name, *reasons])
    texts = ["\n".join(map(one_line, lines)) for lines in blocks if lines]
    return "\n\n".join([table_text(header, rows), *texts])


def warning_lines(game: Game, score: Score[Any], language: str | None) -> list[str]:
    heading = game.explain(language=language).words["score.warnings"]
    return [one_line(f"{heading}: {warning.text}") for warning in score.warnings or ()]


def explained_sheet(game: Game, sheet: Any) -> Score[Any]:
    """Scores a sheet with all that `score_report` shows. A refusal gets its `text` too."""
    given = sheet if isinstance(sheet, dict) else {}
    names, language = given.get("names"), given.get("language")
    try:
        players = len(game.score_sheet(sheet).players)
    except Error as error:
        if error.code == "impossible_state":
            count = given["players"]
            players = len(count) if isinstance(count, list) else int(count)
            error.add_text(names or seat_names(game, players, language), language)
        raise
    if names is None:
        names = seat_names(game, players, language)
    return game.score_sheet(sheet, include=[*EXPLAINED, "warnings"], names=names)
