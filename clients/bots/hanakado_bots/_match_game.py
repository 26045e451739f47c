"""Sets up and plays one game of a match.

A match's games are numbered from 1. A game's record is a request body for `replay`, with the
seating and the outcome in its `meta`. It is also the game's line in the match's log.
"""

from dataclasses import dataclass
from hashlib import sha256
from math import factorial
from random import Random
from typing import Any, NamedTuple

from hanakado import GAMES, State
from hanakado_bots._bot_names import is_user_bot
from hanakado_bots._bot_process import BotProcess
from hanakado_bots._builtin import builtin_version
from hanakado_bots._luck import luck_of_game
from hanakado_bots._match_plan import MatchPlan
from hanakado_bots._table import Bot, Forfeit, Table, random_seed, win_shares

Record = dict[str, Any]


class Setup(NamedTuple):
    """A set-up is what the match decides about a game before it is played."""

    deal: int
    rotation: int
    seed: int
    entrants: list[int]  # This list and `names` have an item for each seat.
    names: list[str]


@dataclass(frozen=True)
class Outcome:
    """An outcome says how a game ended, by seat. URL bots get exactly these fields."""

    win_shares: list[float]
    totals: list[int]
    forfeit: dict[str, Any] | None  # A forfeit has a `seat` and a `reason`.


def set_up(match: MatchPlan, number: int) -> Setup:
    """Returns the set-up of a match's game. It does not depend on the length of the match."""
    players = len(match.bots)
    deal, rotation = divmod(number - 1, players)
    seed = random_seed(Random(f"{match.seed} {deal}"))
    entrants = _entrants_by_seat(players, deal, rotation)
    names = match.names
    return Setup(deal, rotation, seed, entrants, [names[entrant] for entrant in entrants])


def outcome_of(last_state: State, forfeit: dict[str, Any] | None) -> Outcome:
    """Returns the outcome of a game. After a forfeit, the other seats share the win evenly."""
    score = last_state.score()
    totals = [player.total for player in score.players]
    if forfeit is None:
        return Outcome(win_shares(score), totals, None)
    seats = range(len(totals))
    shares = [0.0 if seat == forfeit["seat"] else 1 / (len(seats) - 1) for seat in seats]
    return Outcome(shares, totals, forfeit)


def complete_game(match: MatchPlan, game: int | Record) -> Record:
    """Returns a game's record, with its luck if the match asks for that. A worker runs this.

    `game` is the number of a game to play, or the record of one that an earlier run has played.
    """
    record = _play_game(match, game) if isinstance(game, int) else game
    meta = record["meta"]
    if match.without_luck and "luck" not in meta:
        players, rules = len(match.bots), match.full_rules
        meta["luck"] = luck_of_game(players, rules, meta["seed"], record["moves"])
    return record


def _play_game(match: MatchPlan, number: int) -> Record:
    deal, rotation, seed, entrants, names = set_up(match, number)
    # Bots are told the id, so it is a hash that does not reveal the seed.
    game_id = sha256(f"{match} {deal} {rotation}".encode()).hexdigest()[:16]
    bots = [match.bot(entrant, Random(f"{seed} {rotation} {entrant}")) for entrant in entrants]
    game = GAMES[match.game]
    table = Table(game, len(bots), match.full_rules, seed)
    outcome = _host_game(table, bots, game_id)
    meta = {
        "id": game_id,
        "names": names,
        "entrants": entrants,
        "seed": seed,
        **vars(outcome),
        "number": number,
        "match_seed": int(match.seed),  # JSON does not take NumPy's integers.
        "versions": [None if is_user_bot(name) else builtin_version(game, name) for name in names],
    }
    if match.until_sure:
        meta["until_sure"] = True
    if any(isinstance(bot, BotProcess) for bot in bots):
        meta["seconds_a_move"] = float(match.seconds_a_move)
        meta["files"] = [bot.files if isinstance(bot, BotProcess) else {} for bot in bots]
    return {**table.log(), "meta": meta}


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


def _host_game(table: Table, bots: list[Bot], game_id: str) -> Outcome:
    """Plays a game, and tells the users' bots when it starts and how it ends."""
    user_bots = {seat: bot for seat, bot in enumerate(bots) if isinstance(bot, BotProcess)}
    for bot in user_bots.values():
        bot.start_game(game_id)
    outcome = _play_to_end(table, bots)
    for seat, bot in user_bots.items():
        bot.end_game(seat, table.state.view(seat), vars(outcome))
    return outcome


def _play_to_end(table: Table, bots: list[Bot]) -> Outcome:
    """Asks the bots for moves until the game is finished or one of them forfeits."""
    try:
        while not table.state.finished:
            table.ask(bots[table.seat])
    except Forfeit as error:
        return outcome_of(table.state, {"seat": table.seat, "reason": str(error)})
    return outcome_of(table.state, None)
