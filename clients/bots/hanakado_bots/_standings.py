"""The standings add up the results of a match into win shares with confidence intervals.

Users can pickle their standings, so the names of the classes and attributes here must not change.
"""

from collections import Counter
from dataclasses import replace
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any

from hanakado_bots._arena import Match, Result, share_without_luck
from hanakado_bots._sequential_test import SequentialTest, lowest_likely_share

# 95% of a normal distribution lies within this many standard deviations of its mean.
_Z_95 = NormalDist().inv_cdf(0.975)
# This is added to the squared deviations of shares without luck. It is as much as one deal adds in
# which a bot throws away a game that it should win four times in ten.
_UNSEEN_BLUNDER = 0.2**2


class Mean:
    """Keeps the running mean of a bot's win share, and its 95% confidence interval.

    Each sample is the share over a whole deal. Deals are independent of each other, but the games
    of one deal are not, because they have the same first state and the same rolls.
    """

    def __init__(self) -> None:
        self._count = 0
        self._sum = 0.0
        self._squares = 0.0  # This is the sum of the squares of the samples.

    def add(self, share: float) -> None:
        """Adds the bot's win share over one deal."""
        self._count += 1
        self._sum += share
        self._squares += share * share

    @property
    def value(self) -> float:
        """The mean win share, from 0 to 1."""
        # With luck taken out, the mean of a few deals can fall outside that range.
        return min(max(self._sum / self._count, 0.0), 1.0)

    @property
    def interval(self) -> list[float]:
        """The two ends of the 95% confidence interval, from the variance between deals.

        As the Agresti-Coull interval does for coin tosses, it first adds about two deals that were
        wholly won and two that were wholly lost. Without them, it would be too narrow when there
        are few deals, and when the mean is near 0 or 1.
        """
        added_deals = _Z_95**2
        added_wins = added_deals / 2
        count = self._count + added_deals
        degrees_of_freedom = count - 1

        centre = (self._sum + added_wins) / count
        mean_square = (self._squares + added_wins) / count
        standard_error = sqrt((mean_square - centre**2) / degrees_of_freedom)
        margin = _student_t_95(degrees_of_freedom) * standard_error

        # The added deals pull the centre towards 0.5, but the interval must still contain the mean.
        low = min(centre - margin, self.value)
        high = max(centre + margin, self.value)
        return [max(0.0, low), min(1.0, high)]

    def to_dict(self) -> dict[str, Any]:
        """Returns the mean as `win_share`, with its `interval`. Without deals, it is None."""
        if not self._count:
            return {"win_share": None, "interval": [0.0, 1.0]}
        return {"win_share": self.value, "interval": self.interval}


class MeanWithoutLuck(Mean):
    """Keeps the mean of shares with the luck taken out, which vary far less."""

    @property
    def interval(self) -> list[float]:
        """The two ends of Student's 95% confidence interval, widened a little for few deals.

        Most of the variance that is left comes from rare blunders, and a short match may have seen
        none. So one is added. Adding whole wins and losses would swamp the variance.
        """
        if self._count < 2:
            return [0.0, 1.0]
        degrees_of_freedom = self._count - 1
        squared_deviations = self._squares - self._sum**2 / self._count + _UNSEEN_BLUNDER
        standard_error = sqrt(squared_deviations / degrees_of_freedom / self._count)
        margin = _student_t_95(degrees_of_freedom) * standard_error
        return [max(0.0, self.value - margin), min(1.0, self.value + margin)]


class MeanAtAnyStop(Mean):
    """Keeps the mean of a match that stops when it has seen enough.

    Such a match tends to stop when the leader has done unusually well, and an ordinary interval
    would then miss the true share too often.
    """

    def __init__(self) -> None:
        super().__init__()
        self._shares: Counter[float] = Counter()

    def add(self, share: float) -> None:
        """Adds the bot's win share over one deal."""
        super().add(share)
        self._shares[share] += 1

    @property
    def interval(self) -> list[float]:
        """The two ends of an interval that, in 95% of matches, holds after every single deal."""
        of_rival = Counter({1 - share: deals for share, deals in self._shares.items()})
        return [lowest_likely_share(self._shares), 1 - lowest_likely_share(of_rival)]


def _student_t_95(degrees_of_freedom: float) -> float:
    """Returns the value that replaces `_Z_95` in Student's t-distribution, to first order."""
    return _Z_95 * (1 + (_Z_95**2 + 1) / (4 * degrees_of_freedom))


