"""Measures the CPU time that `--without-luck` needs for an interval of a given width.

That time is the time of a game, its luck included, times the variance between deals. The baseline
is a slower evaluator, which searches every roll of the last eleven turns. Both evaluators
take turns on the same games.
"""

from random import Random
from statistics import fmean, quantiles, variance
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.timing import report
from hanakado_bots import Match, _luck
from hanakado_bots._match_game import Record, complete_game

MATCH = Match("nekonoko", ("search", "search=1"), deals=100, seed=2027)
THOROUGH = {"_SEARCHED_TURNS": 11, "_SIMULATIONS": 8000, "_WEIGHT_OF_RANDOM_GAMES": 1}


class Deal(NamedTuple):
    """A Deal has the first bot's share without luck, and the seconds that a game of it took."""

    share: float
    playing: float
    measuring: float


def measure(games: list[Record], playing: float) -> Deal:
    started, shares = process_time(), []
    for game in games:
        meta = game["meta"]
        seat = meta["entrants"].index(0)
        luck = _luck.luck_of_game(2, None, meta["seed"], game["moves"])
        shares.append(meta["win_shares"][seat] - luck[seat])
    return Deal(fmean(shares), playing, (process_time() - started) / len(games))


def cost(deals: list[Deal]) -> float:
    seconds = fmean(deal.playing + deal.measuring for deal in deals)
    return seconds * variance(deal.share for deal in deals)


def speed_up(pairs: list[tuple[Deal, Deal]]) -> float:
    return cost([old for _, old in pairs]) / cost([new for new, _ in pairs])


def main() -> None:
    pairs = []
    for deal in range(MATCH.deals):
        started = process_time()
        games = [complete_game(MATCH, 2 * deal + number) for number in (1, 2)]
        playing = (process_time() - started) / len(games)
        new = measure(games, playing)
        with patch.multiple(_luck, **THOROUGH):  # type: ignore[call-overload]
            pairs.append((new, measure(games, playing)))

    print(f"{' against '.join(MATCH.bots)}; {2 * MATCH.deals} games")
    report("time to play a game", f"{fmean(new.playing for new, _ in pairs):.2f} s")
    for name, deals in zip(
        ("the arena's", "the slower one"), zip(*pairs, strict=True), strict=True
    ):
        remark = f"variance {variance(deal.share for deal in deals):.4f}"
        report(f"a game's luck, {name}", f"{fmean(deal.measuring for deal in deals):.2f} s", remark)
    chance = Random(1)
    resampled = [speed_up(chance.choices(pairs, k=len(pairs))) for _ in range(1000)]
    low, *_, high = quantiles(resampled, n=40)
    report(
        "the same width is sooner by", f"{speed_up(pairs):.1f}x", f"95%: {low:.1f} to {high:.1f}"
    )


if __name__ == "__main__":
    main()
