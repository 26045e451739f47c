"""Defines `new` and `score_sheet`, whose arguments or results are special to Nekonoko."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack, overload

from hanakado._answers import Answer, PlayerScore, Score
from hanakado.nekonoko._move import Move
from hanakado.nekonoko._state import State


class _Keywords(TypedDict, total=False):
    seed: int | None
    rules: dict[str, Any] | None
    board: Sequence[str] | None
    cat: int
    roll: bool
    names: Sequence[str] | None
    language: str | None


@overload
def new(players: int, *, include: None = None, **keywords: Unpack[_Keywords]) -> State: ...
@overload
def new(
    players: int, *, include: Sequence[str], **keywords: Unpack[_Keywords]
) -> Answer[State, Move]: ...
def new(
    players: int,
    *,
    seed: int | None = None,
    rules: dict[str, Any] | None = None,
    board: Sequence[str] | None = None,
    cat: int = 0,
    roll: bool = True,
    include: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    language: str | None = None,
) -> Any:
    """Returns the state at the start of a game for 2 to 4 players.

    The field is dealt from `seed`, unless `board` gives its five rows. `cat` is the space on which
    the cat starts, and `rules` sets any of the options. The first dice are rolled unless `roll` is
    false. With `include`, the result is an `Answer`.
    """

    def set_up(state: State, seed: int) -> None:
        state._lay_field(seed, board, cat)

    return State._new_with(players, seed, rules, set_up, roll, include, names, language)


def score_sheet(
    sheet: object,
    *,
    include: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    language: str | None = None,
) -> Score[PlayerScore]:
    """Returns the score of a finished game on a real table.

    `sheet` is a dict with the `board`, and with each player's `flowers` and `captured` kittens in
    `players`. A sheet that needs more pieces than the box holds raises ImpossibleState. Include
    "warnings" to learn of pieces that seem to be missing.
    """
    return State._score_sheet(sheet, include=include, names=names, language=language)
