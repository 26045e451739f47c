"""The tools of `hanakado mcp`. They are async, so that calls on one game never overlap."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import count
from random import Random
from typing import Annotated, Any

import click
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.tools import Tool
from pydantic import Field, StrictInt

import hanakado
from hanakado import quote
from hanakado_bots import builtin_names
from hanakado_cli._common import SHORT_NAMES, score_text
from hanakado_cli._sitting import Sitting

_GAMES_KEPT = 100
_GameName = Annotated[str, Field(json_schema_extra={"enum": list(SHORT_NAMES)})]


def build_server(seed: int) -> MCPServer[Any]:
    own = _Tools(seed)
    calls = (own.describe_game, own.new_game, own.play, own.look, own.score_table)
    tools = [Tool.from_function(call, structured_output=False) for call in calls]
    for tool in tools:  # or an unknown argument would be dropped without a word
        tool.fn_metadata.arg_model.model_config["extra"] = "forbid"
        tool.fn_metadata.arg_model.model_rebuild(force=True)
    return MCPServer("hanakado", version=version("hanakado"), tools=tools, log_level="WARNING")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except hanakado.Error as error:
        raise ToolError(f"{error.code}: {error}") from None
    except click.ClickException as error:
        raise ToolError(error.message.removeprefix("--")) from None


def _game(name: str) -> hanakado.Game:
    if name not in SHORT_NAMES:
        raise ToolError(f"the games are {' and '.join(SHORT_NAMES)}, not {quote(name)}")
    return SHORT_NAMES[name]


def _situation(sitting: Sitting) -> str:
    return (
        sitting.result() if sitting.table.state.finished else f"{sitting.view()}\n{_ask(sitting)}"
    )


def _ask(sitting: Sitting) -> str:
    if sitting.touches:
        return f'{sitting.choices()}\nPlay four digits, or "touch" to feel again.'
    return f"Play one of these ids:\n{sitting.choices()}"


class _Tools:
    def __init__(self, seed: int) -> None:
        self._seeds = Random(seed)  # never the model's to choose: a seed gives the cards away
        self._ids = count(1)
        self._sittings: dict[int, Sitting] = {}

    def _sitting(self, game_id: int) -> Sitting:
        if game_id not in self._sittings:
            raise ToolError(f"there is no game {game_id}: call new_game")
        self._sittings[game_id] = self._sittings.pop(game_id)  # the last to be dropped
        return self._sittings[game_id]

    async def describe_game(self, game: _GameName) -> str:
        """How to play a game, its rule options and bots, and the form of its score sheet."""
        facts = _game(game).FACTS
        options = (
            f"- {name} = {json.dumps(option.default)} ({option.source}). {option.description}"
            + f" One of: {', '.join(option.choices)}." * bool(option.choices)
            for name, option in facts.options.items()
        )
        return "\n".join(
            [
                f"{facts.name}, for {facts.min_players} to {facts.max_players} players.",
                facts.how_to_play,
                "Rule options. An assumed default is this engine's guess, not the makers' rule:",
                *options,
                f"Bots, weakest first: {', '.join(builtin_names(_game(game)))}.",
                f'A sheet, which may also have "rules": {json.dumps(facts.example_sheet)}',
            ]
        )

    async def new_game(
        self,
        game: _GameName,
        bots: list[str] | None = None,
        seat: int = 0,
        rules: dict[str, Any] | None = None,
    ) -> str:
        """Start a game against bots, one for each other seat; by default one good one."""
        known = builtin_names(_game(game))
        for name in bots or ():
            if name.partition("=")[0] not in known or ":" in name:  # no module, and no URL
                raise ToolError(f"the bots are {', '.join(known)}, not {quote(name)}")
        with _refusing():
            sitting = Sitting(_game(game), bots or (), seat, rules, self._seeds.getrandbits(53))
        if len(self._sittings) == _GAMES_KEPT:
            del self._sittings[next(iter(self._sittings))]
        self._sittings[game_id := next(self._ids)] = sitting
        opening = f"game_id {game_id}. Players: {', '.join(sitting.names)}."
        how_to_play = _game(game).FACTS.how_to_play
        return "\n".join([opening, how_to_play, *sitting.news(), _situation(sitting)])

    async def play(self, game_id: int, move: str | StrictInt) -> str:
        """Make your move, as the last answer offered. The bots then make theirs."""
        sitting, typed = self._sitting(game_id), str(move).strip().lower()
        if sitting.table.state.finished:
            raise ToolError("game_over: the game is over")
        touches = typed == "touch" and sitting.touches
        try:
            sitting.act("" if touches else typed or "nothing")
        except hanakado.Error as error:
            raise ToolError(f"{error.code}: {error.detail}.\n{_ask(sitting)}") from None
        return "\n".join([*sitting.news(), _ask(sitting) if touches else _situation(sitting)])

    async def look(self, game_id: int, hint: bool = False) -> str:
        """See a game from your seat again, with the engine's advice if you want a hint."""
        sitting = self._sitting(game_id)
        advised = hint and not sitting.table.state.finished
        return _situation(sitting) + (f"\n{sitting.hint()}" if advised else "")

    async def score_table(self, game: _GameName, sheet: dict[str, Any]) -> str:
        """Score a game that was played on a real table. describe_game shows a sheet."""
        with _refusing():
            return score_text(_game(game).score_sheet(sheet).to_dict())
