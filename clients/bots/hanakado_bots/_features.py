"""Views as vectors of numbers from 0 to 1. Seats are listed from the observer's on."""

from collections.abc import Iterable
from typing import Any

from hanakado import detective
from hanakado_bots._table import Turn

MAX_TOUCHES = detective.FACTS.limits["touches"].high
_LONGEST_READING = 12  # in mm; four standard errors above the largest radius


def _one_hot(value: object, among: Iterable[object]) -> list[float]:
    return [float(value == candidate) for candidate in among]


def _seats_from(seat: int, state: dict[str, Any]) -> list[int]:
    seats = list(range(len(state["players"])))
    return seats[seat:] + seats[:seat]


def nekonoko_features(turn: Turn) -> Any:
    return turn.view.features(turn.seat)


def detective_features(turn: Turn) -> list[float]:
    state, scores = turn.view.to_dict(), turn.view.score().players
    features = [0.0] * 6
    if turn.feeling:
        features = [min(max(mm / _LONGEST_READING, 0.0), 1.0) for mm in turn.feeling.readings]
        features += [turn.feeling.sigma, turn.feeling.touches / MAX_TOUCHES]
    features += _one_hot(state["round"], range(1, 5))
    all_tokens = 4 * sum(state["rules"]["piles"]) or 1
    for seat in _seats_from(turn.seat, state):
        features += [scores[seat].parts["tokens"] / all_tokens, scores[seat].perfects / 4]
        features += [float(seat in state["to_move"])]
    return features
