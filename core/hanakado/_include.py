"""Builds the answer of a call that has `include`, with what it asks about the resulting state."""

from typing import Any

from hanakado._answers import Answer
from hanakado._errors import HiddenInformation, IllegalMove
from hanakado._extras import Extras


def full_answer(extras: Extras, last_move: Any, **fields: Any) -> Answer[Any, Any]:
    """Returns an answer with `fields`, plus the extras about `fields["state"]`, a full state."""
    state = fields["state"]
    if extras.has("legal_moves"):
        fields["legal_moves"] = _legal_moves_if_rolled(state, None, extras)
    fields |= _score_and_picture(state, None, last_move, extras)
    if extras.has("seats"):
        onlooker = _seat_entry(state, None, last_move, extras)
        # A score that an onlooker can work out is the same for every seat, so it is found once.
        score = onlooker.score if extras.has("score") else None
        seats = range(state._seats())
        fields["seats"] = [_seat_entry(state, seat, last_move, extras, score) for seat in seats]
        fields["onlooker"] = onlooker
    return Answer(**fields)


def view_answer(
    extras: Extras, seat: int | None, public_score: Any = None, **fields: Any
) -> Answer[Any, Any]:
    """Returns an answer with `fields`, plus the extras about `fields["state"]`, a view.

    `seat` is the viewer. It is None for an onlooker, who has no legal moves.
    """
    view = fields["state"]
    if extras.has("legal_moves"):
        fields["legal_moves"] = [] if seat is None else _legal_moves_if_rolled(view, seat, extras)
    fields |= _score_and_picture(view, seat, fields.get("move"), extras, public_score)
    return Answer(**fields)


def _seat_entry(
    state: Any, seat: int | None, move: Any, extras: Extras, public_score: Any = None
) -> Answer[Any, Any]:
    """Returns one entry of `seats`. It is made from views alone, so it reveals no secret."""
    view = state.view(seat)
    visible = None if move is None else view._visible_move(move)
    if visible is not move:
        view._add_move_extras(visible, extras)
    return view_answer(extras, seat, public_score, state=view, move=visible)


def _score_and_picture(
    state: Any, seat: int | None, last_move: Any, extras: Extras, public_score: Any = None
) -> dict[str, Any]:
    fields = {}
    if extras.has("score"):
        fields["score"] = public_score or _score_if_known(state, extras)
    if extras.has("picture"):
        fields["picture"] = state.render(seat, move=last_move)
    return fields


def _legal_moves_if_rolled(state: Any, seat: int | None, extras: Extras) -> Any:
    try:
        return state._legal_moves_with(seat, extras)
    except IllegalMove:
        return []


def _score_if_known(state: Any, extras: Extras) -> Any:
    try:
        return state._score_with(extras)
    except HiddenInformation:
        return None
