"""Reads a sheet, which is a record of a game that people played with the real pieces.

The fields that all sheets have are read here. Each game's `_read_sheet` reads the rest.
"""

from hanakado._answers import Json
from hanakado._errors import Situation
from hanakado._input.faults import Faults
from hanakado._input.read import check_meta, read_document
from hanakado._input.rulebook import Rulebook
from hanakado._rules.contract import Contract
from hanakado._rules.scorecard import Finding, Scorecard


def read_sheet(blank: Contract, sheet: object, other_fields: frozenset[str]) -> Scorecard:
    """Returns the scorecard of a sheet, with its warnings, or raises an error with all its faults.

    `blank` is any state of the game. The sheet may also have `other_fields`, which are not read.
    """
    rulebook = blank._rulebook()
    known = rulebook.sheet_fields | other_fields | {"meta"}
    if isinstance(sheet, dict):
        # A sheet is a whole request, so a known field that is null counts as left out.
        sheet = {key: item for key, item in sheet.items() if item is not None or key not in known}
    faults = Faults()
    fields = read_document(sheet, known, rulebook.facts.id, faults)
    with faults:
        check_meta(fields.get("meta"))
    with faults:
        table = {key: value for key, value in fields.items() if key in rulebook.sheet_fields}
        scorecard = blank._read_sheet(table)
    faults.raise_any()
    unused_rules = _find_unused_rules(rulebook, fields, scorecard) if "rules" in fields else []
    scorecard.warnings = [*(scorecard.warnings or ()), *unused_rules]
    return scorecard


def _find_unused_rules(rulebook: Rulebook, sheet: Json, scorecard: Scorecard) -> list[Finding]:
    facts, players = rulebook.facts, scorecard.players
    rules = rulebook.options.unpack(rulebook.options.pack(sheet, players), players)
    return [
        Finding(
            "unused_rule",
            f"/rules/{name}",
            Situation(facts, players, "unused_rule", {"option": name, "setting": setting}),
        )
        for name, setting in facts.unused_options(sheet["rules"], rules, players).items()
        if scorecard.uses(name)
    ]
