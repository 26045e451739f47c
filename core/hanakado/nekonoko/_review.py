"""The public call `State.review`. It is not in Cython, where `include` is a reserved word."""

from collections.abc import Sequence

from hanakado._answers import Json
from hanakado._assembly.includable import FOR_REVIEW
from hanakado._input.extras import read_extras
from hanakado._input.read import read_int, read_seed
from hanakado.nekonoko._analysis.analysed_state import AnalysedState
from hanakado.nekonoko._analysis.review import Review, review_moves
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._move import Move

_SIMULATIONS = FACTS.limits["simulations_a_turn"]


def review(
    self: AnalysedState,
    moves: Sequence[int | Move | Json],
    *,
    seed: int | None = None,
    simulations: int = _SIMULATIONS.default,
    strict: bool = True,
    meta: Json | None = None,
    include: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    language: str | None = None,
    confirmed: Sequence[str] | None = None,
) -> Review:
    """Returns a `Review` of a log: what each move lost, and how much luck each seat had.

    The work is in proportion to `simulations` and to the number of turns. `strict` and `meta` are
    as in `replay`.
    """
    seed = read_seed(seed)
    simulations = read_int(simulations, _SIMULATIONS.low, _SIMULATIONS.high, "", "simulations")
    read_extras(FACTS, self.player_count, FOR_REVIEW, include, names, language, confirmed)
    played = self.replay(moves, strict=strict, meta=meta).moves
    return review_moves(self._before_roll(), played, simulations, seed)
