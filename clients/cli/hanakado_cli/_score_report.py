"""Formats a score as text. Every word and sentence in it comes from the engine."""

from hanakado import MAX_NAME_LENGTH, Error, Game, PlayerScore, Score, tell_apart
from hanakado_cli._terminal import one_line, table_text

# `score_report` needs a score that was made with `names`, and with these in `include`.
INCLUDE_FOR_REPORT = ["text"]


def seat_names(game: Game, players: int, language: str | None = None) -> list[str]:
    """Returns a name for each seat. The numbers start at 0, as the digits on a board do."""
    player = game.explain(language=language).words["player"]
    return [f"{player} {seat}" for seat in range(players)]


def score_report(game: Game, score: Score[PlayerScore], language: str | None = None) -> str:
    """Returns a table of the points, the result, any warnings, and the reason for every part."""
    words = game.explain(language=language).words
    parts = {part: words.get(f"part.{part}", part) for part in score.players[0].parts}
    header = ["", *parts.values(), words["score.total"], words["score.rank"]]
    names = [player.name or "" for player in score.players]
    rows = [
        [name, *player.parts.values(), player.total, player.rank]
        for name, player in zip(names, score.players, strict=True)
    ]

    result = []
    if winners := ", ".join(names[seat] for seat in score.winners):
        result.append(f"{words['score.winners']}: {winners}")
    elif not score.warnings:
        result.append(words["score.unfinished"])
    result.append(score.text or "")
    if score.assumed:
        result.append(f"{words['score.assumed']}: {', '.join(score.assumed)}")

    warnings = [f"{words['score.warnings']}: {warning.text}" for warning in score.warnings or ()]
    blocks = [warnings, result]
    for name, player in zip(names, score.players, strict=True):
        reasons = [f"  {parts[part]}: {text}" for part, text in (player.text or {}).items()]
        blocks.append([name, *reasons])
    texts = ["\n".join(map(one_line, lines)) for lines in blocks if lines]
    return "\n\n".join([table_text(header, rows), *texts])


def score_sheet_for_report(game: Game, sheet: object) -> Score[PlayerScore]:
    """Scores a sheet, and includes everything that `score_report` shows.

    If the sheet's numbers do not add up, the error that is raised has a `text` for players.
    """
    given = sheet if isinstance(sheet, dict) else {}
    language = given.get("language")
    try:
        names = [player.name for player in game.score_sheet(sheet).players]
    except Error as error:
        if any(fault.code == "impossible_state" for fault in error.errors):
            # A sheet's `players` is a list in some games, and a number in others.
            players_field = given["players"]
            players = len(players_field) if isinstance(players_field, list) else int(players_field)
            error.add_text(given.get("names") or seat_names(game, players, language), language)
        raise
    return game.score_sheet(sheet, include=INCLUDE_FOR_REPORT, names=_labels(game, names, language))


def _labels(game: Game, names: list[str | None], language: str | None) -> list[str]:
    """Returns a label for each row. A missing or look-alike name gets the seat, from 0."""
    defaults = seat_names(game, len(names), language)
    labels = [name or default for name, default in zip(names, defaults, strict=True)]
    room = MAX_NAME_LENGTH - len(" (0)")
    return tell_apart(labels, lambda label, seat: f"{label[:room]} ({seat})")
