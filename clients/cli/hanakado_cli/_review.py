"""The command `hanakado review` reads the log of a Nekonoko game, and tells what decided it."""

from heapq import nlargest
from pathlib import Path
from typing import Any

import click

from hanakado import nekonoko
from hanakado_cli._arguments import errors_from, json_option, seed_option
from hanakado_cli._game_log import GameLog, read_game_log, source_name
from hanakado_cli._terminal import one_line, print_json, print_text, table_text

_SIMULATIONS = nekonoko.FACTS.limits["simulations_a_turn"]

# A roll is reported only if it changed the mover's win share by at least this much.
_MIN_ROLL_CHANGE = 0.03
_MAX_MOVES_SHOWN = 5
_MAX_ROLLS_SHOWN = 2


@click.command()
@click.argument("log", default="-")
@click.option("--game", type=click.IntRange(1), metavar="N", help="Which line of LOG to review.")
@click.option(
    "--simulations",
    type=click.IntRange(_SIMULATIONS.low, _SIMULATIONS.high),
    default=_SIMULATIONS.default,
    metavar="N",
    help="For each turn.",
)
@seed_option
@click.option(
    "--strict/--no-strict",
    default=True,
    help="Refuse a log in which a move contradicts its id, unless the log says otherwise.",
)
@click.option("--plot", metavar="FILE", help="Draw the win shares, as SVG.")
@json_option
def review(
    log: str,
    game: int | None,
    simulations: int,
    seed: int,
    strict: bool,
    plot: str | None,
    as_json: bool,
) -> None:
    """Tell which turns decided a game of Nekonoko.

    LOG is a line of notation, a link from the playground, or a body for `replay`. It may also be
    a file with one of those, or an arena's log. Without it, or with -, standard input is read.

    A move is reported only if its cost is larger than the margin of error.
    """
    with errors_from(source_name(log)):
        game_log = read_game_log(log, number=game, strict=strict)
        game_review = game_log.first_state.review(
            game_log.moves, resigned=game_log.resigned, seed=seed, simulations=simulations
        )
    names = _seat_names(game_log.meta, len(game_review.players))
    if plot:
        with errors_from(plot):
            Path(plot).write_text(game_review.render(names), "utf-8")
    if as_json:
        print_json(game_review.to_dict())
    else:
        print_text(_report_text(game_review, names))
        if ending := _ending_text(game_log, names):
            print_text(ending)


def _ending_text(log: GameLog, names: list[str]) -> str:
    """Says who has resigned and who has won after all, or that the game is not over."""
    lines = [f"After {ply} turns, {names[seat]} resigned." for seat, ply in log.resigned]
    if log.resigned:
        lines.append("The review covers the turns before the first resignation.")
    result = log.first_state.replay(log.moves, resigned=log.resigned).result
    if result is None:
        lines.append("The log ends before the game does.")
    elif log.resigned:
        lines.append(f"Won by: {', '.join(names[seat] for seat in result.winners)}")
    return "\n".join(lines)


def _seat_names(meta: Any, players: int) -> list[str]:
    """Returns a name for each seat, from the log's `meta.names` if it has one for every seat."""
    names = meta.get("names") if isinstance(meta, dict) else None
    if not isinstance(names, list) or len(names) != players:
        return [f"player {seat}" for seat in range(players)]
    return [f"{one_line(str(name))} ({seat})" for seat, name in enumerate(names)]


def _report_text(game_review: nekonoko.Review, names: list[str]) -> str:
    """Returns a summary for each seat, then the rolls and moves that mattered most, in order."""
    turns = game_review.turns
    roll_gains = _roll_gains(game_review)
    rolls = {i: abs(gain) for i, gain in enumerate(roll_gains) if abs(gain) >= _MIN_ROLL_CHANGE}
    mistakes = {i: turn.loss for i, turn in enumerate(turns) if turn.is_mistake}
    rolls_shown = nlargest(_MAX_ROLLS_SHOWN, rolls, key=rolls.__getitem__)
    moves_shown = nlargest(_MAX_MOVES_SHOWN, mistakes, key=mistakes.__getitem__)

    lines = [_summary_text(game_review, names), ""]
    for index, turn in enumerate(turns):
        move, seat = turn.move, turn.move.player
        heading = f"Turn {move.ply + 1}, {names[seat]}, rolled {move.dice.d4} and {move.dice.d6}:"
        if index in rolls_shown:
            verb = "gave" if roll_gains[index] > 0 else "took"
            lines.append(f"{heading} the dice {verb} {abs(roll_gains[index]):.0%}.")
        if index in moves_shown:
            noise = f", give or take {max(turn.margin, 0.01):.0%}" if turn.margin else ""
            lines.append(f"{heading} the move cost {turn.loss:.0%}{noise}.")
            lines.append(f"  played  {turn.after_move[seat]:4.0%}  {move}")
            lines.append(f"  best    {turn.after_roll[seat]:4.0%}  {turn.best}")
    if not moves_shown:
        lines.append("No move was a clear mistake.")
    return "\n".join(lines)


def _summary_text(game_review: nekonoko.Review, names: list[str]) -> str:
    """Returns each seat's win share at the start and at the end, with its luck and its losses."""
    end_shares = game_review.turns[-1].after_move if game_review.turns else game_review.start
    rows = []
    for seat, player in enumerate(game_review.players):
        start, end = f"{game_review.start[seat]:.0%}", f"{end_shares[seat]:.0%}"
        rows.append([names[seat], start, f"{player.luck:+.0%}", f"{player.loss:.0%}", end])
    return table_text(["", "start", "luck", "lost by moves", "end"], rows)


def _roll_gains(game_review: nekonoko.Review) -> list[float]:
    """Returns how much each turn's roll raised the mover's win share. It may be negative."""
    gains = []
    before_roll = game_review.start
    for turn in game_review.turns:
        seat = turn.move.player
        gains.append(turn.after_roll[seat] - before_roll[seat])
        before_roll = turn.after_move
    return gains
