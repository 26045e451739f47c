"""Writes sentences for players, in English or Japanese.

The sentences are templates in `en.toml` and `ja.toml`. Those in this folder serve every game, and
a game adds its own in a `_text` folder of its package. A template names its values in braces, as
for `str.format`. An English count gives both forms of its noun: `{points:point/points}`.
"""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hanakado._errors import Error, InvalidRequest, quote
from hanakado._facts import Facts
from hanakado._read import read_choice, read_list

LANGUAGES = ("en", "ja")
LONGEST_NAME = 40

_ErrorT = TypeVar("_ErrorT", bound=Error)


class Seat(NamedTuple):
    """A value for a template, which is written as the name of the player in that seat."""

    number: int


class Word(NamedTuple):
    """A value for a template, which is written as the word for a code such as `color.red`."""

    key: str


class _Count(int):
    """A number that is formatted with its noun: `{n:point/points}` gives "2 points"."""

    def __format__(self, nouns: str) -> str:
        singular, _, plural = nouns.partition("/")
        return f"{int(self)} {singular if self == 1 else plural}" if nouns else str(int(self))


class Wording:
    """Writes one game's sentences in one language, with the players' names.

    `names` and `language` are a caller's values, and are checked here. Either may be None.
    """

    def __init__(self, facts: Facts, players: int, names: object, language: object) -> None:
        self.names = None if names is None else _read_names(names, players)
        index = 0 if language is None else read_choice(language, LANGUAGES, "", "language")
        self.language = LANGUAGES[index]
        self.words, self._templates = _load(facts.short_name, self.language)

    def has(self, key: str) -> bool:
        """Tells whether there is a template with this key."""
        return key in self._templates

    def say(self, key: str, /, **values: Any) -> str:
        """Fills in a template. A list among the values is written as "a, b and c"."""
        return self._templates[key].format_map(
            {name: self._write(value) for name, value in values.items()}
        )

    def word(self, key: str) -> str:
        """Returns the word for a code. A game that has no words yet shows the code itself."""
        return self.words.get(key) or key.rpartition(".")[2].replace("_", " ")

    def name(self, seat: int) -> str:
        """Returns a player's name. Without names, players are counted from 1."""
        return self.names[seat] if self.names else self.say("player", number=seat + 1)

    def join(self, items: Sequence[Any], kind: str = "and") -> str:
        """Writes a list. `kind` names a section under `join` in the TOML file."""
        *first, last = [str(self._write(item)) for item in items] or [""]
        if not first:
            return last
        between = self._templates[f"join.{kind}.between"]
        return between.join(first) + self._templates[f"join.{kind}.last"] + last

    def paragraph(self, sentences: Iterable[str]) -> str:
        """Joins sentences, and leaves out the empty ones."""
        return self.join([sentence for sentence in sentences if sentence], "sentences")

    def _write(self, value: Any) -> Any:
        if isinstance(value, Seat):
            return self.name(value.number)
        if isinstance(value, Word):
            return self.word(value.key)
        if isinstance(value, list):
            return self.join(value)
        return _Count(value) if type(value) is int else value


def with_sentence(
    error: _ErrorT, facts: Facts, players: int, key: str, values: dict[str, Any]
) -> _ErrorT:
    """Returns the error, prepared so that `add_text` can write its sentence later.

    `key` names the template, and `values` fill it in. Nothing is written until a caller asks.
    """
    error._write_text = partial(_write_sentence, facts, players, key, values)
    return error


def _write_sentence(
    facts: Facts, players: int, key: str, values: dict[str, Any], names: object, language: object
) -> str:
    wording = Wording(facts, players, names, language)
    return wording.say(key if wording.has(key) else "refusal.illegal_move", **values)


def _read_names(value: object, players: int) -> list[str]:
    names = read_list(value, players, players, "", "names")
    for seat, name in enumerate(names):
        if not isinstance(name, str) or not 1 <= len(name) <= LONGEST_NAME:
            detail = f"must be a string of 1 to {LONGEST_NAME} characters, not {quote(name)}"
            raise InvalidRequest(detail, f"/names/{seat}")
    return list(names)


@cache
def _load(game: str, language: str) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the words and the templates. A game's own replace the shared ones."""
    shared = Path(__file__).parent
    words: dict[str, str] = {}
    templates: dict[str, str] = {}
    for folder in (shared, shared.parent / game / "_text"):
        if folder.is_dir():
            tables = tomllib.loads((folder / f"{language}.toml").read_text("utf-8"))
            words |= tables.pop("words", {})
            templates |= _flatten(tables)
    return words, templates


def _flatten(tables: dict[str, Any], prefix: str = "") -> dict[str, str]:
    """Turns TOML's nested tables into one dict with dotted keys."""
    flat: dict[str, str] = {}
    for key, value in tables.items():
        flat |= (
            _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat
