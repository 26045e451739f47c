"""The arena plays a match between bots, on as many cores as it is given.

An entrant is a bot's index in `Match.bots`. It stays the same for the whole match, while the bot's
seat changes from game to game. A deal is one seed, which fixes the first state and all the rolls.
Each deal is played once for every rotation of the seats, so that every entrant has every seat.
The number of jobs is the number of worker processes, and a task is a few deals for one worker.
"""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from math import factorial
from random import Random
from typing import Any

from hanakado import GAMES, InvalidRequest
from hanakado_bots._bot_process import BotProcess, is_user_bot
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._table import Bot, Forfeit, Rules, Table, random_seed, win_shares
from hanakado_bots._worker_pool import safe_to_exit, worker_pool

# A worker is given several deals in one task, to save messages between the processes. A short match
# gets smaller tasks, so that the work is still spread evenly.
_MAX_DEALS_PER_TASK = 8
_MIN_TASKS_PER_JOB = 50
# Only this many tasks are queued ahead, so that a long match needs little memory.
_QUEUED_TASKS_PER_JOB = 8
_REVIEW_SIMULATIONS = 2000


@dataclass(frozen=True)
class Result:
    """A result says how one game ended. Its lists follow `Match.bots`, and not the seats.

    Attributes:
        win_shares: Each bot's share of the win.
        totals: Each bot's total score when the game ended or was forfeited.
        log: The game as a request body for `replay`, with the seating and the outcome in `meta`.
        forfeiter: The index of the bot that forfeited, or None if the game was played to its end.
        reason: Why that bot forfeited, or an empty string.
        luck: The win share that the rolls gave each bot, or None unless `without_luck` is set.
    """

    win_shares: list[float]
    totals: list[int]
    log: dict[str, Any]
    forfeiter: int | None = None
    reason: str = ""
    luck: list[float] | None = None


@dataclass(frozen=True)
class Match:
    """A match is a series of games between the same bots. Creating one does not check or play it.

    Attributes:
        game: The game's id, which is a key of `hanakado.GAMES`.
        bots: One name for each seat: a built-in bot, `module:function` or a URL.
        deals: The number of deals. Each is played as many times as there are bots.
        seed: The seed that fixes the deals, the rolls and the choices of the built-in bots.
        rules: The rule options, or None for the game's defaults.
        seconds_a_move: How long a user's bot may take for one move before it forfeits.
        without_luck: Whether each game is reviewed, so that the standings can also give the win
            shares with the luck of the rolls taken out.
    """

    game: str
    bots: tuple[str, ...]
    deals: int
    seed: int
    rules: Rules = None
    seconds_a_move: float = 5
    without_luck: bool = False

    def check(self) -> None:
        """Checks that the match can be played, so that a mistake is reported before the first game.

        This raises `BadBot` for a bot that is unknown or cannot be loaded or reached. It raises
        `hanakado.Error` for a bad number of players, rule option or seed, and for `without_luck` in
        a game that has no review.
        """
        game = GAMES[self.game]
        state = game.new(len(self.bots), rules=self.rules, seed=self.seed)
        if self.without_luck and not hasattr(state, "review"):
            raise InvalidRequest(f"{game.FACTS.name} has no review", "/without_luck")
        for name in set(self.bots):
            if is_user_bot(name):
                BotProcess(name, self.seconds_a_move).check()
            else:
                builtin_bot(game, name, Random())

    def bot(self, entrant: int, chance: Random) -> Bot:
        """Returns the bot named by `bots[entrant]`, as a function that `Table.ask` accepts.

        A built-in bot takes its random choices from `chance`. A user's bot runs in a process of its
        own, which starts at its first move and lasts until the calling process ends.
        """
        name = self.bots[entrant]
        if is_user_bot(name):
            return _cached_bot_process(entrant, name, self.seconds_a_move)
        return builtin_bot(GAMES[self.game], name, chance)

    def play(self, jobs: int) -> Generator[list[Result], None, None]:
        """Plays the match in `jobs` processes, and yields a list of results for each deal.

        The deals come in order, and the number of jobs changes no result. Closing the generator
        stops the match at once.
        """
        deals_per_task = self.deals // (_MIN_TASKS_PER_JOB * jobs)
        deals_per_task = max(1, min(deals_per_task, _MAX_DEALS_PER_TASK))
        tasks: deque[Future[list[list[Result]]]] = deque()
        with worker_pool(min(jobs, self.deals)) as pool:
            for first_deal in range(0, self.deals, deals_per_task):
                deals = range(first_deal, min(first_deal + deals_per_task, self.deals))
                tasks.append(pool.submit(_play_deals, self, deals))
                if len(tasks) > _QUEUED_TASKS_PER_JOB * jobs:
                    yield from tasks.popleft().result()
            while tasks:
                yield from tasks.popleft().result()


@dataclass(frozen=True)
class _Outcome:
    """An outcome says how a game ended, by seat. The log and URL bots get exactly these fields."""

    win_shares: list[float]
    totals: list[int]
    forfeit: dict[str, Any] | None  # A forfeit has a `seat` and a `reason`.


