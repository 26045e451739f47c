"""The command `hanakado arena` plays a match between bots, and prints the standings."""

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
from hanakado_cli._arguments import (
    GAME_HELP,
    Rules,
    check_match,
    errors_from,
    game_argument,
    json_option,
    rules_option,
    seed_option,
)
from hanakado_cli._terminal import one_line, print_json, print_text, table_text
from hanakado_service import Settings

_MAX_FORFEIT_REASONS_SHOWN = 3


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
    if math.isnan(timeout):  # NaN passes click's range check.
        raise click.BadParameter("must be a number", param_hint="--timeout")
    if without_luck and not hasattr(game.State, "review"):
        raise click.UsageError(f"--without-luck needs a review, and {game.FACTS.name} has none")
    match = Match(
        game.FACTS.id,
        bots,
        deals=math.ceil(games / len(bots)),
        seed=seed,
        rules=rules,
        seconds_a_move=timeout,
        without_luck=without_luck,
    )
    check_match(match)

    standings, deals_played = _play_match(match, jobs, log)
    if deals_played:
        print_report = print_json if as_json else _print_text_report
        print_report(standings.to_dict())
    if deals_played < match.deals:
        raise click.Abort


def _play_match(match: Match, jobs: int, log_path: str | None) -> tuple[Standings, int]:
    """Plays a match until its end or Ctrl-C. Returns the standings and their number of deals."""
    standings = Standings(match)
    deals_played = 0
    with (
        errors_from(log_path or "arena"),
        Path(log_path or os.devnull).open("w", encoding="utf-8") as log_file,
        click.progressbar(
            length=match.deals * len(match.bots),
            file=sys.stderr,
            show_pos=True,
            hidden=not sys.stderr.isatty(),
        ) as progress,
        closing(match.play(jobs)) as deals,
        suppress(KeyboardInterrupt),
    ):
        for results in deals:
            # The log and the standings must hold the same games, whenever Ctrl-C comes.
            with _defer_ctrl_c():
                standings.add(results)
                if log_path:
                    log_file.writelines(json.dumps(result.log) + "\n" for result in results)
                deals_played += 1
            progress.update(len(results))
    return standings, deals_played


@contextmanager
def _defer_ctrl_c() -> Iterator[None]:
    """Lets the `with` block finish before Ctrl-C raises `KeyboardInterrupt`."""
    was_interrupted = False

    def note_interrupt(*_: object) -> None:
        nonlocal was_interrupted
        was_interrupted = True

    previous_handler = signal.signal(signal.SIGINT, note_interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)
    if was_interrupted:
        raise KeyboardInterrupt


def _print_text_report(report: dict[str, Any]) -> None:
    """Prints the result of `Standings.to_dict` for people to read."""
    bots = report["bots"]
    header = ["bot", "win share", "95% interval"]
    if "without_luck" in bots[0]:
        header += ["without luck", "95% interval"]
    header += ["mean total", "forfeits"]
    print_text(table_text(header, [_bot_row(bot) for bot in bots]))
    print_text(f"\n{report['games']} games of {report['game']}, seed {report['seed']}.")
    for bot in bots:
        _print_commonest_forfeits(bot)


def _bot_row(bot: dict[str, Any]) -> list[str]:
    row = [bot["name"], *_win_share_cells(bot)]
    if "without_luck" in bot:
        row += _win_share_cells(bot["without_luck"])
    mean_total = "-" if bot["mean_total"] is None else f"{bot['mean_total']:.2f}"
    return [*row, mean_total, str(len(bot["forfeits"]))]


def _win_share_cells(estimate: dict[str, Any]) -> list[str]:
    low, high = estimate["interval"]
    return [f"{estimate['win_share']:.1%}", f"{low:.1%} to {high:.1%}"]


def _print_commonest_forfeits(bot: dict[str, Any]) -> None:
    reasons = Counter(forfeit["reason"] for forfeit in bot["forfeits"])
    for reason, count in reasons.most_common(_MAX_FORFEIT_REASONS_SHOWN):
        print_text(one_line(f"{bot['name']} forfeited {count}: {reason}"))
