"""The sentence that tells players what they have got wrong, for an error or a warning."""

from typing import Any

from hanakado._errors import Situation
from hanakado._presentation.wording import Wording

# The values of a situation that have one of these names are seats, or codes of this kind of word.
_SEATS = ("player", "mover", "first_player")
_KIND_OF_WORD = {"color": "color", "option": "option", "setting": "option"}


def describe_situation(situation: Situation, wording: Wording) -> str:
    """Returns the sentence. A game's own reason that has no template gets a general one."""
    key = f"situation.{situation.name}"
    values: dict[str, Any] = dict(situation.values)
    for name, value in situation.values.items():
        if name in _SEATS:
            values[name] = wording.name(value)
        elif name in _KIND_OF_WORD:
            values[name] = wording.word(f"{_KIND_OF_WORD[name]}.{value}")
        elif isinstance(value, dict):  # A template names an entry as in `{dice[d4]}`.
            values |= {f"{name}[{entry}]": item for entry, item in value.items()}
    return wording.say(key if wording.has(key) else "situation.illegal_move", **values)
