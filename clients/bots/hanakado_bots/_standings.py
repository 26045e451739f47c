"""Win shares and how sure they are."""

from math import sqrt
from operator import add
from statistics import NormalDist, fmean, variance
from typing import Any

from hanakado_bots._arena import Match, Result

_Z = NormalDist().inv_cdf(0.975)


def interval(share_by_deal: list[float], games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1.

    The games of one deal are not independent. Where the spread between deals shows that they are
    worth fewer independent games, that smaller number is used.
    """
    share = fmean(share_by_deal)
    worth = float(games)
    if len(share_by_deal) > 1 and (spread := variance(share_by_deal)):
        worth = min(worth, share * (1 - share) * len(share_by_deal) / spread)
    pull = _Z**2 / worth
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


class Standings:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._games = self._finished = 0
        self._share_by_deal: list[list[float]] = [[] for _ in match.bots]
        self._points = [0 for _ in match.bots]
        self._forfeits: list[list[dict[str, Any]]] = [[] for _ in match.bots]

    def add(self, deal: list[Result]) -> None:
        for entrant, shares in enumerate(self._share_by_deal):
            shares.append(fmean(game.win_shares[entrant] for game in deal))
        for game in deal:
            self._games += 1
            if game.forfeiter is None:
                self._finished += 1
                self._points = list(map(add, self._points, game.totals))
            else:
                self._forfeits[game.forfeiter].append({"game": self._games, "reason": game.reason})

    def to_dict(self) -> dict[str, Any]:
        bots = [
            {
                "name": name,
                "win_share": fmean(self._share_by_deal[entrant]),
                "interval": list(interval(self._share_by_deal[entrant], self._games)),
                "mean_total": self._points[entrant] / self._finished if self._finished else None,
                "forfeits": self._forfeits[entrant],
            }
            for entrant, name in enumerate(self._match.bots)
        ]
        match = self._match
        return {"game": match.game, "games": self._games, "seed": match.seed, "bots": bots}
