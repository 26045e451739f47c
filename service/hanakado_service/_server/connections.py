"""Keeps track of a worker's connections, and closes idle ones when it must."""

import os
from contextlib import suppress
from socket import SHUT_RD

import gevent
from gevent.event import Event
from gevent.socket import socket

from hanakado_service import _metrics as metrics
from hanakado_service._admission.connection import Connection

# This part of a worker's connections is spare. It is for health checks and for refusals, so neither
# idle connections nor admitted requests may fill it.
SPARE_SHARE = 1 / 9
# Before an idle connection is closed, it gets this long to send a request that is on its way.
_GRACE_SECONDS = 0.5


class Connections:
    """These are the open connections of a worker that can have `most` of them.

    A connection is idle until the first bytes of a request come, and again after the answer.
    """

    def __init__(self, most: int) -> None:
        self.stop_waiting = Event()
        self._is_draining = False
        self._requests_in_progress = 0
        self._limit = most * (1 - SPARE_SHARE)
        self._by_socket: dict[socket, Connection] = {}
        self._idle: dict[Connection, None] = {}  # The one that has been idle longest is first.
        self._close_timers: dict[Connection, gevent.Greenlet[..., None]] = {}

    def __getitem__(self, client: socket) -> Connection:
        return self._by_socket[client]

    def add(self, client: socket) -> Connection:
        """Returns a new, idle connection. If it is one too many, an idle one has to go."""
        connection = self._by_socket[client] = Connection(client, self.stop_waiting)
        metrics.CONNECTIONS.add(1)
        if len(self._by_socket) > self._limit and self._idle:
            self._close_soon(next(iter(self._idle)))
        self.mark_idle(connection)
        return connection

    def remove(self, connection: Connection) -> None:
        self.mark_busy(connection)
        del self._by_socket[connection.socket]
        metrics.CONNECTIONS.add(-1)

    def mark_idle(self, connection: Connection) -> None:
        self._idle[connection] = None
        if self._is_draining:
            self._close_soon(connection)

    def mark_busy(self, connection: Connection) -> None:
        self._idle.pop(connection, None)
        if connection in self._close_timers:
            self._close_timers.pop(connection).kill(block=False)

    def start_request(self, connection: Connection) -> None:
        """Counts a request whose headers are complete, until `end_request` is called."""
        self.mark_busy(connection)
        connection.is_over_limit = self._requests_in_progress >= self._limit
        self._requests_in_progress += 1

    def end_request(self) -> None:
        self._requests_in_progress -= 1

    def may_keep_alive(self) -> bool:
        """Tells whether a connection may stay open after the answer that it is getting now."""
        return not self._is_draining and len(self._by_socket) <= self._limit

    def drain(self) -> None:
        """From now on, each connection is closed after its answer, or as soon as it is idle."""
        self._is_draining = True
        for connection in list(self._idle):
            self._close_soon(connection)

    def _close_soon(self, connection: Connection) -> None:
        del self._idle[connection]
        self._close_timers[connection] = gevent.spawn_later(_GRACE_SECONDS, _hang_up, connection)


def _hang_up(connection: Connection) -> None:
    """Makes the greenlet that waits on an idle connection read its end, and so close it."""
    if connection.peek(1, seconds=0):  # A busy worker has not yet noticed this request.
        return
    # On the socket itself, gevent would raise an error in that greenlet, and would end any TLS.
    with suppress(OSError), socket(fileno=os.dup(connection.socket.fileno())) as duplicate:
        duplicate.shutdown(SHUT_RD)
