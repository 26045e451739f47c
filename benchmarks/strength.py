"""Measures the win share of the `search` bot, at its default budget, against other bots.

Every deal is played once from each seat, so that no bot gains from moving first or last. The
argument is a Python interpreter that has an earlier release, against whose search level 5 plays.
"""

import sys
from contextlib import closing
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from benchmarks.release import Release
from benchmarks.timing import report
from hanakado import nekonoko
from hanakado_bots import Match, Standings
from hanakado_bots._luck import luck_of_game
from hanakado_service import Settings

PROCESSES = Settings.workers
GAMES = 1000
DEALS_AGAINST_RELEASE = 200


def report_win_share(what: str, share: float, interval: Any) -> None:
    low, high = interval
    report(what, f"{share:.1%}", f"95%: {low:.1%} to {high:.1%}")


def report_mean_share(what: str, shares: list[float]) -> None:
    mean, margin = fmean(shares), 1.96 * stdev(shares) / sqrt(len(shares))
    report_win_share(what, mean, (mean - margin, mean + margin))


def measure_match(bot: str, *rivals: str) -> None:
    bots = (bot, *rivals)
    match = Match("nekonoko", bots, deals=GAMES // len(bots), seed=2026)
    standings = Standings(match)
    for deal in match.play(PROCESSES):
        standings.add(deal)
    result = standings.to_dict()["bots"][0]
    what = f"{bot} against {', '.join(rivals)}; {GAMES:,} games"
    report_win_share(what, result["win_share"], result["interval"])


def play_against_release(earlier: Release, players: int, seed: int, first_seat: int) -> float:
    """Returns the win share of level 5, in every second seat, less its luck."""
    own_seats = range(first_seat, players, 2)
    generator = Random(f"{seed} {first_seat}")
    state, moves = nekonoko.new(players, seed=seed), []
    while not state.finished:
        [seat], search_seed = state.to_move, generator.getrandbits(48)
        if seat in own_seats:
            move_id = state.OFFERS.decide(state, seat, None, level=5, seed=search_seed)
        else:
            (move_id, _), *_ = earlier.call("ranked_moves", state.to_dict(), search_seed)
        assert move_id is not None
        moves.append(move_id)
        state = state.apply(move_id, seed=seed)
    shares, luck = state.evaluate().win_shares, luck_of_game(players, None, seed, moves)
    return sum(shares[seat] - luck[seat] for seat in own_seats)


def measure_against_release(earlier_python: str) -> None:
    print("Level 5 against the earlier release's search, without luck")
    with closing(Release(earlier_python)) as earlier:
        for players in (2, 4):
            shares = [
                fmean(play_against_release(earlier, players, seed, first) for first in (0, 1))
                for seed in range(DEALS_AGAINST_RELEASE)
            ]
            report_mean_share(f"{players} players; {2 * len(shares)} games", shares)


def main(earlier_python: str) -> None:
    print("The win share of `search`")
    measure_match("search", "random")
    measure_match("search", "greedy")
    measure_match("search", "search=2000")  # This is the same search with a tenth of the budget.
    measure_match("search", "greedy", "greedy", "greedy")
    measure_against_release(earlier_python)


if __name__ == "__main__":
    main(sys.argv[1])
