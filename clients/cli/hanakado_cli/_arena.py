"""The command `hanakado arena` plays a match between bots, and prints the standings."""

import math
import sys
from collections import Counter
from collections.abc import Iterable
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from typing import Any

import click
from click.core import ParameterSource

from hanakado import Game, nekonoko
from hanakado_bots import BadBot, Match, Standings, logged_games, logged_seed
from hanakado_cli._arguments import (
    GAME_HELP,
    Rules,
    errors_from,
    errors_from_checking,
    game_argument,
    json_option,
    rules_option,
    seed_option,
)
from hanakado_cli._stop_signals import defer_stop_signals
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
@click.option("--resume", is_flag=True, help="Keep the games that are in --log, and play the rest.")
@click.option("--overwrite", is_flag=True, help="Replace whatever is in --log.")
@click.option(
    "--without-luck",
    is_flag=True,
    help="Nekonoko: also give the win shares with the luck of the dice taken out.",
)
@click.option(
    "--until-sure",
    is_flag=True,
    help="Stop as soon as one of two bots is shown to be better, or else after --games.",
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
    resume: bool,
    overwrite: bool,
    without_luck: bool,
    until_sure: bool,
    as_json: bool,
) -> None:
    """Measure bots against each other.

    Name one of these BOTS for each seat:

    \b
      random            any legal move
      greedy            Nekonoko: the best lead after its own move
      search, search=N  Nekonoko: `suggest`, with N simulations
      level=N           from 1, for beginners, to 5, the strongest
      touch, touch=N    Detective: answers after N touches, 4 by default
      module:function   your Python bot
      http://...        your bot behind a URL
    """
    if math.isnan(timeout):  # NaN passes click's range check.
        raise click.BadParameter("must be a number", param_hint="--timeout")
    if without_luck and game is not nekonoko:
        raise click.UsageError(f"--without-luck needs dice, and {game.FACTS.name} has none")
    if until_sure and len(bots) != 2:
        raise click.UsageError(f"--until-sure compares two bots, not {len(bots)}")
    _check_log_flags(log, resume, overwrite)
    if log and resume:
        with errors_from(log):
            if _is_default("seed") and (seed_of_log := logged_seed(log)) is not None:
                seed = seed_of_log
            if _is_default("games"):
                games = max(games, logged_games(log))
    match = Match(
        game.FACTS.id,
        bots,
        deals=math.ceil(games / len(bots)),
        seed=seed,
        rules=rules,
        seconds_a_move=timeout,
        without_luck=without_luck,
        until_sure=until_sure,
    )
    with errors_from_checking(match):
        # Only the checks run here, where a signal still ends a bot that is slow to load.
        deals = match.play(jobs, log=log, resume=resume, overwrite=overwrite, stop=lambda: stop())

    standings = Standings(match)
    # A match that is stopped still completes its log, and prints the standings so far.
    with defer_stop_signals() as stop:
        try:
            with errors_from(log or "arena"), closing(deals):
                deals_played = _add_with_progress_bar(standings, deals, match.deals * len(bots))
        except (BadBot, BrokenProcessPool) as error:
            advice = "\nThe finished games are in the log. Put that right, and add --resume."
            raise click.ClickException(one_line(str(error)) + (advice if log else "")) from None
        if deals_played and as_json:
            print_json(standings.to_dict())
        elif deals_played:
            _print_text_report(standings.to_dict())


def _check_log_flags(log: str | None, resume: bool, overwrite: bool) -> None:
    if log in ("", "-"):
        raise click.UsageError("--log needs the name of a file: standard output has the report")
    if resume and overwrite:
        raise click.UsageError("give --resume or --overwrite, not both")
    if log is None and (resume or overwrite):
        raise click.UsageError(f"{'--resume' if resume else '--overwrite'} needs --log")


def _is_default(parameter: str) -> bool:
    return click.get_current_context().get_parameter_source(parameter) == ParameterSource.DEFAULT


def _add_with_progress_bar(standings: Standings, deals: Iterable[list[Any]], games: int) -> int:
    """Adds each deal to the standings as it is played, and returns the number of deals."""
    deals_played = 0
    with click.progressbar(
        length=games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as progress:
        for results in deals:
            standings.add(results)
            deals_played += 1
            progress.update(len(results))
    return deals_played


def _print_text_report(report: dict[str, Any]) -> None:
    """Prints the result of `Standings.to_dict` for people to read."""
    bots = report["bots"]
    header = ["bot", "win share", "95% interval"]
    if "without_luck" in bots[0]:
        header += ["without luck", "95% interval"]
    header += ["won", "shared", "lost", "mean total", "forfeits"]
    print_text(table_text(header, [_bot_row(bot) for bot in bots]))
    print_text(f"\n{_seat_table(report)}\n")
    print_text(f"{report['games']} games of {report['game']}, seed {report['seed']}.")
    if (shared_wins := report["by_seat"]["shared_wins"]) is not None:
        print_text(f"The win was shared in {shared_wins:.1%} of the finished games.")
    if "better" in report:
        print_text(one_line(_verdict(report)))
    for bot in bots:
        _print_commonest_forfeits(bot)


def _bot_row(bot: dict[str, Any]) -> list[str]:
    row = [bot["name"], *_win_share_cells(bot)]
    if "without_luck" in bot:
        row += _win_share_cells(bot["without_luck"])
    mean_total = "-" if bot["mean_total"] is None else f"{bot['mean_total']:.2f}"
    row += [str(bot[outcome]) for outcome in ("wins", "shared_wins", "losses")]
    return [*row, mean_total, str(len(bot["forfeits"]))]


def _win_share_cells(estimate: dict[str, Any]) -> list[str]:
    low, high = estimate["interval"]
    return [f"{estimate['win_share']:.1%}", f"{low:.1%} to {high:.1%}"]


def _seat_table(report: dict[str, Any]) -> str:
    by_seat = report["by_seat"]
    header = ["win share in", *(f"seat {seat}" for seat in range(len(report["bots"])))]
    names = [*(bot["name"] for bot in report["bots"]), "all bots"]
    rows = [
        [name, *(f"{share:.1%}" for share in shares)]
        for name, shares in zip(names, [*by_seat["bots"], by_seat["win_shares"]], strict=True)
    ]
    return table_text(header, rows)


def _verdict(report: dict[str, Any]) -> str:
    if report["better"] is None:
        return "Neither bot is shown to be better."
    better, worse = report["bots"][report["better"]], report["bots"][1 - report["better"]]
    return f"{better['name']} is shown to be better than {worse['name']}."


def _print_commonest_forfeits(bot: dict[str, Any]) -> None:
    reasons = Counter(forfeit["reason"] for forfeit in bot["forfeits"])
    for reason, count in reasons.most_common(_MAX_FORFEIT_REASONS_SHOWN):
        print_text(one_line(f"{bot['name']} forfeited {count}: {reason}"))
