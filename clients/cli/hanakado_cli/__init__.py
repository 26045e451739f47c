"""This package provides the `hanakado` command."""

import sys
from io import TextIOWrapper

import click

from hanakado_cli._arena import arena
from hanakado_cli._mcp import mcp
from hanakado_cli._play import play
from hanakado_cli._review import review
from hanakado_cli._score import score
from hanakado_cli._serve import serve

__all__ = ["main"]


@click.group(
    commands=[arena, mcp, play, review, score, serve],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="hanakado")
def main() -> None:
    """A rules engine for Nekonoko and Four Corner Detective.

    Every command exits with 0 when it succeeds, 1 when its input or its work fails, and 2 when
    the command line or a setting is wrong.
    """
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may not fit the output's encoding.
