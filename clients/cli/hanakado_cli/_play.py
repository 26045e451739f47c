"""The command `hanakado play` lets a person play against bots in the terminal."""

import click

import hanakado
from hanakado_cli._arguments import GAME_HELP, Rules, game_argument, rules_option, seed_option
from hanakado_cli._game_against_bots import GameAgainstBots, plain_input, refusal_text
from hanakado_cli._standard_streams import require_standard_input
from hanakado_cli._terminal import print_text


@click.command(epilog=GAME_HELP)
@game_argument
@click.argument("bots", nargs=-1)
@click.option("--seat", type=click.IntRange(0), metavar="N", default=0, help="Your seat, from 0.")
@seed_option
@rules_option
def play(game: hanakado.Game, bots: tuple[str, ...], seat: int, seed: int, rules: Rules) -> None:
    """Play against bots in the terminal.

    BOTS are your rivals, named as for `hanakado arena`; by default there is one strong bot.
    """
    require_standard_input()
    session = GameAgainstBots(game, bots, seat, rules, seed)
    for paragraph in session.introduction():
        print_text(f"{click.wrap_text(paragraph)}\n")
    print_text("At the prompt, ? gives a hint and q quits.")
    while True:
        for line in session.play_bots():
            print_text(line)
        if session.finished:
            break
        _take_turn(session)
    print_text(f"{session.result()}\n\nFor the same game again, add --seed {seed}.")


def _take_turn(session: GameAgainstBots) -> None:
    if session.touches <= 1:  # After another touch, the view is still on the screen.
        print_text(session.view())
    print_text(session.choices())
    question = "Four digits, or Enter to touch again" if session.touches else "Your move"
    while True:
        typed = plain_input(click.prompt(question, default="", show_default=False))
        if typed == "q":
            raise click.exceptions.Exit
        if typed == "?":
            print_text(session.hint())
            continue
        try:
            return session.act(typed)
        except hanakado.Error as error:
            print_text(f"Not that: {refusal_text(error)}")
