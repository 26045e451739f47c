"""A sequential test, which tells when one of two bots is shown to be better than the other.

Stopping when an ordinary confidence interval first leaves out 50% would often name a winner between
equal bots, because every look is another chance to be wrong. This test may look after every deal.

It uses a test martingale. For a stake s, that is the product over all deals of 1 + s * lead, where
the lead is twice the bot's share less 1. Unless the bot is the better one, this product is a
nonnegative supermartingale that starts at 1, and so is its mean over several stakes. By Ville's
inequality, that mean ever reaches 40 with a probability of at most 1 in 40, however long the match
is. With one martingale for each bot, equal bots get a verdict at most 5% of the time.

Any other share can be tested in the same way. The shares that are not rejected form a confidence
sequence, which is an interval that holds whenever the match stops.
"""

from collections import Counter
from math import exp, log, log1p
from statistics import fmean

_THRESHOLD = 40  # This is 1 / 2.5%, the level of the test on each side.
# The best stake grows with the bot's edge, which is unknown. So the test mixes several.
_STAKES = (0.9, 0.5, 0.25, 0.12, 0.06, 0.03, 0.01)


class SequentialTest:
    """Takes the result of one deal at a time. Its first verdict is final.

    Attributes:
        better: The entrant that is shown to be better, which is 0 or 1, or None until one is.
    """

    def __init__(self) -> None:
        self.better: int | None = None
        # The martingales, by entrant and then by stake. Pickles hold the name of this attribute.
        self._wealth = [[1.0] * len(_STAKES) for _ in range(2)]

    def add(self, share: float) -> None:
        """Adds entrant 0's win share over one deal."""
        if self.better is not None:
            return
        # With luck taken out, a share can fall outside 0 to 1. A martingale must not become
        # negative, so the lead is clipped. Both ends are clipped alike, which favours neither bot.
        lead = min(max(2 * share - 1, -1.0), 1.0)
        for entrant, own_lead in enumerate((lead, -lead)):
            martingales = self._wealth[entrant]
            for index, stake in enumerate(_STAKES):
                martingales[index] *= 1 + stake * own_lead
            if fmean(martingales) >= _THRESHOLD:
                self.better = entrant


def lowest_likely_share(shares: Counter[float]) -> float:
    """Returns a lower bound on the true share, which ever fails in at most 2.5% of matches."""
    rejected, likely = 0.0, 1.0
    for _ in range(30):  # The martingale falls as the share that it tests rises.
        middle = (rejected + likely) / 2
        if _is_rejected(middle, shares):
            rejected = middle
        else:
            likely = middle
    return rejected


def _is_rejected(claim: float, shares: Counter[float]) -> bool:
    """Tells whether the test rejects the hypothesis that the true share is at most `claim`."""
    # At 50% these are the leads of `SequentialTest`. A smaller claim is scaled no further, so that
    # a share without luck may fall a little below 0 before its lead is clipped.
    leads = [(max((share - claim) / max(claim, 0.5), -1), n) for share, n in shares.items()]
    logs = [sum(n * log1p(stake * lead) for lead, n in leads) for stake in _STAKES]
    best = max(logs)  # The product itself could overflow.
    return best + log(fmean(exp(other - best) for other in logs)) >= log(_THRESHOLD)
