"""A real MCP client, and `hanakado mcp` on standard input and output."""

import asyncio
import json
import re
from random import Random

import pytest

from hanakado import detective, nekonoko
from tests.servers import BIN

mcp = pytest.importorskip("mcp", reason="the extra `mcp` is not installed")


def in_a_session(talk):
    async def run():
        command = mcp.StdioServerParameters(command=str(BIN / "hanakado"), args=["mcp", "--seed=1"])
        async with mcp.Client(command) as client:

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
            assert said[-1].count("holdings hidden") == 2
            said.append(await call("play", game_id=1, move=re.findall(r"\n  (\d)  ", said[-1])[-1]))
        assert len(said) == 1 + 7
        assert nekonoko.FACTS.how_to_play in said[0]

        said = [await call("new_game", game="detective")]
        while "Won by" not in said[-1]:
            said.append(await call("play", game_id=2, move="touch"))
            hinted = await call("look", game_id=2, hint=True)
            said.append(
                await call("play", game_id=2, move=int(re.findall(r"Hint: (\d+)", hinted)[0]))
            )
        assert "game_over" in await call("play", True, game_id=2, move="3458")
        return said

    said, seeds = in_a_session(talk), Random(1)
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
            ({"seat": -1}, "seat must be from 0 to 1"),
            ({"rules": {"corner_jumps": "any"}}, "did you mean"),
        ]:
            assert words in await call("new_game", True, game="nekonoko", **fault)

    in_a_session(talk)


def test_the_tools_are_few_and_short_and_score_the_sheet_that_they_show():
    async def talk(client, call):
        listed = await client.list_tools()
        assert len(listed.tools) == 5
        assert len(listed.model_dump_json(exclude_none=True)) < 3000
        for game in ("nekonoko", "detective"):
            sheet = json.loads((await call("describe_game", game=game)).partition('"rules": ')[2])
            assert "total" in await call("score_table", game=game, sheet=sheet)
            assert "/players" in await call("score_table", True, game=game, sheet={})

    in_a_session(talk)
