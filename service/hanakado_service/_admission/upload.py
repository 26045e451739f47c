"""Reserves memory for a request's body before it is read."""

from wsgiref.types import InputStream

import gevent

from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._admission.refusals import shed

# Every connection may hold a body of this size, without a reservation.
_SMALL_BODY_BYTES = 16 * 1024
# The server holds a copy of what one call reads, so a large body is read in parts of this size.
_PART_BYTES = 256 * 1024


class Upload:
    """An Upload stands in for `wsgi.input`, for one call of `read` that takes the whole body.

    The memory is reserved all at once, so an upload is never refused when it is half done. A small
    body needs no reservation, so slow uploads cannot keep light requests out.
    """

    def __init__(self, stream: InputStream, is_chunked: bool, memory: MemoryBudget) -> None:
        self._stream = stream
        self._is_chunked = is_chunked
        self._memory = memory
        self._reserved = 0

    def read(self, size: int) -> bytes:
        """Returns up to `size` bytes, or raises a 503 `Problem` if there is no memory for them."""
        if self._is_chunked:
            return self._read_chunked(size)
        if size <= _SMALL_BODY_BYTES:
            return self._stream.read(size)
        return self._read_large(b"", size, _PART_BYTES)

    def release(self) -> None:
        """Frees the memory that was reserved for the body."""
        if self._reserved:
            self._memory.release_body(self._reserved)
            self._reserved = 0

    def _read_chunked(self, size: int) -> bytes:
        start = self._stream.read(_SMALL_BODY_BYTES + 1)
        if len(start) <= _SMALL_BODY_BYTES:
            return start
        # The length is unknown, so `size` is the most that a body may have. Tiny chunks take long
        # to read, so the parts are small.
        return self._read_large(start, size, _SMALL_BODY_BYTES)

    def _read_large(self, start: bytes, size: int, part_size: int) -> bytes:
        if not self._memory.try_to_reserve_body(size):
            raise shed("bytes")
        self._reserved = size
        parts = [start]
        missing = size - len(start)
        while missing and (part := self._stream.read(min(part_size, missing))):
            parts.append(part)
            missing -= len(part)
            gevent.sleep(0)  # Other connections must not wait for the whole body.
        return b"".join(parts)
