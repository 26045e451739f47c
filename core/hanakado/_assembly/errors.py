"""Gives errors their sentences for players."""

from hanakado._errors import Situation
from hanakado._input.extras import read_extras
from hanakado._presentation.situations import describe_situation
from hanakado._presentation.wording import Wording


def describe_for_caller(situation: Situation, names: object, language: object) -> str:
    """Returns the sentence for `Error.add_text`.

    `names` and `language` are a caller's values. They are checked here, because the number of
    players in a refused state or sheet is known only from its errors.
    """
    extras = read_extras(situation.facts, situation.players, names=names, language=language)
    return describe_situation(situation, Wording(situation.facts, extras.language, extras.names))
