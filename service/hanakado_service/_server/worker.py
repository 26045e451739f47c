"""This module adds a few things to gunicorn's gevent worker that no hook can do.

tests/service/test_worker.py fails if gunicorn changes a method that is overridden or called here.
"""

from collections.abc import Iterable
from contextlib import suppress
from socket import SHUT_RD
from time import monotonic
from typing import Any

import gevent
from gevent.event import Event
from gevent.select import select
from gunicorn.workers.ggevent import GeventWorker

from hanakado_service._admission.connection import CONNECTION_KEY, Connection
from hanakado_service._server.bad_http import answer_for_error

# This part of a worker's connections is spare. On those, it answers a GET but refuses a POST.
SPARE_SHARE = 1 / 9
# At shutdown, an idle connection gets this long to send a request that is already on its way.
_IDLE_SECONDS_AT_SHUTDOWN = 0.5


class Worker(GeventWorker):  # type: ignore[misc]
    """This worker describes each connection to the middleware, drains, and refuses bad HTTP."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._connections: dict[Any, Connection] = {}  # The keys are the clients' sockets.
        self._stop_waiting = Event()
        self._is_draining = False

    def load_wsgi(self) -> None:
        self._app = self.app.wsgi()
        self.wsgi = self._call_app

    def _call_app(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        connection = environ[CONNECTION_KEY] = self._connections[environ["gunicorn.socket"]]
        answer: Iterable[bytes] = self._app(environ, start_response)
        if connection.must_close or connection.is_over_limit or self._is_draining:
            start_response.__self__.force_close()  # gunicorn ignores a Connection header.
        return answer

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        from hanakado_service._metrics import CONNECTIONS  # The master must not create metrics.

        is_over_limit = len(self._connections) >= self.worker_connections * (1 - SPARE_SHARE)
        connection = Connection(client, self._stop_waiting, is_over_limit)
        self._connections[client] = connection
        try:
            with CONNECTIONS.track_inprogress():
                # `handle_error` is not told the method of a request that cannot be parsed.
                connection.is_head_request = connection.peek(5, seconds=1) == b"HEAD "
                super().handle(listener, client, address)
        finally:
            del self._connections[client]

    def handle_request(self, listener: Any, request: Any, client: Any, address: Any) -> None:
        connection = self._connections[client]
        connection.is_idle, connection.is_head_request = False, False
        try:
            super().handle_request(listener, request, client, address)
        except TimeoutError:  # The client has not taken its answer, which is no error of ours.
            raise StopIteration from None  # This makes gunicorn close the connection.
        client.settimeout(None)  # gunicorn has its own deadline for the next request's headers.
        connection.is_idle = True
        # Without this, a fast client's next request is always ready, and the others starve.
        gevent.sleep(0)

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """Replaces gunicorn's HTML error page, and its log line, which can quote a body."""
        connection = self._connections[client]
        with suppress(OSError), gevent.Timeout(self.cfg.keepalive, TimeoutError):
            client.sendall(answer_for_error(error, with_body=not connection.is_head_request))
        connection.finish(self.cfg.keepalive)

    def handle_exit(self, signal_number: int, frame: Any) -> None:
        gevent.spawn(self._drain)  # A signal handler must not block.

    def _drain(self) -> None:
        """Makes sure that each request that was sent before SIGTERM gets its answer or a 503."""
        self._is_draining = True
        half_of_the_time = self.cfg.graceful_timeout / 2
        gevent.spawn_later(half_of_the_time, self._stop_waiting.set)
        # Closing a listener resets the connections that the kernel has accepted and we have not.
        deadline = monotonic() + half_of_the_time
        while select(self.sockets, [], [], 0)[0] and monotonic() < deadline:
            gevent.sleep(0.01)
        self.alive = False  # gunicorn now closes the listeners, and waits for all connections.
        while True:
            idle = [connection for connection in self._connections.values() if connection.is_idle]
            gevent.sleep(_IDLE_SECONDS_AT_SHUTDOWN)
            for connection in idle:
                if connection.is_idle:
                    with suppress(OSError):
                        connection.socket.shutdown(SHUT_RD)
