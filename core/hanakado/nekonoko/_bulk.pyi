from collections.abc import Sequence
from typing import SupportsIndex

from hanakado.nekonoko._facts import Bulk

def bulk(
    positions: Sequence[str],
    moves: Sequence[SupportsIndex] | None = None,
    seeds: Sequence[SupportsIndex] | None = None,
) -> Bulk: ...
