"""This module has the WSGI middleware that admits, delays or refuses each request."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import partial
from io import BytesIO
from time import monotonic
from typing import get_args
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.threadpool import ThreadPool
from werkzeug.wsgi import ClosingIterator

from hanakado_service._admission import WAIT_SECONDS_KEY
from hanakado_service._admission.connection import CONNECTION_KEY, Connection
from hanakado_service._admission.lane import Lane
from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._admission.pricing import Cost, PriceFunction
from hanakado_service._admission.refusals import shed
from hanakado_service._admission.upload import Upload
from hanakado_service._http.body import BODY_KEY, Body, read_body
from hanakado_service._http.problems import Problem
from hanakado_service._operations.definition import LaneName


class Admission:
    """This middleware runs light requests at once, and expensive ones in turn, in a thread.

    `prices` has a price function for each path that takes a POST. The server must call the
    middleware in a gevent greenlet, with a `Connection` in the WSGI environment.
    """

    def __init__(
        self,
        app: WSGIApplication,
        prices: Mapping[str, PriceFunction],
        *,
        max_memory: int,
        max_wait: float,
        request_timeout: float,
    ) -> None:
        self._app = app
        self._prices = prices
        self._request_timeout = request_timeout
        self._memory = MemoryBudget(max_memory)
        self._lanes = {name: Lane(name, self._memory, max_wait) for name in get_args(LaneName)}
        # Each lane keeps to one thread, because the memory that a thread frees stays with it.
        self._threads = {name: ThreadPool(1) for name in self._lanes}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        connection: Connection = environ[CONNECTION_KEY]
        # This limits each write of the server, and so the time that a client has for its answer.
        connection.socket.settimeout(self._request_timeout)
        # The application ignores slashes at both ends of a path, so they must be ignored here too.
        price = self._prices.get("/" + environ["PATH_INFO"].strip("/"))
        if price is not None and environ["REQUEST_METHOD"].upper() == "POST":
            return self._admit(price, environ, start_response)
        answer = self._app(environ, start_response)
        has_unread_body = _is_chunked(environ) or environ.get("CONTENT_LENGTH", "0") != "0"
        return self._close_after(answer, connection) if has_unread_body else answer

    def _admit(
        self, price: PriceFunction, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        connection: Connection = environ[CONNECTION_KEY]
        upload = Upload(environ["wsgi.input"], _is_chunked(environ), self._memory)
        try:
            if connection.is_over_limit:
                raise shed("connections")
            cost = price(self._buffer_body(environ, upload))
            if cost is None:
                return self._app(environ, start_response)
            return self._run_in_lane(cost, environ, start_response)
        except Problem as problem:
            # After a 503, closing lets a load balancer send the retry to another server. After any
            # other refusal, the body is unread, and the next request would be hard to find.
            refusal = problem.to_response(environ)(environ, start_response)
            return ClosingIterator(self._close_after(refusal, connection), upload.release)
        finally:
            # The server keeps `environ` while it sends.
            environ["wsgi.input"] = BytesIO()
            environ.pop(BODY_KEY, None)
            # The server keeps a half-read body until it closes, so that memory stays reserved.
            if not connection.must_close:
                upload.release()

    def _buffer_body(self, environ: WSGIEnvironment, upload: Upload) -> Body:
        """Reads the body for the application, so that the application never waits for a client."""
        environ["wsgi.input"] = upload
        with gevent.Timeout(self._request_timeout, TimeoutError):
            body = read_body(environ)
        environ["wsgi.input"], environ[BODY_KEY] = BytesIO(body.text), body
        return body

    def _run_in_lane(
        self, cost: Cost, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        connection: Connection = environ[CONNECTION_KEY]
        lane = self._lanes[cost.lane]
        if not lane.is_free_for(cost):
            environ[BODY_KEY].free_parsed()  # Only the bytes of a waiting request are budgeted.
        arrived = monotonic()
        try:
            turn = lane.wait_for_turn(cost, connection.stop_waiting)
        finally:
            environ[WAIT_SECONDS_KEY] = monotonic() - arrived
        try:
            if turn.had_to_wait and connection.has_hung_up():
                raise shed("abandoned")
            thread = self._threads[cost.lane]
            answer: bytes = thread.apply(self._run_app, (environ, start_response))
            # This comes before the turn ends, or the next request could take the answer's memory.
            self._memory.reserve(len(answer))
        finally:
            lane.end_turn(turn)
        return ClosingIterator([answer], partial(self._memory.release, len(answer)))

    def _run_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> bytes:
        with closing(ClosingIterator(self._app(environ, start_response))) as parts:
            return b"".join(parts)

    def _close_after(self, answer: Iterable[bytes], connection: Connection) -> Iterable[bytes]:
        connection.must_close = True
        return ClosingIterator(answer, partial(connection.finish, self._request_timeout))


def _is_chunked(environ: WSGIEnvironment) -> bool:
    return "HTTP_TRANSFER_ENCODING" in environ
