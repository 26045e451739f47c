"""The command `hanakado score` scores the sheet of a game that was played with real pieces."""

from pathlib import Path

import click

from hanakado import Game
from hanakado_cli._arguments import GAME_HELP, errors_from, game_argument, json_option
from hanakado_cli._score_report import score_report, score_sheet_for_report
from hanakado_cli._standard_streams import require_standard_input
from hanakado_cli._terminal import print_json, print_text
from hanakado_service import parse_json


@click.command(epilog=GAME_HELP)
@game_argument
@click.argument("sheet", default="-")
@json_option
def score(game: Game, sheet: str, as_json: bool) -> None:
    """Score a game that was played on a real table.

    SHEET is a JSON file, as for the operation score-sheet. It may have the players' "names",
    "language": "ja", and under "confirmed" the rule options that you have checked. Without a
    file, or with -, the sheet is read from standard input.
    """
    with errors_from("standard input" if sheet == "-" else sheet):
        text = require_standard_input().buffer.read() if sheet == "-" else Path(sheet).read_bytes()
        document = parse_json(text)
        full_score = score_sheet_for_report(game, document)
    if as_json:
        print_json(game.score_sheet(document).to_dict())
    else:
        print_text(score_report(game, full_score, document.get("language")))
