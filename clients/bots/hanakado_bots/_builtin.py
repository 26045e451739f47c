"""The bots that come with Hanakado."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from hanakado import Game
from hanakado_bots._table import Bot, Turn


def _at_random(chance: Random, _: int, turn: Turn) -> Any:
    return chance.choice(turn.view.legal_ids(turn.seat))


def _greedy(chance: Random, _: int, turn: Turn) -> Any:
    moves = turn.view.legal_moves()
    chance.shuffle(moves)
    return max(moves, key=turn.view.lead_after)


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
    method: str  # that a game's states must have
    effort: str = ""  # the limit that the game must declare
    default_effort: int = 0  # in place of that limit's own


_KINDS = {  # weakest first
    "random": _Kind(_at_random, "legal_ids"),
    "greedy": _Kind(_greedy, "lead_after"),
    "search": _Kind(_search, "suggest", "simulations"),
    "touch": _Kind(_touch, "feel", "touches", 4),
}


class BadBot(ValueError):
    """A name that stands for no bot, or a bot that cannot be loaded."""


def builtin_names(game: Game) -> list[str]:
    """The built-in bots that can play the game, weakest first."""
    return [
        name
        for name, kind in _KINDS.items()
        if hasattr(game.State, kind.method) and kind.effort in ("", *game.FACTS.limits)
    ]


def builtin_bot(game: Game, name: str, chance: Random) -> Bot:
    """`name` is a kind, such as `search`, or a kind and its effort, such as `search=500`."""
    kinds = {name: _KINDS[name] for name in builtin_names(game)}
    kind_name, has_effort, effort = name.partition("=")
    kind = kinds.get(kind_name)
    if kind is None or (has_effort and not kind.effort):
        names = ", ".join(f"{n}[=N]" if kinds[n].effort else n for n in kinds)
        raise BadBot(f"{name!r} is no bot for this game: use {names}, module:function or a URL")
    low, high, default = game.FACTS.limits.get(kind.effort, (0, 0, 0))
    if has_effort and not (effort.isdecimal() and low <= int(effort) <= high):
        raise BadBot(f"in {name!r}, the number must be from {low} to {high}")
    return partial(kind.choose, chance, int(effort or kind.default_effort or default))
