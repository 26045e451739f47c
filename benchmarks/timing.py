"""Times code in a way that stays reliable on a noisy machine, and prints the results."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

# A workload does some work, and returns how many units of work that was.
Workload = Callable[[], int]


def seconds(work: Callable[[], object]) -> float:
    """Calls `work` once, and returns how long that took."""
    started = perf_counter()
    work()
    return perf_counter() - started


def measure_rates(
    *workloads: Workload, rounds: int = 21, clock: Callable[[], float] = perf_counter
) -> list[list[float]]:
    """Returns a list for each workload, with its units of work a second in every round.

    The workloads take turns within each round, so a slow spell of the machine affects them alike.
    """
    rates: list[list[float]] = [[] for _ in workloads]
    for _ in range(rounds):
        for workload, its_rates in zip(workloads, rates, strict=True):
            started = clock()
            units = workload()
            its_rates.append(units / (clock() - started))
    return rates


def median_ratio(measured: list[float], baseline: list[float]) -> float:
    """Divides the two figures of each round, and returns the median of those ratios."""
    return median(figure / base for figure, base in zip(measured, baseline, strict=True))


def report(what: str, figure: str, remark: str = "") -> None:
    """Prints one line of results."""
    print(f"  {what:<52}{figure:>10}   {remark}".rstrip(), flush=True)


def report_ratio(what: str, rates: list[float], baseline_rates: list[float]) -> None:
    """Prints how many times faster than the baseline something is, and the two median rates."""
    remark = f"{median(rates):,.0f} and {median(baseline_rates):,.0f} a second"
    report(what, f"{median_ratio(rates, baseline_rates):.2f}x", remark)
