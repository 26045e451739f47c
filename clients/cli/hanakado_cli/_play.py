"""The command `hanakado play`."""

import click

import hanakado
from hanakado_cli._arguments import GAME_HELP, Rules, game_argument, rules_option, seed_option
from hanakado_cli._game_against_bots import GameAgainstBots, refusal_text
from hanakado_cli._terminal import print_text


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
    playing = GameAgainstBots(game, bots, seat, rules, seed)
    for paragraph in playing.introduction():
        print_text(f"{click.wrap_text(paragraph)}\n")
    print_text("At the prompt, ? gives a hint and q quits.")
    while True:
        for line in playing.play_bots():
            print_text(line)
        if playing.finished:
            break
        _take_turn(playing)
    print_text(f"{playing.result()}\n\nFor the same game again, add --seed {seed}.")


def _take_turn(playing: GameAgainstBots) -> None:
    if playing.touches <= 1:  # After another touch, the view is still on the screen.
        print_text(playing.view())
    print_text(playing.choices())
    question = "Four digits, or Enter to touch again" if playing.touches else "Your move"
    while True:
        typed = click.prompt(question, default="", show_default=False).strip().lower()
        if typed == "q":
            raise click.exceptions.Exit
        if typed == "?":
            print_text(playing.hint())
            continue
        try:
            return playing.act(typed)
        except hanakado.Error as error:
            print_text(f"Not that: {refusal_text(error)}")
