"""`hanakado play`."""

from random import Random
from typing import Any

import click

import hanakado
from hanakado_bots import Forfeit, Match, Table, Turn, builtin_names
from hanakado_cli._common import (
    GAME_HELP,
    Rules,
    check_match,
    game_argument,
    print_score,
    rules_option,
    seed_option,
)


@click.command(epilog=GAME_HELP)
@game_argument
@click.argument("bots", nargs=-1)
@click.option("--seat", type=click.IntRange(0), metavar="N", default=0, help="Yours, from 0.")
@seed_option
@rules_option
def play(game: hanakado.Game, bots: tuple[str, ...], seat: int, seed: int, rules: Rules) -> None:
    """Play against bots in the terminal.

    BOTS are your rivals, named as for `hanakado arena`; by default there is one good one.
    """
    rivals = bots or builtin_names(game)[-1:]
    if seat > len(rivals):
        raise click.UsageError(f"--seat must be from 0 to {len(rivals)}, not {seat}")
    # Your own seat needs a name in the match too, but that bot is never asked.
    match = Match(
        game.FACTS.id, (*rivals[:seat], "random", *rivals[seat:]), 1, seed, rules, seconds_a_move=60
    )
    check_match(match)
    names = [f"{'you' if i == seat else name} ({i})" for i, name in enumerate(match.bots)]
    players = [match.bot(i, Random(f"{seed} {i}")) for i in range(len(names))]
    table = Table(game, len(names), rules, seed)

    click.echo(f"Players: {', '.join(names)}.\n{click.wrap_text(game.FACTS.how_to_play)}")
    click.echo("At the prompt, ? gives a hint and q quits.")
    while not table.state.finished:
        mover, moves_before = table.seat, len(table.moves)
        try:
            if mover == seat:
                _ask_human(table)
            else:
                table.ask(players[mover])
        except Forfeit as forfeit:
            raise click.ClickException(f"{names[mover]} forfeits: {forfeit}") from None
        if len(table.moves) > moves_before:
            _announce(table, names, mover)
    click.echo(f"\n{table.state.view(seat)}\n")
    print_score(table.state.score().to_dict(), names)
    click.echo(f"For the same game again, add --seed {seed}.")


def _announce(table: Table, names: list[str], mover: int) -> None:
    if not table.game.FACTS.simultaneous:
        click.echo(f"{names[mover]}: {table.moves[-1]}")
        return
    click.echo(f"{names[mover]} answered.")
    if table.state.ply % len(names) == 0:
        for line in table.state.score().rounds[-1]:
            reckoning = "card {card}, answer {guess}, correct {correct}, points {points}"
            click.echo(f"  {names[line['player']]}: {reckoning.format(**line)}")


def _ask_human(table: Table) -> None:
    turn = table.turn(table.seat)
    question = _show(turn)
    while True:
        typed = click.prompt(question, default="", show_default=False).strip().lower()
        if typed == "q":
            raise click.exceptions.Exit
        if typed == "?":
            best = turn.view.suggest(**(turn.feeling.to_dict() if turn.feeling else {})).ranked[0]
            choice = best.move.guess if turn.feeling else best.move.id
            click.echo(f"Hint: {choice} ({best.value:.0%})")
            continue
        try:
            return table.act(_as_move(typed, turn))
        except hanakado.Error as error:
            click.echo(f"Not that: {error.detail}.")


def _show(turn: Turn) -> str:
    """Prints what the player knows, and returns the question."""
    if not turn.feeling:
        click.echo(f"\n{turn.view}\n")
        for move in turn.view.legal_moves():
            click.echo(f"  {move.id}  {move}")
        return "Your move"
    if turn.feeling.touches == 1:
        click.echo(f"\n{turn.view}\n")
    readings = "  ".join(f"{mm:.1f}" for mm in turn.feeling.readings)
    click.echo(
        f"Touch {turn.feeling.touches}: {readings} mm, give or take {turn.feeling.sigma:.2f}"
    )
    return "Four digits, or Enter to touch again"


def _as_move(typed: str, turn: Turn) -> Any:
    if turn.feeling:
        return {"guess": typed} if typed else None
    return {"id": int(typed) if typed.isdecimal() and len(typed) < 9 else typed}
