"""`hanakado score`."""

import sys
from pathlib import Path

import click

from hanakado import Game
from hanakado_cli._common import (
    GAME_HELP,
    blaming,
    game_argument,
    json_option,
    print_json,
    score_text,
)
from hanakado_service import parse_json


@click.command(epilog=GAME_HELP)
@game_argument
@click.argument("sheet", default="-")
@json_option
def score(game: Game, sheet: str, as_json: bool) -> None:
    """Score a game that was played on a real table.

    SHEET is a JSON file, as for the operation score-sheet; without one, or with -, it is read
    from standard input.
    """
    with blaming("standard input" if sheet == "-" else sheet):
        text = sys.stdin.buffer.read() if sheet == "-" else Path(sheet).read_bytes()
        answer = game.score_sheet(parse_json(text)).to_dict()
    if as_json:
        print_json(answer)
    else:
        click.echo(score_text(answer))
