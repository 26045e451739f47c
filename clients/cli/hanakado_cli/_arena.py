"""`hanakado arena`."""

import json
import math
import os
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import click

from hanakado import Game
from hanakado_bots import Match, Standings
from hanakado_cli._common import (
    GAME_HELP,
    Rules,
    blaming,
    check_match,
    game_argument,
    json_option,
    print_json,
    rules_option,
    seed_option,
    table_text,
)
from hanakado_service import Settings

_REASONS_SHOWN = 3


@click.command(epilog=GAME_HELP)
@game_argument
@click.argument("bots", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(1, 10_000_000),
    metavar="N",
    default=200,
    help="Rounded up, so that each bot has each seat on every deal.",
)
@seed_option
@rules_option
@click.option(
    "--timeout",
    type=click.FloatRange(0.001, 86_400),
    metavar="SECONDS",
    default=Match.seconds_a_move,
    help="For one move of your bot.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar="N",
    default=Settings.workers,
    show_default="one for each core",
    help="Games at once.",
)
@click.option("--log", metavar="FILE", help="Write each game as a line that `replay` accepts.")
@click.option(
    "--without-luck",
    is_flag=True,
    help="Nekonoko: review each game, and also give the shares with the dice's luck taken out.",
)
@json_option
def arena(
    game: Game,
    bots: tuple[str, ...],
    games: int,
    seed: int,
    rules: Rules,
    timeout: float,
    jobs: int,
    log: str | None,
    without_luck: bool,
    as_json: bool,
) -> None:
    """Measure bots against each other.

    Name one of these BOTS for each seat:

    \b
      random            any legal move
      greedy            Nekonoko: the best lead after its own move
      search, search=N  Nekonoko: `suggest`, with N simulations
      touch, touch=N    Detective: answers after N touches, 4 by default
      module:function   your Python bot
      http://...        your bot behind a URL
    """
    if math.isnan(timeout):
        raise click.BadParameter("must be a number", param_hint="--timeout")
    if without_luck and not hasattr(game.State, "review"):
        raise click.UsageError(f"--without-luck needs a review, and {game.FACTS.name} has none")
    match = Match(game.FACTS.id, bots, -(-games // len(bots)), seed, rules, timeout, without_luck)
    check_match(match)
    standings, played = Standings(match), 0
    with (
        blaming(log or "arena"),
        Path(log or os.devnull).open("w", encoding="utf-8") as lines,
        click.progressbar(
            length=match.deals * len(bots),
            file=sys.stderr,
            show_pos=True,
            hidden=not sys.stderr.isatty(),
        ) as progress,
        closing(match.play(jobs)) as deals,
        suppress(KeyboardInterrupt),
    ):
        for deal in deals:
            with _uninterrupted():  # so that the log and the standings have the same games
                standings.add(deal)
                if log:
                    lines.writelines(json.dumps(result.log) + "\n" for result in deal)
                played += 1
            progress.update(len(deal))
    if played:
        (print_json if as_json else _print_report)(standings.to_dict())
    if played < match.deals:
        raise click.Abort


@contextmanager
def _uninterrupted() -> Iterator[None]:
    caught = []
    usual = signal.signal(signal.SIGINT, lambda *_: caught.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if caught:
        raise KeyboardInterrupt


def _share(figures: dict[str, Any]) -> list[str]:
    return [f"{figures['win_share']:.1%}", "{:.1%} to {:.1%}".format(*figures["interval"])]


def _print_report(report: dict[str, Any]) -> None:
    rows = [
        [
            bot["name"],
            *_share(bot),
            *(_share(bot["without_luck"]) if "without_luck" in bot else ()),
            "-" if bot["mean_total"] is None else f"{bot['mean_total']:.2f}",
            len(bot["forfeits"]),
        ]
        for bot in report["bots"]
    ]
    luck = ["without luck", "95% interval"] if "without_luck" in report["bots"][0] else []
    header = ["bot", "win share", "95% interval", *luck, "mean total", "forfeits"]
    click.echo(table_text(header, rows))
    click.echo(f"\n{report['games']} games of {report['game']}, seed {report['seed']}.")
    for bot in report["bots"]:
        reasons = Counter(forfeit["reason"] for forfeit in bot["forfeits"])
        for reason, count in reasons.most_common(_REASONS_SHOWN):
            printable = "".join(symbol if symbol.isprintable() else " " for symbol in reason)
            click.echo(f"{bot['name']} forfeited {count}: {printable}")
