"""Measures the CPU time of the search and of the bots, against an earlier release.

The argument is a Python interpreter that has that release. Both releases get the same games, and
take turns on each.
"""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from benchmarks.release import Release
from benchmarks.timing import report
from hanakado import LEVELS, nekonoko
from hanakado.nekonoko._analysis.simd_games import available_instruction_sets

PLAYER_COUNTS = (2, 3, 4)
EXACT_TURNS = nekonoko.FACTS.limits["exact_turns"].default
OTHER_SCORINGS = nekonoko.FACTS.options["board_scoring"].choices[1:]


class Game(NamedTuple):
    """A Game has its first state, its moves, and the movers' views before the exact endgame."""

    start: Any
    moves: list[Any]
    views: list[Any]


# This gives the name and the arguments of what a `Release` is to time for a game.
Call = Callable[[Game], tuple[Any, ...]]


def well_played_game(players: int, seed: int, rules: dict[str, Any]) -> Game:
    state = start = nekonoko.new(players, seed=seed, cat=seed, rules=rules)
    moves, views = [], []
    while not state.finished:
        move = state.suggest(seed=seed, simulations=1000, exact_turns=0).move
        moves.append(move.to_dict())
        views.append(state.view(move.player).to_dict())
        state = state.apply(move, seed=seed)
    is_solved = players == 2 and not rules.get("hidden_holdings")
    return Game(start.to_dict(), moves, views[:-EXACT_TURNS] if is_solved else views)


def games_under(*rules: dict[str, Any], each: int) -> list[Game]:
    return [
        well_played_game(players, seed, its_rules)
        for players in PLAYER_COUNTS
        for its_rules in rules
        for seed in range(each)
    ]


def compare(now: Release, earlier: Release, what: str, games: list[Game], call: Call) -> None:
    """Times a call for each game under both releases, and prints how many times faster it is."""
    new = dict.fromkeys(PLAYER_COUNTS, 0.0)
    old = dict.fromkeys(PLAYER_COUNTS, 0.0)
    for game in games:
        players = len(game.start["players"])
        new[players] += now.call(*call(game))
        old[players] += earlier.call(*call(game))
    by_players = ", ".join(f"{old[players] / new[players]:.1f}x" for players in PLAYER_COUNTS)
    ratio = sum(old.values()) / sum(new.values())
    report(what, f"{ratio:.1f}x", f"{by_players} for 2, 3 and 4 players")


def suggest(game: Game) -> tuple[Any, ...]:
    return "time_states", "suggest", game.views


def evaluate(game: Game) -> tuple[Any, ...]:
    return "time_states", "evaluate", game.views


def review(game: Game) -> tuple[Any, ...]:
    return "time_review", game.start, game.moves


def refereed_game(level: int, game: Game) -> tuple[Any, ...]:
    return "time_refereed_game", game.start, level


def main(earlier_python: str) -> None:
    games = games_under({}, {"hidden_holdings": True}, each=3)
    print("The search and the bots, against the earlier release")
    with closing(Release(sys.executable)) as now, closing(Release(earlier_python)) as earlier:
        measure = partial(compare, now, earlier)
        for call in (suggest, evaluate, review):
            measure(call.__name__, games, call)
        for level in LEVELS:
            measure(f"a refereed game against level {level}", games, partial(refereed_game, level))
        for scoring in OTHER_SCORINGS:
            measure(f"suggest, {scoring}", games_under({"board_scoring": scoring}, each=1), suggest)
        for instruction_set in available_instruction_sets()[:-1]:
            now.call("use_instruction_set", instruction_set)
            measure(f"suggest, with only {instruction_set} instructions", games, suggest)


if __name__ == "__main__":
    main(sys.argv[1])
