"""`hanakado play`."""

import click

import hanakado
from hanakado_cli._common import GAME_HELP, Rules, game_argument, rules_option, seed_option
from hanakado_cli._sitting import Sitting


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
    sitting = Sitting(game, bots, seat, rules, seed)
    click.echo(f"Players: {', '.join(sitting.names)}.\n{click.wrap_text(game.FACTS.how_to_play)}")
    click.echo("At the prompt, ? gives a hint and q quits.")
    while True:
        for line in sitting.news():
            click.echo(line)
        if sitting.table.state.finished:
            break
        _ask(sitting)
    click.echo(f"{sitting.result()}\nFor the same game again, add --seed {seed}.")


def _ask(sitting: Sitting) -> None:
    if sitting.touches <= 1:
        click.echo(sitting.view())
    click.echo(sitting.choices())
    question = "Four digits, or Enter to touch again" if sitting.touches else "Your move"
    while True:
        typed = click.prompt(question, default="", show_default=False).strip().lower()
        if typed == "q":
            raise click.exceptions.Exit
        if typed == "?":
            click.echo(sitting.hint())
            continue
        try:
            return sitting.act(typed)
        except hanakado.Error as error:
            click.echo(f"Not that: {error.detail}.")
