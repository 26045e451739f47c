"""Measures how much the guessed rules matter, and how often a slip on a sheet is noticed.

Bots play each game against themselves under the default rules. Each finished game is then scored
again under other values of the guessed options. The output is the tables of the games' pages.
"""

from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from typing import Any

from hanakado import GAMES, Game, detective, nekonoko
from hanakado_bots import Match, Table
from tests.playing import sheet_of, sheet_with_set_aside, without_flowers
from tests.slips import KINDS, is_noticed, single_slips

GAMES_PLAYED = 2000
SHEETS_CHECKED = 200
BOTS = {nekonoko.FACTS.id: "search=4000", detective.FACTS.id: "touch=4"}

Rules = dict[str, Any]
Rows = dict[str, float]


def self_play(game_id: str, players: int, seed: int) -> Table:
    """Returns the table at the end of one game between equal bots."""
    match = Match(game_id, (BOTS[game_id],) * players, 1, seed)
    bots = [match.bot(seat, Random(f"{seed} {seat}")) for seat in range(players)]
    table = Table(GAMES[game_id], players, None, seed)
    while not table.state.finished:
        table.ask(bots[table.seat])
    return table


def other_rules(game: Game, players: int) -> dict[str, Rules]:
    """Returns the changes to try, by label: each other choice or flag, and some other numbers."""
    changes: dict[str, Rules] = {}
    for name, option in game.FACTS.options.items():
        if option.source == "assumed" and option.part:
            values = (not option.default,) if option.kind == "flag" else option.choices
            others = [value for value in values if value != option.default]
            changes |= {f"`{name}` is `{str(value).lower()}`": {name: value} for value in others}
    if game.FACTS is nekonoko.FACTS:
        changes |= {f"`majority_points` is {n}": {"majority_points": n} for n in (1, 4)}
        changes["Five of a colour score 6"] = {"same_color_points": [0, 1, 2, 4, 6]}
    else:
        piles = game.FACTS.options["piles"].default_for(players)
        changes["Each pile has one more token"] = {"piles": [pile + 1 for pile in piles]}
        changes["Each pile has 4 tokens"] = {"piles": [4] * players}
    return changes


def measure_guesses(game: Game, tables: list[Table]) -> Rows:
    """Returns the share of the games in which each thing happened."""
    ends = [table.state for table in tables]

    def changes_the_winners(end: Any, rules: Rules) -> bool:
        other = game.State.from_dict(end.to_dict() | {"rules": rules})
        return bool(other.score().winners != end.score().winners)

    scores = [end.score(include=["alternatives"]) for end in ends]
    players = len(scores[0].players)
    rows = {
        label: fmean(changes_the_winners(end, rules) for end in ends)
        for label, rules in other_rules(game, players).items()
    }
    rows["Any of the score's `alternatives`"] = fmean(
        any(other.winners != score.winners for other in score.alternatives or ())
        for score in scores
    )
    for seat in range(players):
        shares = [(seat in score.winners) / len(score.winners) for score in scores]
        rows[f"Seat {seat}'s share of the wins"] = fmean(shares)
    rows["The win is shared"] = fmean(len(score.winners) > 1 for score in scores)
    return rows


def measure_slips(tables: list[Table]) -> Rows:
    """Returns the share of each kind of slip that is refused or warned of."""
    tables = tables[:SHEETS_CHECKED]
    plain = [sheet_of(table.state) for table in tables]
    counted = [sheet_with_set_aside(table.state, table.moves) for table in tables]
    sheets_by_label = {
        "only kittens": map(without_flowers, plain),
        "with flowers": plain,
        "with set_aside": map(without_flowers, counted),
        "with both": counted,
    }
    rows: Rows = {}
    for label, sheets in sheets_by_label.items():
        made: Counter[str] = Counter()
        noticed: Counter[str] = Counter()
        for sheet in sheets:
            for kind, slip in single_slips(sheet):
                made[kind] += 1
                noticed[kind] += bool(is_noticed(slip))
        rows |= {f"{kind}, {label}": noticed[kind] / made[kind] for kind in KINDS}
        rows[f"any slip, {label}"] = noticed.total() / made.total()
    return rows


def print_table(title: str, columns: dict[int, Rows]) -> None:
    print(f"\n| {title} | {' | '.join(f'{players} players' for players in columns)} |")
    print("| --- " * (len(columns) + 1) + "|")
    for label in columns[max(columns)]:
        cells = [f"{rows[label]:.0%}" if label in rows else "" for rows in columns.values()]
        print(f"| {label} | {' | '.join(cells)} |")


def measure(game: Game, pool: Executor) -> None:
    facts = game.FACTS
    tables = {
        players: list(
            pool.map(partial(self_play, facts.id, players), range(GAMES_PLAYED), chunksize=20)
        )
        for players in range(2, facts.max_players + 1)
    }
    print_table(facts.name, {n: measure_guesses(game, tables[n]) for n in tables})
    if facts is nekonoko.FACTS:
        print_table("Slips noticed", {n: measure_slips(tables[n]) for n in tables})


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        for each in (nekonoko, detective):
            measure(each, processes)
