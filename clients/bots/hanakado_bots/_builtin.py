"""The bots that come with Hanakado."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from hanakado import nekonoko
from hanakado.detective._facts import MAX_TOUCHES
from hanakado.nekonoko._facts import COLOR_NAMES, DEFAULT_SIMULATIONS, MAX_SIMULATIONS
from hanakado_bots._tables import Bot, Turn

_COLOR_BY_LETTER = {color[0].upper(): color for color in COLOR_NAMES}


def _at_random(chance: Random, _: int, turn: Turn) -> Any:
    return chance.choice(turn.view.legal_ids(turn.seat))


def _greedy(chance: Random, _: int, turn: Turn) -> Any:
    moves = turn.view.legal_moves()
    chance.shuffle(moves)
    return max(moves, key=partial(lead_after, turn.view))


def lead_after(view: nekonoko.State, move: nekonoko.Move) -> int:
    """Scored as a sheet, because a view cannot be played on. Hidden holdings count as none."""
    state = view.to_dict()
    board = [list(row) for row in state["board"]]
    players: list[dict[str, Any]] = [
        {"flowers": player["flowers"] or {}, "captured": player["captured"] or 0}
        for player in state["players"]
    ]
    if move.target and move.effect != "set_aside":
        row, column = move.target
        if move.effect == "pick":
            players[move.player]["flowers"][_COLOR_BY_LETTER[board[row][column]]] += 1
        players[move.player]["captured"] += move.effect == "capture"
        board[row][column] = str(move.player)
    sheet = {"rules": state["rules"], "board": ["".join(row) for row in board], "players": players}
    totals = [player.total for player in nekonoko.score_sheet(sheet).players]
    return totals.pop(move.player) - max(totals)


def _search(chance: Random, simulations: int, turn: Turn) -> Any:
    return turn.view.suggest(seed=chance.getrandbits(53), simulations=simulations).move


def _touch(chance: Random, touches: int, turn: Turn) -> Any:
    assert turn.feeling
    if turn.feeling.touches < touches:
        return None
    return turn.view.suggest(seed=chance.getrandbits(53), **turn.feeling.to_dict()).move


@dataclass(frozen=True)
class _Kind:
    choose: Callable[[Random, int, Turn], Any]
    default_effort: int = 0
    max_effort: int = 0


_KINDS = {
    "nekonoko": {
        "random": _Kind(_at_random),
        "greedy": _Kind(_greedy),
        "search": _Kind(_search, DEFAULT_SIMULATIONS, MAX_SIMULATIONS),
    },
    "four-corner-detective": {"random": _Kind(_at_random), "touch": _Kind(_touch, 4, MAX_TOUCHES)},
}


class BadBot(ValueError):
    """A name that stands for no bot, or a bot that cannot be loaded."""


def builtin_bot(game: str, name: str, chance: Random) -> Bot:
    """`name` is a kind, such as `search`, or a kind and its effort, such as `search=500`."""
    kinds = _KINDS[game]
    kind_name, has_effort, effort = name.partition("=")
    kind = kinds.get(kind_name)
    if kind is None or (has_effort and not kind.max_effort):
        names = ", ".join(f"{n}[=N]" if kinds[n].max_effort else n for n in kinds)
        raise BadBot(f"{name!r} is no bot for {game}: use {names}, module:function or a URL")
    if has_effort and not (effort.isdecimal() and 1 <= int(effort) <= kind.max_effort):
        raise BadBot(f"in {name!r}, the number must be from 1 to {kind.max_effort}")
    return partial(kind.choose, chance, int(effort or kind.default_effort))
