"""Plays a match: each deal once in every rotation of the seats, on many cores."""

import os
import signal
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from itertools import permutations
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection
from random import Random
from threading import Lock, Thread
from typing import Any

from hanakado import GAMES, InvalidRequest
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._guest import Guest, is_guest
from hanakado_bots._table import Bot, Forfeit, Rules, Table, win_shares

_CHUNKS_AHEAD = 8  # for each job
_SIMULATIONS_FOR_LUCK = 2000
# A worker holds this unless it is playing. If it ended in the middle of sending its results, the
# pool would wait for the rest of them for ever.
_TALKING = Lock()


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[str, ...]
    deals: int
    seed: int
    rules: Rules = None
    seconds_a_move: float = 5
    without_luck: bool = False  # reviews each game, for a share with the dice's luck taken out

    def check(self) -> None:
        """Raises BadBot or hanakado.Error, so that a mistake is reported once and up front."""
        table = Table(GAMES[self.game], len(self.bots), self.rules, self.seed)
        if self.without_luck and not hasattr(table.state, "review"):
            raise InvalidRequest(f"{table.game.FACTS.name} has no review", "/without_luck")
        for name in set(self.bots):
            if is_guest(name):
                Guest(name, self.seconds_a_move).check()
            else:
                builtin_bot(GAMES[self.game], name, Random())

    def bot(self, entrant: int, chance: Random) -> Bot:
        name = self.bots[entrant]
        if is_guest(name):
            return _guest(entrant, name, self.seconds_a_move)
        return builtin_bot(GAMES[self.game], name, chance)

    def play(self, jobs: int) -> Generator[list["Result"], None, None]:
        """Yields each deal's games, in order. The number of jobs changes no result."""
        lifeline, held = Pipe(duplex=False)
        size = max(1, min(8, self.deals // (50 * jobs)))
        pending: deque[Future[list[list[Result]]]] = deque()
        context = get_context("spawn")
        # `held` closes first, which ends the workers at once, whatever their bots are doing.
        with (
            ProcessPoolExecutor(min(jobs, self.deals), context, _end_with, (lifeline,)) as pool,
            held,
        ):
            for first in range(0, self.deals, size):
                deals = range(first, min(first + size, self.deals))
                pending.append(pool.submit(_play_deals, self, deals))
                if len(pending) > _CHUNKS_AHEAD * jobs:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()


@dataclass(frozen=True)
class Result:
    """One game. The lists are by entrant, in the order of `Match.bots`."""

    win_shares: list[float]
    totals: list[int]
    log: dict[str, Any]
    forfeiter: int | None = None
    reason: str = ""
    luck: list[float] | None = None


@cache
def _guest(entrant: int, name: str, seconds: float) -> Guest:
    """One for each entrant, kept from game to game. It ends when this process does."""
    return Guest(name, seconds)


@cache
def _circles(players: int) -> list[tuple[int, ...]]:
    """Every order in which the entrants can follow each other."""
    return [(0, *others) for others in permutations(range(1, players))]


def _play_deals(match: Match, deals: range) -> list[list[Result]]:
    _TALKING.release()
    try:
        turns = range(len(match.bots))
        return [[_play_game(match, deal, turn) for turn in turns] for deal in deals]
    finally:
        _TALKING.acquire()


def _play_game(match: Match, deal: int, rotation: int) -> Result:
    players, seed = len(match.bots), Random(f"{match.seed} {deal}").getrandbits(53)
    circle = _circles(players)[deal % len(_circles(players))]
    entrants = [circle[(seat - rotation) % players] for seat in range(players)]
    bots = [match.bot(entrant, Random(f"{seed} {rotation} {entrant}")) for entrant in entrants]
    guests = {seat: bot for seat, bot in enumerate(bots) if isinstance(bot, Guest)}
    game_id = sha256(f"{match} {deal} {rotation}".encode()).hexdigest()[:16]  # which tells no seed
    for guest in guests.values():
        guest.game_id = game_id

    table = Table(GAMES[match.game], players, match.rules, seed)
    start, outcome = table.state, _play_out(table, bots)
    for seat, guest in guests.items():
        guest.tell_end(table.state.view(seat), seat, outcome)
    luck = [0.0] * players
    if match.without_luck and not outcome["forfeit"]:  # which no dice decided
        review = start.review(table.moves, seed=seed, simulations=_SIMULATIONS_FOR_LUCK)
        luck = [player.luck for player in review.players]

    names = [match.bots[entrant] for entrant in entrants]
    meta = {"id": game_id, "names": names, "entrants": entrants, "seed": seed, **outcome}
    seats, forfeit = [entrants.index(entrant) for entrant in range(players)], outcome["forfeit"]
    return Result(
        [outcome["win_shares"][seat] for seat in seats],
        [outcome["totals"][seat] for seat in seats],
        {**table.log(), "meta": meta},
        entrants[forfeit["seat"]] if forfeit else None,
        forfeit["reason"] if forfeit else "",
        [luck[seat] for seat in seats] if match.without_luck else None,
    )


def _play_out(table: Table, bots: list[Bot]) -> dict[str, Any]:
    """Gives the outcome, by seat."""
    try:
        while not table.state.finished:
            table.ask(bots[table.seat])
        forfeit = None
    except Forfeit as reason:
        forfeit = {"seat": table.seat, "reason": str(reason)}
    score = table.state.score()
    if forfeit is None:
        shares = win_shares(score)
    else:
        shares = [0.0 if seat == table.seat else 1 / (len(bots) - 1) for seat in range(len(bots))]
    totals = [player.total for player in score.players]
    return {"win_shares": shares, "totals": totals, "forfeit": forfeit}


def _end_with(lifeline: Connection) -> None:
    def wait_and_exit() -> None:
        lifeline.poll(None)  # until the match's own process closes its end, or dies
        parent = parent_process()
        while parent and parent.is_alive() and not _TALKING.acquire(timeout=0.1):
            pass
        os._exit(0)

    _TALKING.acquire()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for that process to handle
    Thread(target=wait_and_exit, daemon=True).start()
