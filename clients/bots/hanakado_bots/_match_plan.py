"""Says what a match is to be, for the code that plays its games and keeps its log."""

from dataclasses import dataclass, fields
from functools import cache
from random import Random

from hanakado import GAMES
from hanakado_bots._bot_names import is_user_bot, shown_name
from hanakado_bots._bot_process import BotProcess
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._table import Bot, Rules


@dataclass(frozen=True, repr=False)
class MatchPlan:
    """A plan says who plays what, and for how long. Pickles hold the names of its attributes.

    Attributes:
        game: The game's id, which is a key of `hanakado.GAMES`. A short name is turned into it.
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
    until_sure: bool = False

    def __post_init__(self) -> None:
        for game in GAMES.values():
            if self.game == game.FACTS.short_name:
                object.__setattr__(self, "game", game.FACTS.id)

    def __repr__(self) -> str:
        # The games' ids are hashed from the repr, and must match those in a stored log.
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        del values["until_sure"]
        values["bots"] = list(self.names) if isinstance(self.bots, list) else self.names
        arguments = ", ".join(f"{name}={value!r}" for name, value in values.items())
        return f"{type(self).__qualname__}({arguments})"

    @property
    def names(self) -> tuple[str, ...]:
        """The bots' names as they may be shown, which is without any password."""
        return tuple(shown_name(str(name)) for name in self.bots)

    @property
    def full_rules(self) -> Rules:
        """The rules with every default that decides whether another option is used.

        `new` refuses an option that nothing uses, but a log from release 1 may have one.
        """
        if not isinstance(self.rules, dict):
            return self.rules
        options = GAMES[self.game].FACTS.options
        settings = {idle.setting for option in options.values() for idle in option.idle}
        players = len(self.bots)
        defaults = {name: options[name].default_for(players) for name in settings & options.keys()}
        return defaults | self.rules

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
