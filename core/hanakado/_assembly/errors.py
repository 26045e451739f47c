"""Gives errors their sentences for players."""

from hanakado._errors import Error
from hanakado._input.extras import read_extras
from hanakado._presentation.situations import describe_situation
from hanakado._presentation.wording import Wording


def add_text(error: Error, names: object, language: object) -> None:
    """Sets the `text` of each of an error's `errors` that has a situation.

    `names` and `language` are a caller's values. They are checked here, because the number of
    players in a refused state or sheet is known only from its errors.
    """
    for fault in error.errors:
        if situation := fault._situation:
            extras = read_extras(situation.facts, situation.players, names=names, language=language)
            wording = Wording(situation.facts, extras.language, extras.names)
            fault.text = describe_situation(situation, wording)
