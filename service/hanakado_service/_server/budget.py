"""What a worker can hold: connections, and bytes."""

from time import monotonic
from typing import Protocol

from hanakado_service._server import metrics

MEGABYTE = 2**20
# Of each 256 MB: 65 for the program and a search, 35 for connections, 142 for bytes, and 14 spare.
CONNECTIONS_A_MEGABYTE = 4
_SHARE_FOR_BYTES = 142 / 256
_SHARE_FOR_BODIES = 25 / 256  # within that, so that the largest job always has room
_STALLED_AFTER = 1.0  # seconds


class Holder(Protocol):
    held: int
    since: float  # when it began to wait for this request, or to send this answer
    sending: bool

    def evict(self) -> None: ...


class Budget:
    """When something runs short, those who have kept us waiting longest give way."""

    def __init__(self, megabytes: int) -> None:
        self.most_connections = CONNECTIONS_A_MEGABYTE * megabytes
        self._most_bytes = _SHARE_FOR_BYTES * megabytes * MEGABYTE
        self._most_for_bodies = _SHARE_FOR_BODIES * megabytes * MEGABYTE
        self.connections = self.bodies = self.others = 0
        self.blocked: set[Holder] = set()  # on their clients

    @property
    def held(self) -> int:
        return self.bodies + self.others

    def has_room_for(self, size: int) -> bool:
        return self.held + size <= self._most_bytes

    def admits_connection(self) -> bool:
        return self.connections <= self.most_connections or self._evict("connections", 0)

    def free_spare_connections(self) -> None:
        for _ in range(self.connections - self.most_connections):
            if not self._evict("connections", 0):
                break

    def admits_body(self, more: int = 0) -> bool:
        """Besides what is in `bodies` already."""
        while self.bodies + more > self._most_for_bodies or not self.has_room_for(more):
            if not self._evict("bytes", 1, senders=False):
                return False
        return True

    def make_room_for_job(self, room: int) -> None:
        while not self.has_room_for(room) and self._evict("bytes", 1, senders=False):
            pass

    def make_room_for_answer(self) -> None:
        """For what has just been added to `others`. Its work is done, so it cannot be refused."""
        while not self.has_room_for(0) and self._evict("bytes", 1, stalled_after=0):
            pass

    def _evict(
        self, cause: str, holding: int, senders: bool = True, stalled_after: float = _STALLED_AFTER
    ) -> bool:
        latest = monotonic() - stalled_after
        stalled = (
            holder
            for holder in self.blocked
            if holder.since <= latest and holder.held >= holding and (senders or not holder.sending)
        )
        # An answer that is cut is work lost, so those go last.
        victim = min(stalled, key=lambda holder: (holder.sending, holder.since), default=None)
        if victim:
            if victim.held:  # an idle connection has lost nothing
                metrics.SHED.labels(cause).inc()
            self.blocked.remove(victim)
            victim.evict()
        return victim is not None
