"""Scores a sheet, which is a record of a game that people played with the real pieces.

This module reads the fields that all sheets have. Each game's `_read_sheet` reads the rest.
"""

from typing import Any

from hanakado._answers import Json, Score
from hanakado._errors import Error
from hanakado._extras import Extras, read_include
from hanakado._read import check_meta, read_document
from hanakado._rulebook import Rulebook
from hanakado._scoring import Scorecard, score_with_extras


def score_sheet(game: Any, sheet: object, **keywords: object) -> Score[Any]:
    """Returns the score of a sheet.

    `game` is a game's State class. The keywords replace the sheet's fields of the same name.
    """
    rulebook: Rulebook = game.__new__(game)._rulebook()
    fields = _read_fields(sheet, keywords, rulebook)
    include, names, language = (fields.pop(key, None) for key in ("include", "names", "language"))
    check_meta(fields.pop("meta", None))
    wants_text = include is not None and "text" in read_include(include, "score-sheet")
    try:
        scorecard: Scorecard = game._read_sheet(fields)
    except Error as error:
        if wants_text:
            error.add_text(names, language)
        raise
    score = scorecard.score()
    if include is None and names is None and language is None:
        return score

    def rescore(rules: Json) -> Any:
        return game._read_sheet(fields | {"rules": rules})

    extras = Extras("score-sheet", rulebook.facts, len(score.players), include, names, language)
    return score_with_extras(rulebook.facts, scorecard, extras, rescore)


def _read_fields(sheet: object, keywords: dict[str, object], rulebook: Rulebook) -> Json:
    """Returns the sheet's fields, with the keywords applied.

    A sheet is a whole request, so a known field that is null counts as left out.
    """
    known = rulebook.sheet_fields
    if isinstance(sheet, dict):
        sheet = {
            key: value for key, value in sheet.items() if value is not None or key not in known
        }
        sheet |= {key: value for key, value in keywords.items() if value is not None}
    return read_document(sheet, known, rulebook.facts.id)
