"""Reads rules that a caller may have sent without a number of players."""

from typing import Any

from hanakado._facts import Facts
from hanakado._input.read import read_int
from hanakado._input.rulebook import Rulebook


def read_rules_by_players(
    rulebook: Rulebook, players: object, rules: object
) -> dict[int, dict[str, Any]]:
    """Returns all the options for each number of players that the caller may have meant.

    Without `players`, these are all the numbers that fit the lengths of the tables in `rules`.
    """
    options, document = rulebook.options, {} if rules is None else {"rules": rules}
    return {
        count: options.unpack(options.pack(document, count), count)
        for count in _player_counts(rulebook.facts, players, rules)
    }


def _player_counts(facts: Facts, players: object, rules: object) -> list[int]:
    if players is not None:
        return [read_int(players, facts.min_players, facts.max_players, "", "players")]
    counts = list(range(facts.min_players, facts.max_players + 1))
    for name, option in facts.options.items():
        table = rules.get(name) if isinstance(rules, dict) else None
        if option.kind == "table" and isinstance(table, list | tuple):
            fitting = [count for count in counts if len(option.default_for(count)) == len(table)]
            counts = fitting or counts  # If none fits, reading the rules will say so.
    return counts