class _SeatTally:
    """Adds up the win shares by seat, and counts the shared wins."""

    def __init__(self, players: int) -> None:
        self._deals = 0
        self._finished = 0  # This counts the games that nobody forfeited.
        self._shared_wins = 0
        self._shares = [[0.0] * players for _ in range(players)]  # By entrant, and then by seat.

    def add(self, deal: list[Result]) -> None:
        self._deals += 1
        for result in deal:
            for seat, entrant in enumerate(result.log["meta"]["entrants"]):
                self._shares[entrant][seat] += result.win_shares[entrant]
            if result.forfeiter is None:
                self._finished += 1
                self._shared_wins += sum(share > 0 for share in result.win_shares) > 1

    def to_dict(self) -> dict[str, Any]:
        # In each deal, each entrant has each seat once.
        by_entrant = [[share / self._deals for share in shares] for shares in self._shares]
        return {
            "win_shares": [fmean(shares) for shares in zip(*by_entrant, strict=True)],
            "bots": by_entrant,
            "shared_wins": self._shared_wins / self._finished if self._finished else None,
        }


class Standings:
    """The standings of a match hold each bot's win share, mean total and forfeits so far."""

    # Standings that an earlier release pickled may lack these.
    _seats: _SeatTally | None = None
    _outcomes: list[Counter[str]] | None = None

    def __init__(self, match: Match) -> None:
        """Starts empty standings for a match."""
        self._match = replace(match, bots=match.names)  # A pickle must hold no password.
        self._games = 0
        self._finished = 0  # This counts the games that nobody forfeited.
        # These lists have one item for each entrant.
        self._shares = [MeanAtAnyStop() if match.until_sure else Mean() for _ in match.bots]
        self._without_luck = [
            MeanAtAnyStop() if match.until_sure else MeanWithoutLuck() for _ in match.bots
        ]
        self._outcomes = [Counter() for _ in match.bots]
        self._points = [0 for _ in match.bots]
        self._forfeits: list[list[dict[str, Any]]] = [[] for _ in match.bots]
        self._seats = _SeatTally(len(match.bots))
        self._test = SequentialTest()

    def add(self, deal: list[Result]) -> None:
        """Adds the results of one deal's games, as `Match.play` yields them."""
        for entrant in range(len(self._match.bots)):
            share = sum(result.win_shares[entrant] for result in deal) / len(deal)
            self._shares[entrant].add(share)
            self._without_luck[entrant].add(share_without_luck(deal, entrant))
        for result in deal:
            self._count_game(result)
        if self._seats:
            self._seats.add(deal)
        if self._match.until_sure:
            self._test.add(share_without_luck(deal, entrant=0))

    def to_dict(self) -> dict[str, Any]:
        """Returns the report that `hanakado arena --json` prints.

        It has the `game`, the number of `games`, the `seed` and the `bots`. Each bot has its
        `name`, its `win_share` with a 95% `interval`, its `forfeits`, and its `mean_total` over the
        games that nobody forfeited, which is None if there were none. Its `wins`, `shared_wins` and
        `losses` count all games. Before the first deal, `win_share` is None.

        `by_seat` has each seat's `win_shares`, such a list for each of the `bots`, and
        `shared_wins` as a fraction of the games that nobody forfeited. It is None before the first
        deal. Figures that the standings in an old pickle never counted are None too.

        If the match is `without_luck`, each bot has a second win share and interval under that
        name. If it is `until_sure`, `better` is the index of the bot that is shown to be better, or
        None.
        """
        match = self._match
        bots = [self._bot_report(entrant) for entrant in range(len(match.bots))]
        report = {"game": match.game, "games": self._games, "seed": match.seed, "bots": bots}
        if match.until_sure:
            report["better"] = self._test.better
        report["by_seat"] = self._seats.to_dict() if self._seats and self._games else None
        return report

    def _count_game(self, result: Result) -> None:
        self._games += 1
        for outcomes, share in zip(self._outcomes or [], result.win_shares, strict=False):
            outcomes["wins" if share == 1 else "shared_wins" if share else "losses"] += 1
        if result.forfeiter is not None:
            self._forfeits[result.forfeiter].append({"game": self._games, "reason": result.reason})
            return
        self._finished += 1
        for entrant, total in enumerate(result.totals):
            self._points[entrant] += total

    def _bot_report(self, entrant: int) -> dict[str, Any]:
        report = {
            "name": self._match.names[entrant],
            **self._shares[entrant].to_dict(),
            "mean_total": self._points[entrant] / self._finished if self._finished else None,
            "forfeits": self._forfeits[entrant],
        }
        for outcome in ("wins", "shared_wins", "losses"):
            report[outcome] = self._outcomes[entrant][outcome] if self._outcomes else None
        if self._match.without_luck:
            report["without_luck"] = self._without_luck[entrant].to_dict()
        return report
