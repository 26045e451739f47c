"""Plays a match: each deal once in every rotation of the seats, on many cores."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context, parent_process
from random import Random
from threading import Thread
from typing import Any

from hanakado import GAMES
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._guest import Guest, is_guest
from hanakado_bots._table import Bot, Forfeit, Rules, Table, win_shares


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[str, ...]
    deals: int
    seed: int
    rules: Rules = None
    seconds_a_move: float = 5

    def check(self) -> None:
        """Raises BadBot or hanakado.Error, so that a mistake is reported once and up front."""
        Table(GAMES[self.game], len(self.bots), self.rules, self.seed)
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

    def play(self, jobs: int) -> Iterator[list["Result"]]:
        """Yields each deal's games, in order. The number of jobs changes no result."""
        pool = ProcessPoolExecutor(min(jobs, self.deals), get_context("spawn"), _end_with_parent)
        try:
            chunk = max(1, min(8, self.deals // (50 * jobs)))
            yield from pool.map(partial(_play_deal, self), range(self.deals), chunksize=chunk)
        finally:
            pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Result:
    """One game. The lists are by entrant, in the order of `Match.bots`."""

    win_shares: list[float]
    totals: list[int]
    log: dict[str, Any]
    forfeiter: int | None = None
    reason: str = ""


@cache
def _guest(entrant: int, name: str, seconds: float) -> Guest:
    """One for each entrant, kept from game to game. It ends when this process does."""
    return Guest(name, seconds)


def _play_game(match: Match, seed: int, rotation: int) -> Result:
    players = len(match.bots)
    table = Table(GAMES[match.game], players, match.rules, seed)
    seats = [(entrant + rotation) % players for entrant in range(players)]
    bots = {
        seat: match.bot(entrant, Random(f"{seed} {rotation} {entrant}"))
        for entrant, seat in enumerate(seats)
    }
    forfeiter, reason = None, ""
    try:
        while not table.state.finished:
            table.ask(bots[table.seat])
    except Forfeit as forfeit:
        forfeiter, reason = seats.index(table.seat), str(forfeit)
    score = table.state.score()
    if forfeiter is None:
        shares = win_shares(score)
    else:
        shares = [0.0 if seat == table.seat else 1 / (players - 1) for seat in range(players)]
    totals = [score.players[seat].total for seat in seats]
    return Result([shares[seat] for seat in seats], totals, table.log(), forfeiter, reason)


def _play_deal(match: Match, deal: int) -> list[Result]:
    seed = Random(f"{match.seed} {deal}").getrandbits(53)
    return [_play_game(match, seed, rotation) for rotation in range(len(match.bots))]


def _end_with_parent() -> None:
    def wait_and_exit() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, without a traceback
    Thread(target=wait_and_exit, daemon=True).start()
