"""Adds a few things to gunicorn's gevent worker that no hook can do.

tests/service/test_worker.py fails if gunicorn changes a method that is overridden or called here.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic
from typing import Any

import gevent
from gevent.select import select
from gunicorn.workers.ggevent import GeventWorker

from hanakado_service._admission.connection import CONNECTION_KEY, Connection
from hanakado_service._server.bad_http import answer_for_error
from hanakado_service._server.connections import Connections
from hanakado_service._server.max_requests import RequestLimit
from hanakado_service._server.packets import CorkedAnswer

_SECONDS_FOR_HEADERS = 5


class Worker(GeventWorker):  # type: ignore[misc]
    """This worker describes each connection to the middleware, drains, and refuses bad HTTP."""

    alive: bool
    max_requests: int

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.request_limit = RequestLimit(self.max_requests)
        self.max_requests = sys.maxsize  # gunicorn's own limit would stop the worker at once.

    def load_wsgi(self) -> None:
        self._app = self.app.wsgi()
        self.wsgi = self._call_app
        self._connections = Connections(self.worker_connections)

    def _call_app(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        self.request_limit.count_request()
        connection = environ[CONNECTION_KEY] = self._connections[environ["gunicorn.socket"]]
        answer: Iterable[bytes] = self._app(environ, start_response)
        response = start_response.__self__
        if connection.must_close or not self._connections.may_keep_alive():
            response.force_close()  # gunicorn ignores a Connection header.
        # A stream, which has no length, must not be held back. Files are sent in their own way.
        if environ["REQUEST_METHOD"] == "POST" and response.response_length:
            return CorkedAnswer(answer, connection.socket)
        return answer

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        connection = self._connections.add(client)
        try:
            if first_bytes := connection.peek(5, seconds=1):
                self._begin_request(connection, first_bytes)
            # gunicorn asks the listener only for its address, which fails once it is closed.
            # The client's socket has the same address.
            super().handle(client, client, address)
        finally:
            self._connections.remove(connection)

    def _begin_request(self, connection: Connection, first_bytes: bytes) -> None:
        self._connections.mark_busy(connection)
        # `handle_error` is not told the method of a request that cannot be parsed.
        connection.is_head_request = first_bytes.startswith(b"HEAD ")

    def timeout_ctx(self) -> gevent.Timeout:
        """Limits the time for a request's headers, for which gunicorn would use the keep-alive."""
        return gevent.Timeout(_SECONDS_FOR_HEADERS, False)  # With False, the block just ends.

    def handle_request(self, listener: Any, request: Any, client: Any, address: Any) -> None:
        connection = self._connections[client]
        self._connections.start_request(connection)
        try:
            try:
                super().handle_request(listener, request, client, address)
            finally:
                self._connections.end_request()
            self._wait_for_next_request(connection, request.unreader)
        except TimeoutError:  # The client has not taken its answer, or has been idle for too long.
            raise StopIteration from None  # This makes gunicorn close the connection.

    def _wait_for_next_request(self, connection: Connection, reader: Any) -> None:
        self._connections.mark_idle(connection)
        # Without this, a fast client's next request is always ready, and the others starve.
        gevent.sleep(0)
        connection.socket.settimeout(self.cfg.keepalive)
        first_bytes = reader.read()  # Unlike the socket, it also has what gunicorn has read ahead.
        reader.unread(first_bytes)
        connection.socket.settimeout(None)
        self._begin_request(connection, first_bytes)

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """Replaces gunicorn's HTML error page, and its log line, which can quote a body."""
        if not isinstance(error, Exception):  # The worker is exiting, and no request has failed.
            return
        connection = self._connections[client]
        with suppress(OSError), self.timeout_ctx():
            client.sendall(answer_for_error(error, with_body=not connection.is_head_request))
        connection.finish(_SECONDS_FOR_HEADERS)

    def handle_exit(self, signal_number: int, frame: Any) -> None:
        gevent.spawn(self._drain)  # A signal handler must not block.

    def _drain(self) -> None:
        """Stops the worker, so that each request that was already sent gets its answer or a 503."""
        self._connections.drain()
        half_of_the_time = self.cfg.graceful_timeout / 2
        gevent.spawn_later(half_of_the_time, self._connections.stop_waiting.set)
        # Closing a listener resets the connections that the kernel has accepted and we have not.
        deadline = monotonic() + half_of_the_time
        while self.alive and select(self.sockets, [], [], 0)[0] and monotonic() < deadline:
            gevent.sleep(0.01)
        self.alive = False  # gunicorn now closes the listeners, and waits for all connections.
