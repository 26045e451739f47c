"""A real MCP client talks to the server of `hanakado mcp`."""

import asyncio
import json
import re
from random import Random

import jsonschema
import pytest

from hanakado import detective, nekonoko
from hanakado_bots import Table
from tests.servers import BIN

mcp = pytest.importorskip("mcp", reason="the extra `mcp` is not installed")


def in_a_session(talk, server=None):
    """Runs `talk` against a server, which by default is in this process, as that is quicker."""
    from hanakado_cli._mcp_tools import build_server  # It needs the extra.

    async def run():
        async with mcp.Client(server or build_server(seed=1)) as client:

            async def call(tool, fails=False, **arguments):
                result = await client.call_tool(tool, arguments)
                [content] = result.content
                assert result.is_error == fails, content.text
                return content.text

            return await talk(client, call)

    return asyncio.run(run())


def test_both_games_to_the_end_from_the_models_view_alone():
    async def talk(client, call):
        hiding = {"hidden_holdings": True}
        said = [await call("new_game", game="nekonoko", bots=["greedy"] * 2, seat=1, rules=hiding)]
        while "Won by" not in said[-1]:
            assert said[-1].count("flowers and captures hidden") == 2
            said.append(await call("play", game_id=1, move=re.findall(r"\n  (\d)  ", said[-1])[-1]))
        assert len(said) == 1 + 7
        assert all(part in said[0] for part in nekonoko.explain(3, rules=hiding).how_to_play)

        said = [await call("new_game", game="detective")]
        while "Won by" not in said[-1]:
            said.append(await call("play", game_id=2, move="touch"))
            hinted = await call("look", game_id=2, hint=True)
            said.append(
                await call("play", game_id=2, move=int(re.findall(r"Hint: (\d+)", hinted)[0]))
            )
        assert "game_over" in await call("play", True, game_id=2, move="3458")
        return said

    command = mcp.StdioServerParameters(command=str(BIN / "hanakado"), args=["mcp", "--seed=1"])
    said, seeds = in_a_session(talk, command), Random(1)
    dealt = detective.new(2, seed=[seeds.getrandbits(53) for _ in range(2)][1]).to_dict()["players"]
    assert [card in said[-1] for card in dealt[0]["cards"]] == [True] * 4 + [False]
    assert not [card for player in dealt for card in player["cards"] if card in said[0] + said[1]]


def test_refusals_say_why_and_what_would_do():
    async def talk(client, call):
        opening = await call("new_game", game="nekonoko")
        refused = await call("play", True, game_id=1, move="touch")
        assert opening.endswith(refused.partition("\n")[2])
        illegal = min({"4", "5", "6", "7"} - {*re.findall(r"\n  (\d)  ", opening)})
        assert "jump_needs_six" in await call("play", True, game_id=1, move=illegal)
        assert opening.endswith(await call("look", game_id=1))
        assert "move" in await call("play", True, game_id=1, move=True)
        assert "no game 9" in await call("look", True, game_id=9)
        assert "nekonoko and detective" in await call("describe_game", True, game="chess")
        for fault, words in [
            ({"bots": ["os:getcwd"]}, "the bots are"),
            ({"bots": ["random"] * 4}, "2 to 4 players"),
            ({"players": 4}, "players"),
            ({"seat": 2}, "seat must be from 0 to 1"),
            ({"rules": {"corner_jumps": "any"}}, "did you mean"),
        ]:
            assert words in await call("new_game", True, game="nekonoko", **fault)

    in_a_session(talk)


