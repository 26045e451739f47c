"""Draws all of a game's chance from one secret, by a keyed hash.

Each draw is named by its labels, such as `"roll", 3, 0`. The same labels always give the same
result, and the results of other labels tell nothing about it. The hash and the labels belong to the
version of the record, so they must never change.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from hanakado._facts import MAX_SEED

_Item = TypeVar("_Item", bound=int | str)


class Chance(NamedTuple):
    """A source of random draws. `labels` come before those of each draw."""

    secret: bytes
    labels: tuple[object, ...] = ()

    def digest(self, *labels: object) -> bytes:
        """Returns 16 random bytes."""
        name = "/".join(map(str, (*self.labels, *labels)))
        return blake2b(name.encode(), key=self.secret, digest_size=16).digest()

    def below(self, bound: int, *labels: object) -> int:
        """Returns a number from 0 to `bound` - 1. With 128 bits, the bias is negligible."""
        return int.from_bytes(self.digest(*labels)) % bound

    def seed(self, *labels: object) -> int:
        """Returns a seed for one call of a game."""
        return self.below(MAX_SEED + 1, *labels)

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Returns different items in random order."""
        return sorted(items, key=self.digest)

    def shuffle(self, items: list[int]) -> None:
        """Does the same in place, as `random.Random` does."""
        items[:] = self.shuffled(items)
