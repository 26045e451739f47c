"""The arguments, errors and tables that the commands share."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import SystemRandom
from typing import Any
from unicodedata import combining, east_asian_width

import click

import hanakado
from hanakado_bots import BadBot, Match
from hanakado_service import parse_json

Rules = dict[str, Any] | None

SHORT_NAMES = {game.FACTS.short_name: game for game in hanakado.GAMES.values()}
_GAMES = hanakado.GAMES | SHORT_NAMES
GAME_HELP = f"GAME is {' or '.join(SHORT_NAMES)}."


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Turns bad input into a message that names where it came from."""
    try:
        yield
    except hanakado.Error as error:
        raise click.ClickException(f"{source}: {error}") from None
    except OSError as error:
        raise click.ClickException(f"{source}: {error.strerror}") from None


def _read_rules(context: click.Context, option: click.Parameter, value: str | None) -> Any:
    if value is None:
        return None
    inline = value.lstrip().startswith("{")
    with blaming("--rules" if inline else value):
        return parse_json(value.encode(errors="replace") if inline else Path(value).read_bytes())


game_argument = click.argument(
    "game",
    type=click.Choice(list(_GAMES), case_sensitive=False),
    metavar="GAME",
    callback=lambda context, argument, name: _GAMES[name],
)
rules_option = click.option(
    "--rules", metavar="JSON", callback=_read_rules, help="Rule options: an object, or a file."
)
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, hanakado.MAX_SEED),
    metavar="N",
    default=lambda: SystemRandom().getrandbits(48),
    show_default="a random one",
    help="Makes the run repeatable.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")


def check_match(match: Match) -> None:
    facts = hanakado.GAMES[match.game].FACTS
    fewest, most = facts.min_players, facts.max_players
    if not fewest <= len(match.bots) <= most:
        raise click.UsageError(
            f"{facts.name} is for {fewest} to {most} players, not {len(match.bots)}"
        )
    try:
        with blaming("--rules"):
            match.check()
    except BadBot as error:
        raise click.UsageError(str(error)) from None


def print_json(document: Any) -> None:
    click.echo(json.dumps(document, indent=2, ensure_ascii=False))


def _width(text: str) -> int:
    """In a terminal, where a name such as ねこ takes two columns a letter."""
    return sum(2 if east_asian_width(c) in "WF" else not combining(c) for c in text)


def table_text(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """The first column is aligned left, and the others right."""
    lines = [header, *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join([name + " " * (widths[0] - _width(name)), *map(str.rjust, cells, widths[1:])])
        for name, *cells in lines
    )


def score_text(score: dict[str, Any], names: Sequence[str] = ()) -> str:
    names = names or [f"player {seat}" for seat in range(len(score["players"]))]
    parts = [part.replace("_", " ") for part in score["players"][0]["parts"]]
    rows = [
        [name, *player["parts"].values(), player["total"], player["rank"]]
        for name, player in zip(names, score["players"], strict=True)
    ]
    winners = " and ".join(names[seat] for seat in score["winners"])
    text = table_text(["", *parts, "total", "rank"], rows)
    text += f"\n\nWon by {winners}." if winners else "\n\nThe game is not over."
    if score["assumed"]:
        text += f"\nAssumed defaults, not the makers' rules: {', '.join(score['assumed'])}."
    return text
