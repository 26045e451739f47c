"""Measures how much the rolls of a Nekonoko game helped each seat.

The luck of a roll is the value of the position after that roll, less the mean value over all 24
rolls. The same evaluator gives all 24 values, and it is not told which roll came or which move was
then played. So luck averages exactly 0 for every seat and every bot, however wrong the evaluator
is. A better evaluator only takes out more of the variance.

That is why this is not the luck that `review` reports, which depends on the moves that were played.
"""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from statistics import fmean

from hanakado import nekonoko
from hanakado.nekonoko import Dice, State
from hanakado_bots._table import Rules

WinShares = list[float]  # The list has one item for each seat.

# The evaluator's seed is fixed, so that a roll's luck depends on nothing but the position.
_SEED = 0
# Only the last turns are searched, or solved if two play. Before them, random games take out nearly
# as much variance as the search does, in a small part of its time.
_SEARCHED_TURNS = 4
_SIMULATIONS = 2000
_RANDOM_GAMES = 1024
# Random games overrate a roll. This part of their luck leaves the least variance between good bots.
_WEIGHT_OF_RANDOM_GAMES = 0.75


def luck_of_game(players: int, rules: Rules, seed: int, moves: list[int]) -> WinShares:
    """Returns each seat's luck, summed over every roll of the game that was dealt from `seed`.

    If the moves end before the game does, a bot has forfeited. It had seen one more roll by then,
    and that roll counts too. Otherwise a bot that forfeits after bad rolls would seem lucky.
    """
    state = nekonoko.new(players, rules=rules, seed=seed, roll=False)
    luck_by_roll = []
    for move in [*moves, None]:
        if state.finished:
            break
        rolled = state.roll(seed=seed)
        assert rolled.dice
        luck_by_roll.append(luck_of_roll(state, rolled.dice))
        if move is not None:
            state = rolled.apply(move, roll=False)
    return [sum(luck) for luck in zip(*luck_by_roll, strict=True)]


def luck_of_roll(before_roll: State, dice: Dice) -> WinShares:
    """Returns the win share that rolling `dice` gives each seat, or takes from it."""
    turns_left = sum(player["kittens"] for player in before_roll.players)
    if turns_left > _SEARCHED_TURNS:
        luck = _difference_from_mean(before_roll, dice, _random_games_evaluator())
        return [_WEIGHT_OF_RANDOM_GAMES * share for share in luck]

    after_roll = before_roll.roll(dice).evaluate(seed=_SEED, simulations=_SIMULATIONS)
    if after_roll.exact:
        # The exact value before a roll is the mean over all rolls, and one call finds it sooner.
        return _subtract(after_roll.win_shares, before_roll.evaluate().win_shares)
    return _difference_from_mean(before_roll, dice, _value_by_search)


def _difference_from_mean(
    before_roll: State, dice: Dice, value_of: Callable[[State], WinShares]
) -> WinShares:
    # All rolls are equally likely.
    values = {roll: value_of(before_roll.roll(roll)) for roll, _ in before_roll.chance_outcomes()}
    mean = [fmean(shares) for shares in zip(*values.values(), strict=True)]
    return _subtract(values[dice], mean)


def _value_by_search(rolled: State) -> WinShares:
    return rolled.evaluate(seed=_SEED, simulations=_SIMULATIONS).win_shares


def _random_games_evaluator() -> Callable[[State], WinShares]:
    """Returns a function that values a rolled state by random games after the mover's best move."""

    @cache  # Different rolls often allow the same move.
    def after_move(state: State) -> WinShares:
        return nekonoko.playouts(state, _RANDOM_GAMES, seed=_SEED).win_shares

    def value_of(rolled: State) -> WinShares:
        outcomes = [after_move(rolled.apply(move, roll=False)) for move in rolled.legal_ids()]
        return max(outcomes, key=itemgetter(rolled.to_move[0]))

    return value_of


def _subtract(shares: WinShares, baseline: WinShares) -> WinShares:
    return [share - base for share, base in zip(shares, baseline, strict=True)]
