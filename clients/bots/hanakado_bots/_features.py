"""Turns what a player knows into features, which are numbers from 0 to 1.

The observer's seat comes first, and the others follow in order. docs/learning.md lists the
features. Their order and scale must not change, because users have trained models on them.
"""

from collections.abc import Sequence

from hanakado import Feeling, detective, nekonoko
from hanakado_bots._table import Turn

MAX_TOUCHES = detective.State.OFFERS.max_touches
_ROUNDS = 4
_CORNERS_PER_CARD = 4
_MAX_READING_MM = 12  # This is four standard errors above the largest radius.


def features_of(turn: Turn) -> Sequence[float]:
    """Returns the features of a turn in either game. The core computes those of Nekonoko."""
    seat, view, feeling = turn
    if isinstance(view, nekonoko.State):
        return view.features(seat)
    assert isinstance(view, detective.State)
    round_features = [float(view.round == number) for number in range(1, _ROUNDS + 1)]
    return _feeling_features(feeling) + round_features + _seat_features(view, seat)


def _feeling_features(feeling: Feeling | None) -> list[float]:
    """Returns the readings, sigma and the touches. They are all 0 once the game is over."""
    if feeling is None:
        return [0.0] * _CORNERS_PER_CARD + [0.0, 0.0]
    readings = [min(max(mm / _MAX_READING_MM, 0.0), 1.0) for mm in feeling.readings]
    return [*readings, feeling.sigma, feeling.touches / MAX_TOUCHES]


def _seat_features(view: detective.State, observer: int) -> list[float]:
    """Returns each seat's tokens, its perfect answers and whether it has yet to answer."""
    score = view.score()
    # The rules may make every pile empty, and the tokens must not be divided by 0.
    all_tokens = max(_ROUNDS * sum(score.rules["piles"]), 1)
    players = len(score.players)
    features = []
    for offset in range(players):
        seat = (observer + offset) % players
        features.append(score.players[seat].parts["tokens"] / all_tokens)
        features.append(score.players[seat].perfects / _ROUNDS)
        features.append(float(seat in view.to_move))
    return features
