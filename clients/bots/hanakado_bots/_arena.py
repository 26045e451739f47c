"""The arena plays a match between bots, on as many cores as it is given.

An entrant is a bot's index in `Match.bots`. It stays the same for the whole match, while the bot's
seat changes from game to game. A deal is one seed, which fixes the first state and all the rolls.
Each deal is played once for every rotation of the seats, so that every entrant has every seat.

Pickles name this module and its classes, so they must not be moved or renamed.
"""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import Any

from hanakado_bots._bot_versions import BotVersions
from hanakado_bots._log_file import has_content
from hanakado_bots._match_checks import check_bots, check_plan, check_run
from hanakado_bots._match_game import Record, complete_game
from hanakado_bots._match_log import MatchLog
from hanakado_bots._match_plan import MatchPlan
from hanakado_bots._sequential_test import SequentialTest
from hanakado_bots._worker_pool import WorkerPool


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


@dataclass(frozen=True, repr=False)
class Match(MatchPlan):
    """A match is a series of games between the same bots. Creating one does not check or play it.

    It takes the attributes of `MatchPlan` as its arguments.
    """

    def check(self) -> None:
        """Checks that the match can be played, so that a mistake is reported before the first game.

        This raises `BadBot` for a bot that is unknown or cannot be loaded or reached. It raises
        `hanakado.Error` for any other bad attribute, and its pointer says which.
        """
        check_plan(self)
        check_bots(self)

    def play(
        self,
        jobs: int,
        *,
        log: str | PathLike[str] | None = None,
        resume: bool = False,
        overwrite: bool = False,
        stop: Callable[[], bool] = lambda: False,
    ) -> Generator[list[Result], None, None]:
        """Checks the match, plays it in `jobs` processes, and yields each deal's list of results.

        The deals come in order, and the number of jobs changes no result. The match stops at once
        when the generator is closed, or when `stop()` is true. It is asked ten times a second
        or more, and must stay true once it has been. If a bot can no longer be loaded or reached,
        or has changed, the match stops with `BadBot`, and can be resumed.

        Every finished game is written to the file `log`, which must be empty or missing unless
        `resume` or `overwrite` is true. With `resume`, the games that are already in that file are
        yielded without being played again. If the file is damaged, is in use or belongs to another
        match, this raises `hanakado.Error` and leaves the file as it is.
        """
        check_run(jobs, log, resume, overwrite, stop)
        check_plan(self, has_started=resume and log is not None and has_content(log))
        return self._run(jobs, log, resume, overwrite, stop, check_bots(self))

    def _run(
        self,
        jobs: int,
        log: str | PathLike[str] | None,
        resume: bool,
        overwrite: bool,
        stop: Callable[[], bool],
        versions: BotVersions,
    ) -> Generator[list[Result], None, None]:
        with closing(MatchLog(self, log, versions)) as match_log:
            if resume:
                match_log.read(stop)
            elif not overwrite:
                match_log.check_empty()
            if not stop():
                match_log.start()
                yield from self._play_deals(jobs, match_log, stop)

    def _play_deals(
        self, jobs: int, match_log: MatchLog, stop: Callable[[], bool]
    ) -> Generator[list[Result], None, None]:
        games = self.deals * len(self.bots)
        pool = WorkerPool(partial(complete_game, self), min(jobs, games))
        test = SequentialTest()
        deal: list[Result] = []
        try:
            for record in pool.map(match_log.records_or_numbers(games), stop):
                match_log.write(record)
                deal.append(_result_of(record, self.without_luck))
                if len(deal) < len(self.bots):
                    continue
                if self.until_sure:
                    test.add(share_without_luck(deal, entrant=0))
                yield deal
                if test.better is not None:
                    break
                deal = []
        finally:
            finished_early = pool.close()
            # A verdict ends the match, so games that were played ahead of it do not belong to it.
            if test.better is None:
                match_log.write_out_of_order(finished_early)


def share_without_luck(deal: list[Result], entrant: int) -> float:
    """Returns an entrant's mean win share over a deal, less its luck if that was measured."""
    share = sum(result.win_shares[entrant] for result in deal)
    luck = sum(result.luck[entrant] for result in deal if result.luck)
    return (share - luck) / len(deal)


def _result_of(record: Record, with_luck: bool) -> Result:
    """Converts a record, which lists its numbers by seat, into a result, which goes by entrant."""
    meta = record["meta"]
    entrants, forfeit = meta["entrants"], meta["forfeit"]
    seats = [entrants.index(entrant) for entrant in range(len(entrants))]
    return Result(
        win_shares=[meta["win_shares"][seat] for seat in seats],
        totals=[meta["totals"][seat] for seat in seats],
        log=record,
        forfeiter=entrants[forfeit["seat"]] if forfeit else None,
        reason=forfeit["reason"] if forfeit else "",
        luck=[meta["luck"][seat] for seat in seats] if with_luck else None,
    )