@cache
def _cached_bot_process(entrant: int, name: str, seconds_a_move: float) -> BotProcess:
    """Returns the process of a user's bot, which is kept from game to game to save loading it.

    `entrant` is only part of the cache's key. Two entrants with the same name get two processes.
    """
    return BotProcess(name, seconds_a_move)


def _play_deals(match: Match, deals: range) -> list[list[Result]]:
    """Plays every rotation of some deals. This is the task that a worker runs."""
    rotations = range(len(match.bots))
    with safe_to_exit():
        return [[_play_game(match, deal, rotation) for rotation in rotations] for deal in deals]


def _play_game(match: Match, deal: int, rotation: int) -> Result:
    seed = random_seed(Random(f"{match.seed} {deal}"))
    # Bots are told the id, so it is a hash that does not reveal the seed.
    game_id = sha256(f"{match} {deal} {rotation}".encode()).hexdigest()[:16]
    entrants = _entrants_by_seat(len(match.bots), deal, rotation)
    bots = [match.bot(entrant, Random(f"{seed} {rotation} {entrant}")) for entrant in entrants]

    table = Table(GAMES[match.game], len(bots), match.rules, seed)
    first_state = table.state
    outcome = _host_game(table, bots, game_id)
    luck = _luck_by_seat(first_state, table, outcome, seed) if match.without_luck else None

    names = [match.bots[entrant] for entrant in entrants]
    meta = {"id": game_id, "names": names, "entrants": entrants, "seed": seed, **asdict(outcome)}
    return _result_by_entrant(entrants, outcome, luck, log={**table.log(), "meta": meta})


def _entrants_by_seat(players: int, deal: int, rotation: int) -> list[int]:
    """Returns the entrant in each seat for one game.

    A bot's result can depend on who moves just before it. So the deals use every order in which
    the others can follow entrant 0, and each rotation of a deal shifts that order by one seat.
    """
    order = [0, *_nth_permutation(list(range(1, players)), deal)]
    return [order[(seat - rotation) % players] for seat in range(players)]


def _nth_permutation(items: list[int], n: int) -> list[int]:
    """Returns item `n` of `itertools.permutations(items)`, starting again after the last one.

    The permutations are not listed, because a game for a dozen players has millions of them.
    """
    remaining = list(items)
    n %= factorial(len(items))
    permutation = []
    while remaining:
        index, n = divmod(n, factorial(len(remaining) - 1))
        permutation.append(remaining.pop(index))
    return permutation


def _host_game(table: Table, bots: list[Bot], game_id: str) -> _Outcome:
    """Plays a game, and tells the users' bots when it starts and how it ends."""
    user_bots = {seat: bot for seat, bot in enumerate(bots) if isinstance(bot, BotProcess)}
    for bot in user_bots.values():
        bot.start_game(game_id)
    outcome = _play_to_end(table, bots)
    for seat, bot in user_bots.items():
        bot.end_game(seat, table.state.view(seat), asdict(outcome))
    return outcome


def _play_to_end(table: Table, bots: list[Bot]) -> _Outcome:
    """Asks the bots for moves until the game is finished or one of them forfeits."""
    forfeit = None
    try:
        while not table.state.finished:
            table.ask(bots[table.seat])
    except Forfeit as error:
        forfeit = {"seat": table.seat, "reason": str(error)}

    score = table.state.score()
    shares = _win_shares_after_forfeit(len(bots), table.seat) if forfeit else win_shares(score)
    return _Outcome(shares, [player.total for player in score.players], forfeit)


def _win_shares_after_forfeit(players: int, forfeiting_seat: int) -> list[float]:
    """Splits the win evenly among the other seats, if there are any."""
    return [0.0 if seat == forfeiting_seat else 1 / (players - 1) for seat in range(players)]


def _luck_by_seat(first_state: Any, table: Table, outcome: _Outcome, seed: int) -> list[float]:
    """Reviews a game, and returns the win share that the rolls gave each seat or took from it."""
    if outcome.forfeit:
        return [0.0] * len(outcome.win_shares)  # The rolls did not decide this game.
    review = first_state.review(table.moves, seed=seed, simulations=_REVIEW_SIMULATIONS)
    return [player.luck for player in review.players]


def _result_by_entrant(
    entrants: list[int], outcome: _Outcome, luck: list[float] | None, log: dict[str, Any]
) -> Result:
    """Converts numbers that are listed by seat into a result, which lists them by entrant."""
    seats = [entrants.index(entrant) for entrant in range(len(entrants))]
    forfeit = outcome.forfeit
    return Result(
        win_shares=[outcome.win_shares[seat] for seat in seats],
        totals=[outcome.totals[seat] for seat in seats],
        log=log,
        forfeiter=entrants[forfeit["seat"]] if forfeit else None,
        reason=forfeit["reason"] if forfeit else "",
        luck=None if luck is None else [luck[seat] for seat in seats],
    )
