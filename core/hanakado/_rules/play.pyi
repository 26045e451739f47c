from collections.abc import Iterable
from typing import TypeVar

_Item = TypeVar("_Item")

def shuffled(items: Iterable[_Item], seed: int) -> list[_Item]: ...
