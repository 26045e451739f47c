"""How to play Four Corner Detective under a set of rules, in short paragraphs."""

from collections.abc import Collection
from typing import Any

from hanakado._presentation.wording import Wording


def how_to_play(
    rules_by_players: dict[int, dict[str, Any]], confirmed: Collection[str], wording: Wording
) -> list[str]:
    """Returns the paragraphs. Only the piles depend on the number of players."""
    rules = next(iter(rules_by_players.values()))

    def say(key: str, **values: object) -> str:
        return wording.say(f"how_to_play.{key}", **values)

    piles = [
        say("piles", players=players, piles=wording.join(each["piles"], "items"))
        for players, each in rules_by_players.items()
    ]
    perfect = "with_leftovers" if rules["perfect_takes_leftovers"] else "without_leftovers"
    paragraphs = [
        [say("goal")],
        [say("race"), *piles],
        [say("checking"), say(f"perfect.{perfect}")],
        [
            say("bonus", points=rules["perfect_bonus"]),
            say(f"bonus_ties.{rules['bonus_ties']}"),
            say("winner"),
        ],
        [say("other_guesses"), "" if "perfect_bonus" in confirmed else say("guess.perfect_bonus")],
        # This is a paragraph and a word of its own, so that a client can leave it out once checked.
        [wording.word("guess.shared_win")],
    ]
    return [wording.paragraph(sentences) for sentences in paragraphs]
