"""`include`: what else an answer says about its state."""

from collections.abc import Collection
from typing import Any

from hanakado._answers import Answer
from hanakado._errors import HiddenInformation, IllegalMove, InvalidRequest, hint, quote
from hanakado._read import read_list

_ABOUT_A_STATE = ("legal_moves", "score", "picture", "details")

INCLUDABLE = {
    **dict.fromkeys(("new", "roll", "apply"), (*_ABOUT_A_STATE, "seats")),
    "replay": (*_ABOUT_A_STATE, "seats", "states"),
    "view": _ABOUT_A_STATE,
    **dict.fromkeys(("legal-moves", "validate", "score", "score-sheet"), ("details",)),
}
_ANYONE = object()


def read_include(value: object, operation: str) -> tuple[str, ...]:
    if value is None:
        return ()
    offered = INCLUDABLE[operation]
    names = read_list(value, 0, len(INCLUDABLE["replay"]), "", "include")
    for place, name in enumerate(names):
        if not isinstance(name, str):
            detail = f'must be a name such as "{offered[0]}", not {quote(name)}'
        elif name not in offered and name in INCLUDABLE["replay"]:
            detail = f"{operation} cannot include {quote(name)}, only {', '.join(offered)}"
        elif name not in offered:
            detail = f"{operation} cannot include {quote(name)}; {hint(name, offered, 'names')}"
        else:
            continue
        raise InvalidRequest(detail, f"/include/{place}")
    return names


def answer(
    names: Collection[str], last_move: Any, player: Any = _ANYONE, **fields: Any
) -> Answer[Any, Any]:
    """`fields`, and what `names` ask about their `state`, which may be the view of `player`."""
    state = fields["state"]
    details = ["details"] if "details" in names else None
    seat = None if player is _ANYONE else player
    if "legal_moves" in names:
        fields["legal_moves"] = [] if player is None else _moves_if_rolled(state, seat, details)
    if "score" in names:
        fields["score"] = _score_if_known(state, details)
    if "picture" in names:
        fields["picture"] = state.render(seat, move=last_move)
    if "seats" in names and player is _ANYONE:
        fields["seats"] = [_entry(names, state, last_move, s) for s in range(state._seats())]
        fields["onlooker"] = _entry(names, state, last_move, None)
    return Answer(**fields)


def _entry(names: Collection[str], state: Any, move: Any, seat: int | None) -> Answer[Any, Any]:
    """All of it comes from the view, and so it cannot leak."""
    view = state.view(seat)
    known = None if move is None else view._as_known(move)
    return answer(names, known, seat, state=view, move=known)


def _moves_if_rolled(state: Any, seat: int | None, details: list[str] | None) -> Any:
    try:
        return state.legal_moves(seat, include=details)
    except IllegalMove:
        return []


def _score_if_known(state: Any, details: list[str] | None) -> Any:
    try:
        return state.score(include=details)
    except HiddenInformation:
        return None
