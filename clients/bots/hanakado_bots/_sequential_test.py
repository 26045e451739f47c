"""A sequential test tells when one of two bots is shown to be better than the other.

Stopping when an ordinary confidence interval first leaves out 50% would often name a winner between
equal bots, because every look is another chance to be wrong. This test may look after every deal.

It is a test by betting. Imagine gamblers who start with a wealth of 1, and stake a fixed fraction
of their wealth on one bot in every deal. If that bot is not the better one, the bets are fair at
best. By Ville's inequality, the gamblers' mean wealth then ever reaches 40 with a probability of at
most 1 in 40, however long the match is. With gamblers on both bots, equal bots get a verdict at
most 5% of the time.
"""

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
