"""The names that each call may include.

Each list has the names that add something, and then the fields that the answer has anyway.
"""

_ABOUT_A_SCORE = ("details", "text", "alternatives")
_SCORE_FIELDS = ("finished", "winners", "assumed", "depends_on", "rules", "players")

FOR_VIEW = ("legal_moves", "score", "picture", "diagram", *_ABOUT_A_SCORE, "state")
FOR_NEW_STATE = ("seats", *FOR_VIEW)
FOR_APPLY = (*FOR_NEW_STATE, "move")
FOR_REPLAY = ("states", *FOR_NEW_STATE, "moves")
FOR_LEGAL_MOVES = ("details", "text", "moves")
FOR_VALIDATE = ("details", "text", "legal", "move", "reason", "detail")
FOR_SCORE = (*_ABOUT_A_SCORE, *_SCORE_FIELDS)
FOR_SHEET = (*FOR_SCORE, "warnings")
FOR_REVIEW = ("start", "turns", "players", "margins", "margin", "is_mistake")
FOR_REFEREE = ("picture", "diagram", "record", "seats", "onlooker", "waiting_for", "log")
FOR_SHOW = ("history", *FOR_REFEREE)

# This is for callers. Nothing in the core looks an operation up by its name.
INCLUDABLE: dict[str, tuple[str, ...]] = {
    "new": FOR_NEW_STATE,
    "roll": FOR_NEW_STATE,
    "apply": FOR_APPLY,
    "replay": FOR_REPLAY,
    "view": FOR_VIEW,
    "legal-moves": FOR_LEGAL_MOVES,
    "validate": FOR_VALIDATE,
    "score": FOR_SCORE,
    "score-sheet": FOR_SHEET,
    "review": FOR_REVIEW,
    "referee": FOR_REFEREE,
    "referee/show": FOR_SHOW,
}
