"""Measures whether a review's margins are honest, and whether its mistakes are found again.

The games are played by a mix of weak and strong bots, and each is reviewed under several seeds.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations
from random import Random
from statistics import fmean, median
from time import process_time
from typing import Any, NamedTuple

from benchmarks.strength import PROCESSES
from benchmarks.timing import report
from hanakado import nekonoko
from hanakado_bots import Match, Table

GAMES = 150
BOTS = ("greedy", "level=3", "search")
SEEDS_PER_GAME = 3
REFERENCE_TURNS_PER_GAME = 3
REFERENCE_SIMULATIONS = 400_000
SOLVED_PLY = 10  # This is the last turn of a game for two that a review does not solve.
REPEATED_LOSS = 0.02
SIMULATIONS = nekonoko.FACTS.limits["simulations_a_turn"].default


class Turn(NamedTuple):
    """A Turn has the bot that moved, and the turn as it was reviewed under each seed."""

    bot: str
    estimates: list[Any]


class ReviewedGame(NamedTuple):
    """A ReviewedGame has its turns, better values for some of their losses by ply, and a time."""

    turns: list[Turn]
    reference_losses: dict[int, float]
    solved_losses: dict[int, float]
    time_ratio: float


def review_with_even_budget(states: list[Any], moves: list[nekonoko.Move]) -> None:
    """Does the work of a review that gives every turn the same budget. This is the baseline."""
    states[0]._before_roll()._win_shares(SIMULATIONS, 0, 5)
    for state, played in zip(states, moves, strict=True):
        suggestion = state.suggest(simulations=SIMULATIONS // 2, seed=0)
        if not suggestion.exact:
            for move in {played, suggestion.move}:
                state.apply(move, roll=False)._win_shares(SIMULATIONS // 4, 1, 0)


def loss_of(played: nekonoko.Move, suggestion: Any) -> float:
    values: dict[nekonoko.Move, float] = {entry.move: entry.value for entry in suggestion.ranked}
    return max(values.values()) - values[played]


def play_and_review(players: int, number: int) -> ReviewedGame:
    generator = Random(f"{players} {number}")
    names = tuple(BOTS[(number + seat) % len(BOTS)] for seat in range(players))
    bots = [Match("nekonoko", names, 1, 0).bot(seat, generator) for seat in range(players)]
    table = Table(nekonoko, players, None, number)
    states = []
    while not table.state.finished:
        states.append(table.state)
        table.ask(bots[table.seat])
    moves: list[Any] = table.moves

    started = process_time()
    review_with_even_budget(states, moves)
    baseline_seconds = process_time() - started
    started = process_time()
    reviews = [
        states[0].review(moves, seed=generator.getrandbits(48)) for _ in range(SEEDS_PER_GAME)
    ]
    seconds = (process_time() - started) / SEEDS_PER_GAME

    turns = [
        Turn(names[ply % players], [review.turns[ply] for review in reviews])
        for ply in range(len(moves))
    ]
    noisy_plies = [ply for ply, turn in enumerate(turns) if turn.estimates[0].margin > 0]
    reference_losses = {
        ply: loss_of(moves[ply], states[ply].suggest(simulations=REFERENCE_SIMULATIONS, seed=0))
        for ply in generator.sample(noisy_plies, REFERENCE_TURNS_PER_GAME)
    }
    solved_losses = {}
    if players == 2:
        solution = states[SOLVED_PLY].suggest(exact_turns=6)
        solved_losses[SOLVED_PLY] = loss_of(moves[SOLVED_PLY], solution)
    return ReviewedGame(turns, reference_losses, solved_losses, seconds / baseline_seconds)


def report_coverage(what: str, turns_with_true_loss: list[tuple[Turn, float]]) -> None:
    cases = [
        (abs(estimate.loss - true_loss), estimate.margin)
        for turn, true_loss in turns_with_true_loss
        for estimate in turn.estimates
    ]
    coverage = fmean(error <= margin for error, margin in cases)
    typical = median(margin for _, margin in cases)
    report(what, f"{coverage:.1%}", f"of {len(cases)}; the median margin is {typical:.1%}")


def report_mistakes(turns: list[Turn]) -> None:
    # Exact turns are left out, because they are the same under every seed.
    estimated = [turn for turn in turns if not turn.estimates[0].exact]
    repeated = [
        other.loss >= REPEATED_LOSS
        for turn in estimated
        for one, other in permutations(turn.estimates, 2)
        if one.is_mistake
    ]
    flagged = len(repeated) // (SEEDS_PER_GAME - 1)
    what = f"mistakes that cost {REPEATED_LOSS:.0%} under another seed"
    report(what, f"{fmean(repeated):.1%}", f"of {flagged}")

    flagged_shares = {
        bot: fmean(each.is_mistake for turn in turns if turn.bot == bot for each in turn.estimates)
        for bot in BOTS
    }
    shares = ", ".join(f"{bot} {share:.1%}" for bot, share in flagged_shares.items())
    report("moves that are flagged as mistakes", "", shares)


def main() -> None:
    with ProcessPoolExecutor(PROCESSES) as pool:
        for players in (2, 3, 4):
            games = list(pool.map(partial(play_and_review, players), range(GAMES)))
            print(f"Reviews of {GAMES} games for {players} players")
            report_coverage(
                "margins that cover a much longer search's loss",
                [(g.turns[ply], loss) for g in games for ply, loss in g.reference_losses.items()],
            )
            if players == 2:
                report_coverage(
                    "margins that cover the solver's loss",
                    [(g.turns[ply], loss) for g in games for ply, loss in g.solved_losses.items()],
                )
            report_mistakes([turn for game in games for turn in game.turns])
            ratio = median(game.time_ratio for game in games)
            report("time, against an even budget for every turn", f"{ratio:.2f}x")


if __name__ == "__main__":
    main()
