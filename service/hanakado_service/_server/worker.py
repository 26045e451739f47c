"""gunicorn's gevent worker, with a deadline for slow clients and problem documents for bad HTTP."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self

import gevent
import orjson
from gunicorn.http import errors
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from hanakado_service._http import problems
from hanakado_service._http.problems import Problem
from hanakado_service._server import logs

# Each chunk costs microseconds, so a body that came byte by byte would hold a worker for long.
MAX_CHUNKS = 50_000


class _OneWrite:
    """A socket that sends an answer's head and body together, on leaving a `with` block.

    A proxy that has seen a head cannot try another replica if this one then dies.
    """

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._parts: list[bytes] = []
        self.sendall = self._parts.append

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._parts:
            self._client.sendall(b"".join(self._parts))


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_request(self, listener: Any, request: Any, client: Any, address: Any) -> None:
        reader = request.body.reader
        if isinstance(reader, ChunkedReader):
            reader.parser = _counted(reader.parser)
        deadline = gevent.Timeout(self.app.settings.request_timeout, TimeoutError)
        with deadline, _OneWrite(client) as held:
            super().handle_request(listener, request, held, address)
        self.notify()  # or a long queue of slow requests would look like a hang
        gevent.sleep(0)  # or a quick client's next request is always there, and others starve

    def handle_error(
        self, request: Any, client: socket.socket, address: Any, error: BaseException
    ) -> None:
        """In place of gunicorn's HTML page, and of its log line, which can quote a body."""
        request_id = logs.new_request_id()
        if isinstance(error, errors.ParseException):
            problem = _bad_http(error)
            logs.write(
                "warning",
                "bad HTTP",
                request_id=request_id,
                status=problem.status,
                error=type(error).__name__,
            )
        else:
            problem = Problem.internal()
            logs.write("error", "failure", request_id=request_id, **logs.about(error))
        body = orjson.dumps(problem.to_dict())
        head = (
            f"HTTP/1.1 {problem.status} {problems.TITLES[problem.status]}\r\nConnection: close\r\n"
            f"X-Request-ID: {request_id}\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.setblocking(False)
            client.sendall(head.encode() + body)


def _bad_http(error: Exception) -> Problem:
    if isinstance(error, errors.LimitRequestLine):
        return Problem(414, "too_large", "the request line is too long")
    if isinstance(error, errors.LimitRequestHeaders):
        return Problem(431, "too_large", "the headers are too long or too many")
    return Problem(400, "bad_request", f"the request is not valid HTTP ({type(error).__name__})")


def _counted(chunks: Iterator[bytes]) -> Iterator[bytes]:
    for count, chunk in enumerate(chunks):
        if count == MAX_CHUNKS:
            raise Problem.too_large(f"the body has over {MAX_CHUNKS} chunks")
        yield chunk
