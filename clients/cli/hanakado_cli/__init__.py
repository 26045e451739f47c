"""The `hanakado` command."""

import click

from hanakado_cli._arena import arena
from hanakado_cli._mcp import mcp
from hanakado_cli._play import play
from hanakado_cli._review import review
from hanakado_cli._score import score
from hanakado_cli._serve import serve
from hanakado_cli._standard_streams import (
    exit_on_system_error,
    prepare_streams,
    require_standard_output,
)

__all__ = ["main"]


@click.group(
    "hanakado",
    commands=[arena, mcp, play, review, score, serve],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="hanakado")
@click.pass_context
def commands(context: click.Context) -> None:
    """A rules engine for Nekonoko and Four Corner Detective.

    Every command exits with 0 when it succeeds, 1 when its input or its work fails, and 2 when
    the command line or a setting is wrong.
    """
    if context.invoked_subcommand != serve.name:  # A server has no result to print.
        require_standard_output()


def main() -> None:
    """Runs the command that the program's arguments name."""
    prepare_streams()
    with exit_on_system_error():
        commands()
