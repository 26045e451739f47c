"""The command `hanakado mcp` starts a server for the Model Context Protocol (MCP)."""

from importlib.util import find_spec

import click

from hanakado_cli._arguments import seed_option
from hanakado_cli._standard_streams import require_standard_input


@click.command()
@seed_option
def mcp(seed: int) -> None:
    """Let a language model play, or score a table: an MCP server on standard input and output."""
    if not find_spec("mcp"):
        raise click.ClickException('this needs the extra `mcp`: in a clone, pip install ".[mcp]"')
    require_standard_input()
    from hanakado_cli._mcp_tools import build_server

    build_server(seed).run("stdio")
