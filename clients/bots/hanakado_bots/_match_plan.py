"""This module says what a match is to be, for the code that plays its games and keeps its log."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from hanakado import GAMES
from hanakado_bots._bot_process import BotProcess, is_user_bot
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._table import Bot, Rules


@dataclass(frozen=True)
class MatchPlan:
    """A plan says who plays what, and for how long. Pickles hold the names of its attributes.

    Attributes:
        game: The game's id, which is a key of `hanakado.GAMES`.
        bots: One name for each seat: a built-in bot, `module:function` or a URL.
        deals: The number of deals. Each is played as many times as there are bots.
        seed: The seed that fixes the deals, the rolls and the choices of the built-in bots.
        rules: The rule options, or None for the game's defaults.
        seconds_a_move: How long a user's bot may take for one move before it forfeits.
        without_luck: Whether the luck of the rolls is measured, so that the standings can also
            give the win shares with that luck taken out. Only Nekonoko has rolls.
        until_sure: Whether the match ends as soon as one of its two bots is shown to be better.
            `deals` is then the most that are played.
    """

    game: str
    bots: tuple[str, ...]
    deals: int
    seed: int
    rules: Rules = None
    seconds_a_move: float = 5
    without_luck: bool = False
    # The games' ids are hashed from the repr, and must match those in a stored log.
    until_sure: bool = field(default=False, repr=False)

    def bot(self, entrant: int, chance: Random) -> Bot:
        """Returns the bot named by `bots[entrant]`, as a function that `Table.ask` accepts.

        A built-in bot takes its random choices from `chance`. A user's bot runs in a process of its
        own, which starts at its first move and lasts until the calling process ends.
        """
        name = self.bots[entrant]
        if is_user_bot(name):
            return _cached_bot_process(entrant, name, self.seconds_a_move)
        return builtin_bot(GAMES[self.game], name, chance)


@cache
def _cached_bot_process(entrant: int, name: str, seconds_a_move: float) -> BotProcess:
    """Returns the process of a user's bot, which is kept from game to game to save loading it.

    `entrant` is only part of the cache's key. Two entrants with the same name get two processes.
    """
    return BotProcess(name, seconds_a_move)