def test_a_turn_shows_the_rules_in_force_the_score_and_the_moves_in_words():
    async def talk(client, call):
        rules = {"board_scoring": "line_majority", "majority_points": 3}
        opening = await call("new_game", game="nekonoko", bots=None, seat=None, rules=rules)
        assert "whoever has the most kittens scores 3 points" in opening
        state = Table(nekonoko, 2, rules, Random(1).getrandbits(53)).state
        assert state.view(0, include=["diagram"], names=["Player 0", "Player 1"]).diagram in opening
        [(move, sentence), *_] = re.findall(
            r"\n  (\d)  (.* picks the \w+ flower in row .*)", opening
        )
        after = await call("play", game_id=1, move=move)
        assert after.startswith(sentence)
        assert re.search(r"Score so far: Player 0 has \d+.*; Player 1 has 6 \(field 6\)", after)
        assert after.endswith(await call("look", game_id=1, hint=None))
        assert "each row and each column" in await call(
            "describe_game", game="nekonoko", rules=rules
        )

        await call("new_game", game="four-corner-detective", seat=1)
        for _ in range(15):
            touched = await call("play", game_id=2, move="touch")
            assert not re.search(r"answers \d", touched)  # The bot's answer is secret.

    in_a_session(talk)


def test_a_move_may_be_typed_in_full_width():
    async def talk(client, call):
        await call("new_game", game="detective")
        return await call("play", game_id=1, move="Ｔｏｕｃｈ\u3000")

    assert "Touch 2" in in_a_session(talk)


def test_a_table_is_scored_with_its_warnings_and_only_reading_tools_are_marked():
    async def talk(client, call):
        sheet = nekonoko.FACTS.example_sheet | {"board": ["00...", *["....."] * 4]}
        assert "Check the sheet" in await call("score_table", game="nekonoko", sheet=sheet)
        tools = (await client.list_tools()).tools
        return {tool.name for tool in tools if tool.annotations.read_only_hint}

    assert in_a_session(talk) == {"describe_game", "look", "score_table"}


def test_no_tool_counts_as_destructive():
    async def talk(client, call):
        return (await client.list_tools()).tools

    for tool in in_a_session(talk):
        assert tool.annotations.read_only_hint or tool.annotations.destructive_hint is False


def test_the_schemas_and_the_server_agree_on_the_arguments():
    nekonoko_game = {"game": "nekonoko"}
    accepted = [
        ("new_game", nekonoko_game | {"bots": ["level=1", "random"], "seat": 2}),
        ("new_game", {"game": "detective", "bots": ["touch=2"] * 4, "seat": 4}),
        ("describe_game", nekonoko_game),
        ("play", {"game_id": 1, "move": 0}),
        ("look", {"game_id": 1, "hint": None}),
        ("score_table", nekonoko_game | {"sheet": nekonoko.FACTS.example_sheet}),
    ]
    refused = [
        *((tool, arguments | {"seed": 1}) for tool, arguments in accepted),
        ("new_game", nekonoko_game | {"seat": -1}),
        ("new_game", nekonoko_game | {"seat": 5}),
        ("new_game", nekonoko_game | {"bots": ["os:getcwd"]}),
        ("new_game", nekonoko_game | {"bots": ["random"] * 5}),
        ("play", {"game_id": 1, "move": -1}),
        ("play", {"game_id": 1, "move": ""}),
        ("look", {"game_id": 0}),
    ]

    async def talk(client, call):
        schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        for tool, arguments in accepted + refused:
            await call(tool, fails=(tool, arguments) in refused, **arguments)
        return [
            (tool, arguments)
            for tool, arguments in accepted + refused
            if jsonschema.Draft202012Validator(schemas[tool]).is_valid(arguments)
        ]

    assert in_a_session(talk) == accepted


def test_the_tools_are_few_and_short_and_score_the_sheet_that_they_show():
    async def talk(client, call):
        listed = await client.list_tools()
        assert len(listed.tools) == 5
        assert len(listed.model_dump_json(exclude_none=True)) < 3500
        for game in ("nekonoko", "detective"):
            sheet = json.loads((await call("describe_game", game=game)).splitlines()[-1])
            assert "Total" in await call("score_table", game=game, sheet=sheet)
            assert "/players" in await call("score_table", True, game=game, sheet={})

    in_a_session(talk)
