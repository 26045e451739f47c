"""Win shares and how sure they are."""

from math import sqrt
from operator import add
from statistics import NormalDist
from typing import Any

from hanakado_bots._arena import Match, Result

_Z = NormalDist().inv_cdf(0.975)


class Mean:
    """Of a share over deals. Deals are independent, and the games within one are not."""

    def __init__(self) -> None:
        self._count, self._sum, self._squares = 0, 0.0, 0.0

    def add(self, share: float) -> None:
        self._count += 1
        self._sum += share
        self._squares += share * share

    @property
    def value(self) -> float:
        return min(max(self._sum / self._count, 0.0), 1.0)  # a few games less their luck may stray

    @property
    def interval(self) -> list[float]:
        """95%, from the spread between deals.

        As Agresti and Coull do for coin tosses, it first adds about two deals that were wholly won
        and two that were wholly lost. That keeps it honest for few deals, and near 0 and 1.
        """
        count, wins = self._count + _Z**2, _Z**2 / 2
        middle = (self._sum + wins) / count
        student = _Z * (1 + (_Z**2 + 1) / (4 * (count - 1)))  # t, to the first order
        reach = student * sqrt(((self._squares + wins) / count - middle**2) / (count - 1))
        low, high = min(middle - reach, self.value), max(middle + reach, self.value)
        return [max(0.0, low), min(1.0, high)]

    def to_dict(self) -> dict[str, Any]:
        return {"win_share": self.value, "interval": self.interval}


class Standings:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._games = self._finished = 0
        self._shares = [Mean() for _ in match.bots]
        self._without_luck = [Mean() for _ in match.bots]
        self._points = [0 for _ in match.bots]
        self._forfeits: list[list[dict[str, Any]]] = [[] for _ in match.bots]

    def add(self, deal: list[Result]) -> None:
        for entrant, shares in enumerate(self._shares):
            share = sum(game.win_shares[entrant] for game in deal) / len(deal)
            luck = sum(game.luck[entrant] for game in deal if game.luck) / len(deal)
            shares.add(share)
            self._without_luck[entrant].add(share - luck)
        for game in deal:
            self._games += 1
            if game.forfeiter is None:
                self._finished += 1
                self._points = list(map(add, self._points, game.totals))
            else:
                self._forfeits[game.forfeiter].append({"game": self._games, "reason": game.reason})

    def to_dict(self) -> dict[str, Any]:
        bots: list[dict[str, Any]] = [
            {
                "name": name,
                **self._shares[entrant].to_dict(),
                "mean_total": self._points[entrant] / self._finished if self._finished else None,
                "forfeits": self._forfeits[entrant],
            }
            for entrant, name in enumerate(self._match.bots)
        ]
        match = self._match
        if match.without_luck:
            for bot, mean in zip(bots, self._without_luck, strict=True):
                bot["without_luck"] = mean.to_dict()
        return {"game": match.game, "games": self._games, "seed": match.seed, "bots": bots}
