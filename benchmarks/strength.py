"""Measures the win share of the `search` bot, at its default budget, against other bots.

Every deal is played once from each seat, so that no bot gains from moving first or last.
"""

from typing import Any

from benchmarks.timing import report
from hanakado_bots import Match, Standings
from hanakado_service import Settings

PROCESSES = Settings.workers
GAMES = 1000


def report_win_share(what: str, share: float, interval: Any) -> None:
    low, high = interval
    report(what, f"{share:.1%}", f"95%: {low:.1%} to {high:.1%}")


def measure_match(bot: str, *rivals: str) -> None:
    bots = (bot, *rivals)
    match = Match("nekonoko", bots, deals=GAMES // len(bots), seed=2026)
    standings = Standings(match)
    for deal in match.play(PROCESSES):
        standings.add(deal)
    result = standings.to_dict()["bots"][0]
    what = f"{bot} against {', '.join(rivals)}; {GAMES:,} games"
    report_win_share(what, result["win_share"], result["interval"])


def main() -> None:
    print("The win share of `search`")
    measure_match("search", "random")
    measure_match("search", "greedy")
    measure_match("search", "search=2000")  # This is the same search with a tenth of the budget.
    measure_match("search", "greedy", "greedy", "greedy")


if __name__ == "__main__":
    main()
