"""Says how to play under a set of rules, and gives the words for the API's codes."""

from collections.abc import Collection

from hanakado._answers import Explanation, Json
from hanakado._presentation.game import Presentation
from hanakado._presentation.result import quote_option
from hanakado._presentation.wording import Wording


def explain(
    presentation: Presentation,
    rules_by_players: dict[int, Json],
    confirmed: Collection[str],
    wording: Wording,
) -> Explanation:
    """Returns the game's own paragraphs, and after them one that lists the guessed rules."""
    paragraphs = presentation.how_to_play(rules_by_players, confirmed, wording)
    words, guessed = dict(wording.words), []
    for name, option in wording.facts.options.items():
        if name in confirmed:
            continue
        if wording.has(note := f"guess_in_description.{name}"):
            key = f"description.{name}"
            words[key] = wording.paragraph([words[key], wording.say(note)])
        if option.source == "assumed" and any(
            rules[name] == option.default_for(players) and not option.why_idle(rules, players)
            for players, rules in rules_by_players.items()
        ):
            guessed.append(quote_option(name, wording))
    if guessed:
        paragraphs.append(wording.say("how_to_play.guesses", options=guessed))
    return Explanation(paragraphs, words)
