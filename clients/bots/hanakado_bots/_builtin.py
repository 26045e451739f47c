"""This module has the bots that come with Hanakado.

A bot's name is a strategy, such as `search`, or a strategy with an effort, such as `search=500`.
The effort is the level for `level`, the number of simulations for `search`, and the number of
touches for `touch`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from hanakado import Game, detective, nekonoko
from hanakado_bots._memory import RememberingBot
from hanakado_bots._table import Bot, Turn, random_seed


class BadBot(ValueError):
    """A bot's name is unknown, or the bot cannot be loaded or reached, or it has changed."""


def _choose_at_random(turn: Turn, generator: Random) -> Any:
    return generator.choice(turn.view.legal_ids(turn.seat))


def _choose_greedily(turn: Turn, generator: Random) -> Any:
    moves = list(turn.view.legal_moves(turn.seat))
    generator.shuffle(moves)  # `max` takes the first of equal moves, so this breaks ties at random.
    return max(moves, key=turn.view.lead_after)


def _choose_by_search(turn: Turn, generator: Random, **effort: int) -> Any:
    """Returns the suggested move. Whatever `effort` does not set has the game's default."""
    return turn.view.suggest(turn.seat, seed=random_seed(generator), **effort).move


def _choose_at_level(turn: Turn, generator: Random, **effort: int) -> Any:
    """Plays at a level, which in Detective also says when to answer."""
    if not turn.feeling:
        return _choose_by_search(turn, generator, **effort)
    level = effort.get("level", detective.FACTS.limits["level"].default)
    return detective.decide(level, turn.feeling, turn.view.player_count, random_seed(generator))


def _choose_by_touch(turn: Turn, generator: Random, touches: int = 4) -> Any:
    """Waits until there have been `touches` touches, and then gives the likeliest answer."""
    assert turn.feeling
    if turn.feeling.touches < touches:
        return None
    return turn.view.suggest(turn.seat, seed=random_seed(generator), **turn.feeling.to_dict()).move


@dataclass(frozen=True)
class _Strategy:
    """A strategy is a way to choose a move, together with what it needs from a game.

    Attributes:
        choose: The function that takes a turn, a random generator and any effort, and gives a move.
        required_method: The method that the game's states must have.
        effort_name: The keyword by which `choose` takes an effort, or None if it takes none. The
            game must give the range of the effort under the same name in `FACTS.limits`.
    """

    choose: Callable[..., Any]
    required_method: str
    effort_name: str | None = None

    def can_play(self, game: Game) -> bool:
        if not hasattr(game.State, self.required_method):
            return False
        return self.effort_name is None or self.effort_name in game.FACTS.limits


# The weakest strategy comes first, as `builtin_names` promises.
_STRATEGIES = {
    "random": _Strategy(_choose_at_random, "legal_ids"),
    "greedy": _Strategy(_choose_greedily, "lead_after"),
    "touch": _Strategy(_choose_by_touch, "feel", effort_name="touches"),
    "level": _Strategy(_choose_at_level, "suggest", effort_name="level"),
    "search": _Strategy(_choose_by_search, "suggest", effort_name="simulations"),
}


def builtin_names(game: Game) -> list[str]:
    """Returns the names of the built-in bots that can play a game, with the weakest first.

    The list always starts with `random`, which can play every game.
    """
    return [name for name, strategy in _STRATEGIES.items() if strategy.can_play(game)]


def builtin_bot(game: Game, name: str, generator: Random) -> Bot:
    """Returns the built-in bot with this name. It takes its random choices from `generator`.

    This raises `BadBot` if the game has no such bot, or if the effort is out of range.
    """
    strategy_name, equals_sign, effort_text = name.partition("=")
    if strategy_name not in builtin_names(game):
        raise _unknown_bot(game, name)
    strategy = _STRATEGIES[strategy_name]
    effort = _read_effort(game, name, strategy, effort_text) if equals_sign else {}
    bot = partial(strategy.choose, generator=generator, **effort)
    return RememberingBot(bot) if _remembers(game, strategy_name, effort) else bot


def _remembers(game: Game, strategy_name: str, effort: dict[str, int]) -> bool:
    """Tells whether a bot is Nekonoko's search at full strength. The lower levels forget."""
    if game is not nekonoko or strategy_name not in ("search", "level"):
        return False
    highest = int(nekonoko.FACTS.limits["level"].high)
    return effort.get("level", highest) == highest


def _read_effort(game: Game, name: str, strategy: _Strategy, effort_text: str) -> dict[str, int]:
    if strategy.effort_name is None:
        raise _unknown_bot(game, name)
    limit = game.FACTS.limits[strategy.effort_name]
    is_a_number = effort_text.isdecimal() and len(effort_text) < 100  # int() refuses huge ones.
    if not (is_a_number and limit.low <= int(effort_text) <= limit.high):
        raise BadBot(f"in {name!r}, the number must be from {limit.low} to {limit.high}")
    return {strategy.effort_name: int(effort_text)}


def _unknown_bot(game: Game, name: str) -> BadBot:
    choices = ", ".join(
        f"{known}[=N]" if _STRATEGIES[known].effort_name else known for known in builtin_names(game)
    )
    return BadBot(f"{name!r} is no bot for this game: use {choices}, module:function or a URL")
