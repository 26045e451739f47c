"""Timing that holds up on a noisy machine."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return perf_counter() - started


def rates(*works: Callable[[], int], rounds: int = 21) -> list[list[float]]:
    """Each work returns how much it did. They take turns, and each gets its rate in every round."""

    def rate(work: Callable[[], int]) -> float:
        started = perf_counter()
        return work() / (perf_counter() - started)

    by_round = [[rate(work) for work in works] for _ in range(rounds)]
    return [list(column) for column in zip(*by_round, strict=True)]


def ratio(ours: list[float], theirs: list[float]) -> float:
    """The median of each round's own ratio, in which the machine's drift cancels."""
    return median(a / b for a, b in zip(ours, theirs, strict=True))


def report(what: str, figure: str, remark: str = "") -> None:
    print(f"  {what:<52}{figure:>10}   {remark}".rstrip(), flush=True)


def compare(what: str, ours: list[float], theirs: list[float]) -> None:
    remark = f"{median(ours):,.0f} and {median(theirs):,.0f} a second"
    report(what, f"{ratio(ours, theirs):.2f}x", remark)
