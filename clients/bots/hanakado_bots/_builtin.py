"""The bots that come with Hanakado.

A bot's name is a strategy, such as `search`, or a strategy with an effort, such as `search=500`.
The effort is the level for `level`, the number of simulations for `search`, and the number of
touches for `touch`.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from hanakado import LEVELS, Game, nekonoko
from hanakado_bots._memory import RememberingBot
from hanakado_bots._table import Bot, Choice, Turn, random_seed


class BadBot(ValueError):
    """A bot's name is unknown, or the bot cannot be loaded or reached, or it has changed."""


def _choose_at_random(turn: Turn, generator: Random) -> Choice:
    return generator.choice(turn.view.legal_ids(turn.seat))


def _choose_greedily(turn: Turn, generator: Random) -> Choice:
    lead_after = turn.view.OFFERS.lead_after
    assert lead_after
    moves = list(turn.view.legal_moves(turn.seat))
    generator.shuffle(moves)  # `max` takes the first of equal moves, so this breaks ties at random.
    return max(moves, key=partial(lead_after, turn.view))


def _choose_by_touch(turn: Turn, generator: Random, touches: int = 4) -> Choice:
    """Waits until there have been `touches` touches, and then gives the likeliest answer."""
    seat, view, feeling = turn
    touch = view.OFFERS.touch
    assert touch
    assert feeling
    if feeling.touches < min(touches, touch.most):
        return None
    seed = random_seed(generator)
    return touch.suggest(view, seat, seed=seed, readings=feeling.readings, sigma=feeling.sigma).move


def _choose_at_level(turn: Turn, generator: Random, level: int = LEVELS[-1]) -> Choice:
    seat, view, feeling = turn
    return view.OFFERS.decide(view, seat, feeling, level=level, seed=random_seed(generator))


def _choose_by_search(turn: Turn, generator: Random, **effort: int) -> Choice:
    """Returns the best move. Unless `effort` has `simulations`, the game's default holds."""
    search = turn.view.OFFERS.search
    assert search
    return search.suggest(turn.view, turn.seat, seed=random_seed(generator), **effort).move


class _Effort(NamedTuple):
    """The keyword by which a strategy takes an effort, and its range with both ends included."""

    keyword: str
    low: int
    high: int


class _Strategy(NamedTuple):
    """A way to choose a move. `choose` takes a turn, a random generator and any effort.

    Raise `version` when the same turn and generator may give another move.
    """

    choose: Callable[..., Choice]
    effort: _Effort | None = None
    version: int = 1


def _strategies(game: Game) -> dict[str, _Strategy]:
    """Returns the strategies for which a game offers what they need, with the weakest first."""
    offers = game.State.OFFERS
    strategies = {"random": _Strategy(_choose_at_random)}
    if offers.lead_after:
        strategies["greedy"] = _Strategy(_choose_greedily)
    if offers.touch:
        strategies["touch"] = _Strategy(_choose_by_touch, _Effort("touches", 1, offers.touch.most))
    levels = _Effort("level", LEVELS[0], LEVELS[-1])
    strategies["level"] = _Strategy(_choose_at_level, levels, offers.version)
    if offers.search:
        low, high, _ = offers.search.simulations
        simulations = _Effort("simulations", low, high)
        strategies["search"] = _Strategy(_choose_by_search, simulations, offers.version)
    return strategies


def builtin_names(game: Game) -> list[str]:
    """Returns the names of the built-in bots that can play a game, with the weakest first.

    Every game has `random`, which comes first, and `level`.
    """
    return list(_strategies(game))


def builtin_version(game: Game, name: str) -> int:
    """Returns the version of the play of a built-in bot, whose name has been checked."""
    return _strategies(game)[name.partition("=")[0]].version


def builtin_bot(game: Game, name: str, generator: Random) -> Bot:
    """Returns the built-in bot with this name. It takes its random choices from `generator`.

    This raises `BadBot` if the game has no such bot, or if the effort is out of range.
    """
    strategy_name, equals_sign, effort_text = name.partition("=")
    strategy = _strategies(game).get(strategy_name)
    if strategy is None:
        raise _unknown_bot(game, name)
    effort = _read_effort(game, name, strategy, effort_text) if equals_sign else {}
    bot = partial(strategy.choose, generator=generator, **effort)
    return RememberingBot(bot) if _remembers(game, strategy_name, effort) else bot


def _remembers(game: Game, strategy_name: str, effort: dict[str, int]) -> bool:
    """Tells whether a bot is Nekonoko's search at full strength. The lower levels forget."""
    if game is not nekonoko or strategy_name not in ("search", "level"):
        return False
    return effort.get("level", LEVELS[-1]) == LEVELS[-1]


def _read_effort(game: Game, name: str, strategy: _Strategy, effort_text: str) -> dict[str, int]:
    if strategy.effort is None:
        raise _unknown_bot(game, name)
    keyword, low, high = strategy.effort
    is_a_number = effort_text.isdecimal() and len(effort_text) < 100  # int() refuses huge ones.
    if not (is_a_number and low <= int(effort_text) <= high):
        raise BadBot(f"in {name!r}, the number must be from {low} to {high}")
    return {keyword: int(effort_text)}


def _unknown_bot(game: Game, name: str) -> BadBot:
    choices = ", ".join(
        f"{known}[=N]" if strategy.effort else known
        for known, strategy in _strategies(game).items()
    )
    return BadBot(f"{name!r} is no bot for this game: use {choices}, module:function or a URL")
