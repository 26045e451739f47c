"""These Gymnasium spaces hold Nekonoko's move ids, and never sample an illegal move by default.

Gymnasium's checker, and many a first loop, call `sample()` without a mask. They then get one of the
walks, which are legal in every position. Pickles name this module and its classes.
"""

from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space

from hanakado import nekonoko

_MOVE_IDS = nekonoko.FACTS.move_ids
WALKS = np.arange(_MOVE_IDS) < 4


class MoveSpace(spaces.Discrete[np.int64]):
    """This is the space of one environment's actions."""

    def __init__(self) -> None:
        super().__init__(_MOVE_IDS)

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        """Draws a move that the mask allows, which may be of bools. The default allows walks."""
        if probability is not None:
            return super().sample(mask, probability)
        return super().sample(np.asarray(WALKS if mask is None else mask, np.int8))


class MoveSpaces(spaces.MultiDiscrete[np.int64]):
    """This is the space of the actions of Gymnasium's vector environments."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        """Draws a move for each row of the mask. The default allows walks."""
        if probability is not None:
            return super().sample(mask, probability)
        rows = [WALKS] * len(self.nvec) if mask is None else mask
        return super().sample(tuple(np.asarray(rows, np.int8)))


@batch_space.register(MoveSpace)
def _batch_moves(space: MoveSpace, n: int = 1) -> MoveSpaces:
    return MoveSpaces([_MOVE_IDS] * n, seed=deepcopy(space.np_random))
