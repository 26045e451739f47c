"""A sequential test tells when one of two bots is shown to be better than the other.

Stopping when an ordinary confidence interval first leaves out 50% would often name a winner between
equal bots, because every look is another chance to be wrong. This test may look after every deal.

It is a test by betting. Imagine gamblers who start with a wealth of 1, and stake a fixed fraction
of their wealth on one bot in every deal. If that bot is not the better one, the bets are fair at
best. By Ville's inequality, the gamblers' mean wealth then ever reaches 40 with a probability of at
most 1 in 40, however long the match is. With gamblers on both bots, equal bots get a verdict at
most 5% of the time.

Gamblers can bet against any other share in the same way. The shares that have not made them rich
form a confidence sequence, which is an interval that holds whenever the match stops.
"""

from collections import Counter
from math import exp, log, log1p
from statistics import fmean

_WEALTH_FOR_A_VERDICT = 40
# The best stake grows with the bot's edge, which is unknown. So each gambler has another one.
_STAKES = (0.9, 0.5, 0.25, 0.12, 0.06, 0.03, 0.01)


class SequentialTest:
    """This test takes the result of one deal at a time. Its first verdict is final.

    Attributes:
        better: The entrant that is shown to be better, which is 0 or 1, or None until one is.
    """

    def __init__(self) -> None:
        self.better: int | None = None
        self._wealth = [[1.0] * len(_STAKES) for _ in range(2)]  # By entrant, and then by stake.

    def add(self, share: float) -> None:
        """Adds entrant 0's win share over one deal."""
        if self.better is not None:
            return
        # With luck taken out, a share can fall outside 0 to 1. A gambler must not lose more than
        # the stake, so both ends are cut off alike, which keeps the bets on equal bots fair.
        lead = min(max(2 * share - 1, -1.0), 1.0)
        for entrant, payoff in enumerate((lead, -lead)):
            wealth = self._wealth[entrant]
            for gambler, stake in enumerate(_STAKES):
                wealth[gambler] *= 1 + stake * payoff
            if fmean(wealth) >= _WEALTH_FOR_A_VERDICT:
                self.better = entrant


def lowest_likely_share(shares: Counter[float]) -> float:
    """Returns a lower bound on the true share, which ever fails in at most 2.5% of matches."""
    refuted, likely = 0.0, 1.0
    for _ in range(30):  # The gamblers' wealth falls as the share that they bet against rises.
        middle = (refuted + likely) / 2
        if _is_refuted(middle, shares):
            refuted = middle
        else:
            likely = middle
    return refuted


def _is_refuted(claim: float, shares: Counter[float]) -> bool:
    """Returns whether betting that the true share is above `claim` has made the gamblers rich."""
    # At 50% these are the bets of the test. Smaller claims get no larger bets, so that a share
    # without luck may fall below 0 and still cost no more than the stake.
    payoffs = [(max((share - claim) / max(claim, 0.5), -1), n) for share, n in shares.items()]
    logs = [sum(n * log1p(stake * payoff) for payoff, n in payoffs) for stake in _STAKES]
    best = max(logs)  # The wealth itself could overflow.
    return best + log(fmean(exp(other - best) for other in logs)) >= log(_WEALTH_FOR_A_VERDICT)
