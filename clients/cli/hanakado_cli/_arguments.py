"""The arguments that several commands share, and the reports of bad input."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import SystemRandom
from typing import Any

import click

import hanakado
from hanakado_bots import BadBot, Match
from hanakado_cli._terminal import one_line
from hanakado_service import parse_json

Rules = dict[str, Any] | None

GAMES_BY_SHORT_NAME = {game.FACTS.short_name: game for game in hanakado.GAMES.values()}
GAMES_BY_ANY_NAME = hanakado.GAMES | GAMES_BY_SHORT_NAME
GAME_HELP = f"GAME is {' or '.join(GAMES_BY_SHORT_NAME)}."


def error_message(error: hanakado.Error) -> str:
    """Returns each fault's pointer and detail, with any sentence for players on the next line."""
    lines = [line for fault in error.errors for line in (str(fault), fault.text) if line]
    return "\n".join(map(one_line, lines))


@contextmanager
def errors_from(source: str) -> Iterator[None]:
    """Turns a refusal or a file error into a click error whose message starts with `source`."""
    try:
        yield
    except hanakado.Error as error:
        raise click.ClickException(f"{one_line(source)}: {error_message(error)}") from None
    except OSError as error:
        raise click.ClickException(f"{one_line(source)}: {error.strerror}") from None


def bytes_of_argument(argument: str) -> bytes:
    """Returns an argument in UTF-8. Bytes that were not text stay invalid, so they are refused."""
    return argument.encode(errors="surrogatepass")


def _read_rules(context: click.Context, option: click.Parameter, value: str | None) -> Any:
    """Parses the value of `--rules`, which is either a JSON object or the name of a file."""
    if value is None:
        return None
    inline = value.lstrip()[:1] in ("{", "")
    with errors_from("--rules" if inline else value):
        return parse_json(bytes_of_argument(value) if inline else Path(value).read_bytes())


game_argument = click.argument(
    "game",
    type=click.Choice(list(GAMES_BY_ANY_NAME), case_sensitive=False),
    metavar="GAME",
    callback=lambda context, argument, name: GAMES_BY_ANY_NAME[name],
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


@contextmanager
def errors_from_checking(match: Match) -> Iterator[None]:
    """Gives a click error if the number of bots is wrong, or if the block refuses the match."""
    facts = hanakado.GAMES[match.game].FACTS
    fewest, most = facts.min_players, facts.max_players
    if not fewest <= len(match.bots) <= most:
        raise click.UsageError(
            f"{facts.name} is for {fewest} to {most} players, not {len(match.bots)}"
        )
    try:
        with errors_from("--rules"):
            yield
    except BadBot as error:
        raise click.UsageError(one_line(str(error))) from None
