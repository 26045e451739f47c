"""Defines `new` and `score_sheet`, whose arguments or results are special to Detective."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack, cast, overload

from hanakado._answers import Answer
from hanakado.detective._facts import DetectiveScore
from hanakado.detective._move import Move
from hanakado.detective._state import State


class _Keywords(TypedDict, total=False):
    seed: int | None
    rules: dict[str, Any] | None
    deck: Sequence[str | int] | None
    cards: Sequence[Sequence[str | int]] | None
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
    deck: Sequence[str | int] | None = None,
    cards: Sequence[Sequence[str | int]] | None = None,
    include: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    language: str | None = None,
) -> Any:
    """Returns the state at the start of a game for 1 to 5 players.

    The cards are shuffled by `seed` and dealt from `deck`, which by default has all 256 codes. Or
    `cards` gives each player's stack of five. `rules` sets any of the options. With `include`, the
    result is an `Answer`.
    """

    def set_up(state: State, seed: int) -> None:
        state._deal(seed, deck, cards)

    return State._new_with(players, seed, rules, set_up, False, include, names, language)


def score_sheet(
    sheet: object,
    *,
    include: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    language: str | None = None,
) -> DetectiveScore:
    """Returns the score of the complete rounds of a game on a real table.

    `sheet` is a dict with the number of `players`, and with the answers of each round in `rounds`,
    in the order in which they were given.
    """
    score = State._score_sheet(sheet, include=include, names=names, language=language)
    return cast(DetectiveScore, score)
