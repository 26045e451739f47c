"""The operation `explain`: how to play under a set of rules, and the words for the API's codes."""

from collections.abc import Callable
from typing import Any

from hanakado._answers import Explanation
from hanakado._facts import Facts, Option
from hanakado._read import read_int
from hanakado._rulebook import Rulebook
from hanakado._text import Wording

Rules = dict[str, Any]


def explain(
    rulebook: Rulebook,
    write_paragraphs: Callable[[dict[int, Rules], Wording], list[str]],
    players: object,
    rules: object,
    language: object,
) -> Explanation:
    """Returns the game's own paragraphs, and after them one that lists the guessed rules.

    `players`, `rules` and `language` are a caller's values, and are checked here.
    """
    facts = rulebook.facts
    document = {} if rules is None else {"rules": rules}
    rules_by_players = {
        count: rulebook.read_rules(document, count)
        for count in _player_counts(facts, players, rules)
    }
    wording = Wording(facts, facts.max_players, None, language)
    paragraphs = write_paragraphs(rules_by_players, wording)
    if guessed := _guessed_options(rulebook, rules_by_players):
        options = [wording.say("result.quoted", word=wording.word(f"option.{n}")) for n in guessed]
        paragraphs.append(wording.say("how_to_play.guesses", options=options))
    return Explanation(paragraphs, dict(wording.words))


def _player_counts(facts: Facts, players: object, rules: object) -> list[int]:
    """Returns the numbers of players to explain.

    Without `players`, these are all the numbers that fit the lengths of the tables in `rules`.
    """
    if players is not None:
        return [read_int(players, facts.min_players, facts.max_players, "", "players")]
    counts = list(range(facts.min_players, facts.max_players + 1))
    for name, option in facts.options.items():
        table = rules.get(name) if isinstance(rules, dict) else None
        if option.kind == "table" and isinstance(table, list | tuple):
            fitting = [count for count in counts if len(option.default_for(count)) == len(table)]
            counts = fitting or counts  # If none fits, reading the rules will say so.
    return counts


def _guessed_options(rulebook: Rulebook, rules_by_players: dict[int, Rules]) -> list[str]:
    """Returns the options that are at a guessed default, and that matter under these rules."""
    return [
        name
        for name, option in rulebook.facts.options.items()
        if option.source == "assumed"
        and any(
            rulebook.at_default([name], rules, players) and not _is_idle(option, rules, players)
            for players, rules in rules_by_players.items()
        )
    ]


def _is_idle(option: Option, rules: Rules, players: int) -> bool:
    """Tells whether the whole option has no effect under these rules."""
    settings = {**rules, "players": players}
    return any(
        settings.get(idle.setting) in idle.values for idle in option.idle if not idle.entries
    )
