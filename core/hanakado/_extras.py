"""Reads `include`, `names` and `language`: the extras that a caller may ask of an answer."""

from hanakado._errors import Error, InvalidRequest, quote, suggest_name
from hanakado._facts import Facts
from hanakado._read import read_list
from hanakado._text import Wording

_ABOUT_A_STATE = ("legal_moves", "score", "picture", "details")
_ABOUT_A_SCORE = ("text", "alternatives")

# The names that each operation may include.
INCLUDABLE = {
    "new": (*_ABOUT_A_STATE, "seats", *_ABOUT_A_SCORE),
    "roll": (*_ABOUT_A_STATE, "seats", *_ABOUT_A_SCORE),
    "apply": (*_ABOUT_A_STATE, "seats", *_ABOUT_A_SCORE),
    "replay": (*_ABOUT_A_STATE, "seats", "states", *_ABOUT_A_SCORE),
    "view": (*_ABOUT_A_STATE, *_ABOUT_A_SCORE),
    "legal-moves": ("details", "text"),
    "validate": ("details", "text"),
    "score": ("details", *_ABOUT_A_SCORE),
    "score-sheet": ("details", *_ABOUT_A_SCORE, "warnings"),
    "review": ("margins",),
}
_ALL_NAMES = {name for names in INCLUDABLE.values() for name in names}
_LONGEST_INCLUDE = max(map(len, INCLUDABLE.values()))


class Extras:
    """Holds the extras that one call has asked for. `included` is None if it had no `include`."""

    def __init__(
        self,
        operation: str,
        facts: Facts,
        players: int,
        include: object,
        names: object,
        language: object,
    ) -> None:
        self.included = None if include is None else read_include(include, operation)
        self.wording = Wording(facts, players, names, language)

    def has(self, name: str) -> bool:
        """Tells whether the caller has included that name."""
        return self.included is not None and name in self.included

    def add_text_to(self, error: Error) -> None:
        """Gives an error its sentence for players, if the caller has asked for text."""
        if self.has("text"):
            error.add_text(self.wording.names, self.wording.language)


def read_include(value: object, operation: str) -> tuple[str, ...]:
    """Returns the names in `include`, each of which the operation must offer."""
    offered = INCLUDABLE[operation]
    names = read_list(value, 0, _LONGEST_INCLUDE, "", "include")
    for index, name in enumerate(names):
        if not isinstance(name, str):
            detail = f'must be a name such as "{offered[0]}", not {quote(name)}'
        elif name in offered:
            continue
        elif name in _ALL_NAMES:
            detail = f"{operation} cannot include {quote(name)}, only {', '.join(offered)}"
        else:
            advice = suggest_name(name, offered, "names")
            detail = f"{operation} cannot include {quote(name)}; {advice}"
        raise InvalidRequest(detail, f"/include/{index}")
    return names
