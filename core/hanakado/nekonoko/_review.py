"""The public call `State.review`. It is not in Cython, where `include` is a reserved word."""

from collections.abc import Sequence

from hanakado._answers import Json, Resignation
from hanakado._assembly.includable import FOR_REVIEW
from hanakado._forms.resignations import read_resignations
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
    resigned: Sequence[Resignation | Json] | None = None,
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

    The work is in proportion to `simulations` and to the number of turns. `resigned`, `strict` and
    `meta` are as in `replay`. The review ends at the first resignation.
    """
    seed = read_seed(seed)
    simulations = read_int(simulations, _SIMULATIONS.low, _SIMULATIONS.high, "", "simulations")
    read_extras(FACTS, self.player_count, FOR_REVIEW, include, names, language, confirmed)
    resigned = () if resigned is None else resigned
    played = self.replay(moves, resigned=resigned, strict=strict, meta=meta).moves or []
    if resignations := read_resignations(resigned, self.player_count, self.ply, len(played)):
        played = played[: resignations[0].ply - self.ply]
    return review_moves(self._before_roll(), played, simulations, seed)
