"""The tools of `hanakado mcp`.

The tools are async and never await. So they run one at a time, and two calls never overlap.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from itertools import count
from random import Random
from typing import Annotated, Any

import click
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field, StrictInt

import hanakado
from hanakado import quote
from hanakado_bots import builtin_names
from hanakado_cli._arguments import GAMES_BY_ANY_NAME, GAMES_BY_SHORT_NAME, error_message
from hanakado_cli._game_against_bots import GameAgainstBots, plain_input, refusal_text
from hanakado_cli._mcp_server import StrictServer
from hanakado_cli._score_report import score_report, score_sheet_for_report

_MAX_STORED_GAMES = 100
_MAX_RIVALS = max(game.FACTS.max_players for game in hanakado.GAMES.values()) - 1
_BOTS = sorted({name for game in hanakado.GAMES.values() for name in builtin_names(game)})

# These types hold what is true in every game. The tools check what depends on the game, and they
# check the names themselves, to say which ones would do.
_GameName = Annotated[str, Field(json_schema_extra={"enum": list(GAMES_BY_ANY_NAME)})]
_BotName = Annotated[str, Field(json_schema_extra={"pattern": f"^({'|'.join(_BOTS)})(=[0-9]+)?$"})]
_Rivals = Annotated[list[_BotName], Field(max_length=_MAX_RIVALS)]
_Seat = Annotated[int, Field(ge=0, le=_MAX_RIVALS)]
_GameId = Annotated[int, Field(ge=1)]
_Move = Annotated[str, Field(min_length=1)] | Annotated[StrictInt, Field(ge=0)]

_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
# A tool that is not read-only counts as destructive, unless it says otherwise.
_PLAYS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)


def build_server(seed: int) -> StrictServer:
    """Returns the server with its five tools. `seed` decides all its deals and dice."""
    server = StrictServer("hanakado", version=version("hanakado"), log_level="WARNING")
    tools = _Tools(seed)
    add_tool = partial(server.add_tool, structured_output=False)
    add_tool(tools.describe_game, annotations=_READS)
    add_tool(tools.new_game, annotations=_PLAYS)
    add_tool(tools.play, annotations=_PLAYS)
    add_tool(tools.look, annotations=_READS)
    add_tool(tools.score_table, annotations=_READS)
    return server


@contextmanager
def _as_tool_errors() -> Iterator[None]:
    try:
        yield
    except hanakado.Error as error:
        raise ToolError(f"{error.code}: {error_message(error)}") from None
    except click.ClickException as error:
        raise ToolError(error.message.removeprefix("--")) from None


def _game_named(name: str) -> hanakado.Game:
    if name not in GAMES_BY_ANY_NAME:
        raise ToolError(f"the games are {' and '.join(GAMES_BY_SHORT_NAME)}, not {quote(name)}")
    return GAMES_BY_ANY_NAME[name]


def _status_text(session: GameAgainstBots) -> str:
    """Returns the result of a finished game, or else the player's view and the prompt."""
    return session.result() if session.finished else f"{session.view()}\n{_prompt_text(session)}"


def _prompt_text(session: GameAgainstBots) -> str:
    """Returns the text that asks the model for its next move."""
    if session.touches:
        return f'{session.choices()}\nPlay four digits, or "touch" to feel again.'
    return f"Play one of these ids:\n{session.choices()}"


def _describe_option(name: str, option: hanakado.Option) -> str:
    choices = f" One of: {', '.join(option.choices)}." if option.choices else ""
    return (
        f"- {name} = {json.dumps(option.default)} ({option.source}). {option.description}{choices}"
    )


class _Tools:
    """Each public method is a tool, and its docstring is what the model reads about it."""

    def __init__(self, seed: int) -> None:
        self._seeds = Random(seed)  # The model may not choose seeds, which reveal the cards.
        self._ids = count(1)
        self._games: dict[int, GameAgainstBots] = {}  # The least recently used game comes first.

    def _game(self, game_id: int) -> GameAgainstBots:
        """Returns the game with this id, and marks it as the most recently used."""
        if game_id not in self._games:
            raise ToolError(f"there is no game {game_id}: call new_game")
        self._games[game_id] = self._games.pop(game_id)
        return self._games[game_id]

    async def describe_game(self, game: _GameName, rules: dict[str, Any] | None = None) -> str:
        """How to play a game, its rule options and bots, and the form of its score sheet."""
        package = _game_named(game)
        facts = package.FACTS
        with _as_tool_errors():
            how_to_play = package.explain(rules=rules).how_to_play
        return "\n".join(
            [
                f"{facts.name}, for {facts.min_players} to {facts.max_players} players.",
                *how_to_play,
                "Rule options. An assumed default is this engine's guess, not the makers' rule:",
                *(_describe_option(name, option) for name, option in facts.options.items()),
                f"Bots, weakest first: {', '.join(builtin_names(package))}.",
                'A sheet, which may also have "names" and "rules":',
                json.dumps(facts.example_sheet),
            ]
        )

    async def new_game(
        self,
        game: _GameName,
        bots: _Rivals | None = None,
        seat: _Seat | None = None,
        rules: dict[str, Any] | None = None,
    ) -> str:
        """Start a game against bots, one for each other seat; by default one strong bot."""
        package = _game_named(game)
        known = builtin_names(package)
        for name in bots or ():
            if name.partition("=")[0] not in known or ":" in name:  # ":" marks a module or a URL.
                raise ToolError(f"the bots are {', '.join(known)}, not {quote(name)}")
        with _as_tool_errors():
            seed = self._seeds.getrandbits(53)
            session = GameAgainstBots(package, bots or (), seat or 0, rules, seed)
        if len(self._games) == _MAX_STORED_GAMES:
            del self._games[next(iter(self._games))]
        game_id = next(self._ids)
        self._games[game_id] = session
        opening = [f"game_id {game_id}.", *session.introduction(), ""]
        return "\n".join([*opening, *session.play_bots(), _status_text(session)])

    async def play(self, game_id: _GameId, move: _Move) -> str:
        """Make one of the moves that the last reply offered. The bots then make theirs."""
        session, typed = self._game(game_id), plain_input(str(move))
        if session.finished:
            raise ToolError("game_over: the game is over")
        touches_again = typed == "touch" and session.touches
        try:
            # "" would mean another touch, so an empty move becomes a word that is refused.
            session.act("" if touches_again else typed or "nothing")
        except hanakado.Error as error:
            raise ToolError(
                f"{error.code}: {refusal_text(error)}\n{_prompt_text(session)}"
            ) from None
        moves = list(session.play_bots())
        return "\n".join(
            [*moves, _prompt_text(session) if touches_again else _status_text(session)]
        )

    async def look(self, game_id: _GameId, hint: bool | None = None) -> str:
        """See a game from your seat again, with the engine's advice if you want a hint."""
        session = self._game(game_id)
        advice = [session.hint()] if hint and not session.finished else []
        return "\n".join([_status_text(session), *advice])

    async def score_table(self, game: _GameName, sheet: dict[str, Any]) -> str:
        """Score a game that was played on a real table. describe_game shows a sheet."""
        package = _game_named(game)
        with _as_tool_errors():
            return score_report(
                package, score_sheet_for_report(package, sheet), sheet.get("language")
            )
