"""Reads the extras of a call: `include`, `names`, `language` and `confirmed`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from hanakado._errors import InvalidRequest, quote, suggest_name
from hanakado._facts import LANGUAGES, Facts
from hanakado._input.names import read_name
from hanakado._input.read import read_list

# A language's code in any letter case may be followed by subtags, such as a region. Some systems
# put `_` before them. The pattern needs no flags, so that a JSON Schema can have it too.
LANGUAGE_PATTERN = "^([a-zA-Z]{2,3})([-_][a-zA-Z0-9]{1,8}){0,16}$"
MAX_LIST_LENGTH = 32  # This is the limit of `include` and of `confirmed`.


class Extras(NamedTuple):
    """What a call has asked of its answer. A seat's name is None if it has none."""

    include: tuple[str, ...]
    names: tuple[str | None, ...]
    language: str
    confirmed: tuple[str, ...]


def read_extras(
    facts: Facts,
    players: int,
    offered: Collection[str] = (),
    include: object = None,
    names: object = None,
    language: object = None,
    confirmed: object = None,
) -> Extras:
    """Checks a call's extras, of which any may be None. `offered` is what it may include."""
    return Extras(
        read_include(include, offered),
        (None,) * players if names is None else _read_names(names, players),
        LANGUAGES[0] if language is None else read_language(language, "/language"),
        _read_known_names(confirmed, facts.options, "confirmed", "rule options"),
    )


def read_include(value: object, offered: Collection[str]) -> tuple[str, ...]:
    """Returns the names in `include`, each of which must be offered."""
    return _read_known_names(value, offered, "include", "names that this call can include")


def _read_known_names(
    value: object, known: Collection[str], field: str, kind: str
) -> tuple[str, ...]:
    names = () if value is None else read_list(value, 0, MAX_LIST_LENGTH, "", field)
    for index, name in enumerate(names):
        if not isinstance(name, str):
            raise InvalidRequest(f"must be a name, not {quote(name)}", f"/{field}/{index}")
        if name not in known:
            detail = f"{quote(name)} is not one of the {kind}; {suggest_name(name, known, 'names')}"
            raise InvalidRequest(detail, f"/{field}/{index}")
    return names


def _read_names(value: object, players: int) -> tuple[str | None, ...]:
    names = read_list(value, players, players, "", "names")
    return tuple([read_name(name, f"/names/{seat}") for seat, name in enumerate(names)])


def read_language(value: object, pointer: str) -> str:
    """Returns the language that a tag means, or the default for one that has no sentences."""
    if isinstance(value, str) and (tag := re.fullmatch(LANGUAGE_PATTERN, value)):
        return code if (code := tag[1].lower()) in LANGUAGES else LANGUAGES[0]
    detail = f'must be a language tag, such as "en" or "ja-JP", not {quote(value)}'
    raise InvalidRequest(detail, pointer)
