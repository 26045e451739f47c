"""Measures the arena's statistics: what removing luck is worth, and whether they keep their word.

A few real matches are played. Their deals then serve as a population, from which thousands of
simulated matches are drawn. The true win share of a simulated match is known, so its interval and
its verdict can be checked.
"""

from math import sqrt
from random import Random
from statistics import fmean, median, quantiles, variance
from time import process_time
from typing import NamedTuple

from benchmarks.timing import report
from hanakado_bots import Match
from hanakado_bots._arena import share_without_luck
from hanakado_bots._luck import luck_of_game
from hanakado_bots._sequential_test import SequentialTest
from hanakado_bots._standings import Mean, MeanAtAnyStop, MeanWithoutLuck
from hanakado_service import Settings

SEED = 2026
# Each match has its bots and its number of deals. The first has the closest pair of bots.
MATCHES = (
    (("search", "search=1"), 200),
    (("search", "greedy"), 80),
    (("search", "search=1", "search=1", "search=1"), 30),
)
SIMULATED_MATCHES = 2000
MATCH_LENGTHS = (3, 10, 30, 100)  # These are numbers of deals.
MOST_DEALS_UNTIL_SURE = 2000


class Deal(NamedTuple):
    """A Deal has the first bot's win share over one deal, with and without its luck."""

    share: float
    without_luck: float


def play(bots: tuple[str, ...], deals: int) -> list[Deal]:
    """Plays a match, and prints its result and what measuring the luck has cost."""
    match = Match("nekonoko", bots, deals, SEED, without_luck=True)
    played = []
    for results in match.play(Settings.workers):
        share = fmean(result.win_shares[0] for result in results)
        played.append(Deal(share, share_without_luck(results, entrant=0)))

    report("win share", *mean_and_interval(Mean(), [deal.share for deal in played]))
    shares = [deal.without_luck for deal in played]
    report("win share without luck", *mean_and_interval(MeanWithoutLuck(), shares))

    started = process_time()
    for result in results:
        luck_of_game(len(bots), None, result.log["meta"]["seed"], result.log["moves"])
    report("time to measure a game's luck", f"{(process_time() - started) / len(bots):.2f} s")
    return played


def mean_and_interval(mean: Mean, shares: list[float]) -> tuple[str, str]:
    low, high = interval(mean, shares)
    return f"{mean.value:.1%}", f"95%: {low:.1%} to {high:.1%}"


def interval(mean: Mean, shares: list[float]) -> list[float]:
    for share in shares:
        mean.add(share)
    return mean.interval


def variance_ratio(deals: list[Deal]) -> float:
    shares, without_luck = zip(*deals, strict=True)
    return float(variance(shares) / variance(without_luck))


def report_worth(deals: list[Deal], chance: Random) -> None:
    """Prints how many times more games the same precision takes if the luck is left in."""
    resampled = [variance_ratio(chance.choices(deals, k=len(deals))) for _ in range(400)]
    low, *_, high = quantiles(resampled, n=40)
    remark = f"95%: {low:.1f} to {high:.1f}"
    report("removing luck cuts the variance by", f"{variance_ratio(deals):.1f}x", remark)


def report_coverage(what: str, population: list[float], chance: Random) -> None:
    """Prints how often the interval without luck holds the true share, and how wide it is."""
    true_share = fmean(population)
    cells = []
    for length in MATCH_LENGTHS:
        intervals = [
            interval(MeanWithoutLuck(), chance.choices(population, k=length))
            for _ in range(SIMULATED_MATCHES)
        ]
        coverage = fmean(low <= true_share <= high for low, high in intervals)
        cells.append(f"{coverage:.1%} at {length}")

    # With the variance known, this would be the width at the last and longest of the lengths.
    ideal_width = 2 * 1.96 * sqrt(variance(population) / length)
    extra_games = fmean((high - low) ** 2 for low, high in intervals) / ideal_width**2
    report(what, "", f"{', '.join(cells)} deals; {extra_games:.2f}x the ideal number of games")


def play_until_sure(population: list[float], chance: Random) -> tuple[int | None, list[float]]:
    """Returns the verdict of one simulated match, and the shares of its deals."""
    test = SequentialTest()
    shares: list[float] = []
    while test.better is None and len(shares) < MOST_DEALS_UNTIL_SURE:
        shares.append(chance.choice(population))
        test.add(shares[-1])
    return test.better, shares


def report_until_sure(what: str, population: list[float], chance: Random) -> None:
    """Prints the verdicts for bots with these results, and for equal bots with the same spread."""
    matches = [play_until_sure(population, chance) for _ in range(SIMULATED_MATCHES)]
    right, wrong = (fmean(better == entrant for better, _ in matches) for entrant in (0, 1))
    games = median(2 * len(shares) for _, shares in matches)
    remark = f"median {games:.0f} games; true share {fmean(population):.1%}; {wrong:.2%} wrong"
    report(f"{what}: right verdicts", f"{right:.1%}", remark)
    intervals = [interval(MeanAtAnyStop(), shares) for _, shares in matches]
    true_share = fmean(population)
    coverage = fmean(low <= true_share <= high for low, high in intervals)
    report(f"{what}: coverage at the stop", f"{coverage:.1%}", "at least 95% is promised")
    report_equal_bots(what, population, chance)


def report_equal_bots(what: str, population: list[float], chance: Random) -> None:
    both_ways = population + [1 - share for share in population]
    verdicts = [play_until_sure(both_ways, chance)[0] for _ in range(SIMULATED_MATCHES)]
    error_rate = fmean(better is not None for better in verdicts)
    report(f"{what}: verdicts on equal bots", f"{error_rate:.1%}", "at most 5% is promised")


def main() -> None:
    chance = Random(SEED)
    populations = []
    for bots, length in MATCHES:
        print(f"{' against '.join(bots)}; {length * len(bots)} games")
        deals = play(bots, length)
        report_worth(deals, chance)
        report_coverage("coverage", [deal.without_luck for deal in deals], chance)
        populations.append(deals)

    shares = [deal.share for deal in populations[0]]
    without_luck = [deal.without_luck for deal in populations[0]]
    print("Simulated from the first match")
    # A forfeit loses one of a deal's two games, and so about half of the deal's share.
    with_forfeits = without_luck * 49 + [share / 2 for share in without_luck]
    report_coverage("coverage, with a forfeit in 1% of the games", with_forfeits, chance)
    report_until_sure("until sure", shares, chance)
    report_until_sure("until sure without luck", without_luck, chance)
    report_equal_bots("deals that are coin tosses", [0.0, 1.0], chance)


if __name__ == "__main__":
    main()
