"""Counts the bytes that requests have reserved, against a worker's memory."""

from collections.abc import Callable

from hanakado_service import _metrics as metrics

_MEGABYTE = 1024 * 1024
# Of every 256 MB, about 65 are for the program and a search, and 144 for the budget below. The rest
# is for 1,024 connections with their small bodies and answers, and for freed memory that the
# allocator keeps.
_SHARE_FOR_BUDGET = 144 / 256
# Waiting bodies may take only this part of the budget, so that they always leave enough memory to
# run the largest of them.
_SHARE_FOR_BODIES = 40 / 256


class MemoryBudget:
    """The budget limits the bytes of large bodies, of running work and of unsent answers."""

    def __init__(self, megabytes: int) -> None:
        self.reserved = 0
        self.on_release: list[Callable[[], None]] = []  # These are called when bytes become free.
        self._limit = _SHARE_FOR_BUDGET * megabytes * _MEGABYTE
        self._reserved_for_bodies = 0
        self._limit_for_bodies = _SHARE_FOR_BODIES * megabytes * _MEGABYTE

    def has_room_for(self, size: int) -> bool:
        return self.reserved + size <= self._limit

    def reserve(self, size: int) -> None:
        """Counts bytes as used, whether or not there is room for them."""
        self.reserved += size
        metrics.HELD_BYTES.add(size)

    def release(self, size: int) -> None:
        self.reserve(-size)
        for callback in self.on_release:
            callback()

    def try_to_reserve_body(self, size: int) -> bool:
        """Reserves the bytes of a body if there is room for them, and returns whether there was."""
        if self._reserved_for_bodies + size > self._limit_for_bodies or not self.has_room_for(size):
            return False
        self._reserved_for_bodies += size
        self.reserve(size)
        return True

    def release_body(self, size: int) -> None:
        self._reserved_for_bodies -= size
        self.release(size)
