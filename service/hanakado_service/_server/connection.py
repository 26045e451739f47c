"""A client's socket as gunicorn sees it: with deadlines, and with its bytes counted."""

import errno
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

import gevent

from hanakado_service._http.body import MAX_BODY_BYTES
from hanakado_service._http.jobs import SMALL_BODY_BYTES, Job
from hanakado_service._http.problems import Problem
from hanakado_service._server import metrics
from hanakado_service._server.budget import Budget
from hanakado_service._server.lanes import Lane

_T = TypeVar("_T")
_FREE_BYTES = 8 * 1024  # a connection's own share pays for these
_COPIES_OF_A_HEAD = 4  # that gunicorn makes
_READ_STEP = 1024 * 1024
_LINGER_SECONDS = 2
_TOO_MANY_BODIES = "the server holds all the bodies that it can"
_BIN = memoryview(bytearray(_READ_STEP))


class Connection:
    def __init__(
        self, client: Any, budget: Budget, lanes: Mapping[Any, Lane], timeout: int
    ) -> None:
        self._client, self._budget, self._lanes, self._timeout = client, budget, lanes, timeout
        self._request: Any = None
        self._parts: list[bytes] = []
        self.sendall = self._parts.append  # held back until `finish`
        self._evicted, self._probed = "", False
        self.held, self.since, self.sending, self.waited = 0, monotonic(), False, 0.0
        budget.connections += 1
        self._admitted = budget.admits_connection()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def recv(self, size: int) -> bytes:
        seconds = self._timeout if self._request else None  # gunicorn times the head
        try:
            data: bytes = self._await_client(self._client.recv, min(size, _READ_STEP), seconds)
        except OSError:
            if not self._evicted:
                raise
        if self._evicted:
            if self._evicted == "idle":
                return b""
            raise Problem.overloaded("the request was too slow for a server that is full")
        self._hold(self.held + len(data) * (1 if self._request else _COPIES_OF_A_HEAD))
        if self.held > _FREE_BYTES and not self._budget.admits_body():
            if self._request:
                self._request.force_close()
            raise _refusal("bytes", _TOO_MANY_BODIES)
        return data

    def begin(self, request: Any) -> None:
        """Its head has arrived."""
        self._request, self.since, self.waited = request, monotonic(), 0.0
        if not self._admitted or self.held > _COPIES_OF_A_HEAD * _FREE_BYTES:
            request.force_close()  # gunicorn keeps a head until the next one comes

    def close_if_unread(self) -> None:
        """Or gunicorn would read the rest of the body, at the cost of a head."""
        reader = self._request.body.reader
        if getattr(reader, "length", 0) > _FREE_BYTES or getattr(reader, "parser", None):
            self._request.force_close()

    def check_before_reading(self) -> None:
        """A big body that would be refused is thrown away unread, which takes far less time."""
        reader = self._request.body.reader
        if not SMALL_BODY_BYTES < getattr(reader, "length", 0) <= MAX_BODY_BYTES:
            return
        try:
            self._lanes["batch"].check_backlog()
            if not self._budget.admits_body(reader.length):
                raise _refusal("bytes", _TOO_MANY_BODIES)
        except Problem:
            reader.length -= len(reader.unreader.take_buffered())
            with suppress(OSError):
                while reader.length and (size := self._discard(reader.length, self._timeout)):
                    reader.length -= size
            if reader.length:
                self._request.force_close()
            raise

    def run_job(self, job: Job) -> bytes:
        if not self._admitted:
            raise _refusal("connections", "the server has all the connections that it can")
        if job.lane is None:
            return job.run()
        return self._lanes[job.lane].run(job, self._is_abandoned, self._note_wait)

    def finish(self) -> None:
        """Sends head and body together: a proxy that has seen a head cannot try another replica."""
        parts, self._request = self._parts, None
        self._hold(0)
        self.sending, self.since = True, monotonic()
        try:
            self._hold(sum(map(len, parts)))
            if self.held > _FREE_BYTES:
                self._budget.make_room_for_answer()
            if self.held < _READ_STEP:  # or the copy would cost more than it saves
                parts[:] = [b"".join(parts)]
            parts[0] = parts[0][self._probed :]
            for part in parts:
                self._await_client(self._client.sendall, part, self._timeout)
        except OSError:  # gone, too slow or evicted: nothing to log a traceback for
            raise ConnectionResetError(errno.ECONNRESET, "the answer was not taken") from None
        finally:
            parts.clear()
            self._hold(0)
            self.sending, self.since, self._probed = False, monotonic(), False

    def close(self) -> None:
        """gunicorn's call comes while it still holds the request, so `release` does this."""

    def release(self) -> None:
        """Reads to the end first: to close on unread bytes would reset the answer away."""
        self._hold(0)
        self.since = monotonic()
        with suppress(OSError):
            self._client.shutdown(socket.SHUT_WR)
            while not self._evicted and self._discard(_READ_STEP, _LINGER_SECONDS):
                gevent.sleep(0)
        self._budget.connections -= 1

    def evict(self) -> None:
        self._evicted = "busy" if self.held else "idle"
        self._hold(0)
        with suppress(OSError):  # which wakes whoever waits on it
            self._client.shutdown(socket.SHUT_RDWR if self.sending else socket.SHUT_RD)

    def _await_client(self, call: Callable[[Any], _T], argument: Any, seconds: int | None) -> _T:
        seconds_left = seconds and self.since + seconds - monotonic()
        if seconds_left is not None and seconds_left <= 0:
            raise TimeoutError
        self._client.settimeout(seconds_left)
        self._budget.blocked.add(self)
        try:
            return call(argument)
        finally:
            self._budget.blocked.discard(self)

    def _discard(self, most: int, seconds: int) -> int:
        return int(self._await_client(self._client.recv_into, _BIN[:most], seconds))

    def _hold(self, size: int) -> None:
        change, self.held = size - self.held, size
        if self.sending:
            self._budget.others += change
        else:
            self._budget.bodies += change
        if change < -_FREE_BYTES:
            for lane in self._lanes.values():
                lane.call_next()

    def _is_abandoned(self) -> bool:
        """A client that has only finished sending looks the same as one that has gone, until it is
        sent something. So it gets its answer's first byte, which is always the same."""
        try:
            self._client.settimeout(0)
            if not self._probed and not self._client.recv(1, socket.MSG_PEEK):
                self._probed = bool(self._client.send(b"H"))
            return bool(self._client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))
        except BlockingIOError:
            return False
        except OSError:
            return True

    def _note_wait(self, seconds: float) -> None:
        self.waited = seconds


def _refusal(cause: str, detail: str) -> Problem:
    metrics.SHED.labels(cause).inc()
    return Problem.overloaded(detail)
