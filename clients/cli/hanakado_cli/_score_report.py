"""This module formats a score as text. Every word and sentence in it comes from the engine."""

from typing import Any

from hanakado import Error, Game, Score
from hanakado_cli._terminal import one_line, table_text

# `score_report` needs a score that was made with these names in `include`.
INCLUDE_FOR_REPORT = ["text", "alternatives"]


def seat_names(game: Game, players: int, language: str | None = None) -> list[str]:
    """Returns a name for each seat. The numbers start at 0, as the digits on a board do."""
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
    """Returns one line of text for each of a score's warnings."""
    heading = game.explain(language=language).words["score.warnings"]
    return [one_line(f"{heading}: {warning.text}") for warning in score.warnings or ()]


def score_sheet_for_report(game: Game, sheet: Any) -> Score[Any]:
    """Scores a sheet, and includes everything that `score_report` shows.

    If the sheet's numbers do not add up, the error that is raised has a `text` for players.
    """
    given = sheet if isinstance(sheet, dict) else {}
    names, language = given.get("names"), given.get("language")
    try:
        players = len(game.score_sheet(sheet).players)
    except Error as error:
        if error.code == "impossible_state":
            # A sheet's `players` is a list in some games, and a number in others.
            players_field = given["players"]
            players = len(players_field) if isinstance(players_field, list) else int(players_field)
            error.add_text(names or seat_names(game, players, language), language)
        raise
    if names is None:
        names = seat_names(game, players, language)
    return game.score_sheet(sheet, include=[*INCLUDE_FOR_REPORT, "warnings"], names=names)
