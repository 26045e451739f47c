"""Loads the templates of the sentences for players, and the words for the API's codes.

They are in `en.toml` and `ja.toml`. Those in this folder serve every game, and a game adds its own
in a `_presentation` folder of its package. A template names its values in braces, as for
`str.format`. An English count gives both forms of its noun: `{points:point/points}`.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def load(game: str, language: str) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the words and the templates. A game's own replace the shared ones."""
    shared = Path(__file__).parent
    words: dict[str, str] = {}
    templates: dict[str, str] = {}
    for folder in (shared, shared.parent / game / shared.name):
        if (file := folder / f"{language}.toml").is_file():
            tables = tomllib.loads(file.read_text("utf-8"))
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
