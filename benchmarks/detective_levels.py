"""Measures Detective's levels: each against the one below, and two of them against `touch=N`.

The two bots take alternate seats, and every deal is played again with the seats swapped. So equal
bots would each take 50% of the wins, with any number of players.
"""

from random import Random
from statistics import fmean, median

from benchmarks.strength import report_win_share
from benchmarks.timing import measure_rates, report
from hanakado import detective
from hanakado_bots import Match, Table
from hanakado_bots._standings import Mean

DEALS = 1000
LEVELS = detective.FACTS.limits["level"]
TOUCHES = detective.FACTS.limits["touches"]


def win_share(bot: str, rival: str, players: int, deals: int) -> Mean:
    """Returns the share of the wins that the seats of `bot` take, in the arena's race."""
    generator = Random(f"{bot} {rival} {players}")
    match = Match(detective.FACTS.id, (bot, rival), deals, seed=0)
    own_bot, rival_bot = match.bot(0, generator), match.bot(1, generator)
    mean = Mean()
    for _ in range(deals):
        seed = generator.getrandbits(48)
        shares = []
        for first_seat in (0, 1):
            own_seats = range(first_seat, players, 2)
            table = Table(detective, players, None, seed)
            while not table.state.finished:
                table.ask(own_bot if table.seat in own_seats else rival_bot)
            shares.append(fmean(winner in own_seats for winner in table.state.score().winners))
        mean.add(fmean(shares))
    return mean


def measure(bot: str, rival: str, players: int = 2) -> None:
    share = win_share(bot, rival, players, DEALS)
    report_win_share(f"{bot} against {rival}; {2 * DEALS:,} games", share.value, share.interval)


def measure_speed() -> None:
    state = detective.new(2, seed=1)
    feelings = [state.feel(0, seed=seed) for seed in range(1000)]

    def decide_all() -> int:
        for seed, feeling in enumerate(feelings):
            detective.decide(LEVELS.high, feeling, 2, seed)
        return len(feelings)

    [rates] = measure_rates(decide_all)
    report("one call of `decide`", f"{1e6 / median(rates):.0f} µs")


def main() -> None:
    for players in range(2, detective.FACTS.max_players + 1):
        print(f"{players} players")
        for level in range(LEVELS.low + 1, LEVELS.high + 1):
            measure(f"level={level}", f"level={level - 1}", players)
    print("The highest level against a fixed number of touches")
    for touches in range(TOUCHES.low, TOUCHES.high + 1):
        measure(f"level={LEVELS.high}", f"touch={touches}")
    print("A beginner, who names the nearest radii after a touch or two, against the lowest level")
    for touches in (1, 2):
        measure(f"touch={touches}", f"level={LEVELS.low}")
    print("Speed")
    measure_speed()


if __name__ == "__main__":
    main()
