"""gunicorn's gevent worker, with admission, a full drain, and problem documents for bad HTTP."""

import resource
import sys
from collections.abc import Iterator
from contextlib import suppress
from email.utils import formatdate
from functools import partial
from time import monotonic
from typing import Any, get_args

import gevent
import orjson
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import errors
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from hanakado_service._http import problems
from hanakado_service._http.problems import Problem
from hanakado_service._server import logs

# Each chunk costs microseconds, so a body that came byte by byte would hold a worker for long.
MAX_CHUNKS = 50_000
_BEAT = 0.1  # seconds between looks at the signals
_TURN = 0.003  # seconds that a batch's thread may keep the event loop waiting, each time
_SPARE_CONNECTIONS = 128  # on which to say that there are too many, and to answer /healthz
_OTHER_FILES = 64

_BAD_HTTP = {
    errors.LimitRequestLine: (414, "too_large", "the request line is too long"),
    errors.LimitRequestHeaders: (431, "too_large", "the headers are too long or too many"),
    errors.ExpectationFailed: (417, "bad_request", "the only expectation met is 100-continue"),
    errors.UnsupportedTransferCoding: (501, "bad_request", "the only transfer coding is chunked"),
}


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        # Imported late, in the worker: the metrics pick their storage on import.
        from hanakado_service._operations.definition import Lane as Name
        from hanakado_service._server import metrics
        from hanakado_service._server.budget import Budget
        from hanakado_service._server.connection import Connection
        from hanakado_service._server.lanes import Lane

        settings = self.app.settings
        sys.setswitchinterval(_TURN)
        budget = Budget(settings.max_memory)
        budget.most_connections = _allow_connections(budget.most_connections, self.cfg.backlog)
        lanes = {name: Lane(name, budget, settings.max_wait) for name in get_args(Name)}
        self._connect = partial(
            Connection, budget=budget, lanes=lanes, timeout=settings.request_timeout
        )

        [listener] = self.sockets
        pool = Pool(budget.most_connections + _SPARE_CONNECTIONS)
        server = StreamServer(listener, partial(self.handle, listener), spawn=pool)
        server.max_accept = 1 if self.cfg.workers > 1 else server.max_accept  # to share them out
        server.start()
        while self.alive:
            self.notify()
            budget.free_spare_connections()
            metrics.HELD.set(budget.held)
            metrics.CONNECTIONS.set(budget.connections)
            for name, lane in lanes.items():
                metrics.WAITING.labels(name).set(len(lane))
            gevent.sleep(_BEAT)

        for lane in lanes.values():
            lane.max_wait = min(lane.max_wait, settings.graceful_timeout / 2)
        self._drain(server)

    def _drain(self, server: Any) -> None:
        """To close the listener would reset those whom the system has accepted and we have not."""
        server.stop_accepting()
        late = []
        with suppress(OSError):  # out of files: then at least those in hand get their answers
            for caller in iter(server.do_read, None):
                late.append(gevent.spawn(server.handle, *caller))
        gevent.sleep(0)  # so that they start while there is a listener
        server.close()
        deadline = monotonic() + self.cfg.graceful_timeout
        while (len(server.pool) or any(late)) and monotonic() < deadline:
            self.notify()
            gevent.sleep(_BEAT)

    def handle(self, listener: Any, client: Any, address: Any) -> None:
        connection = self._connect(client)
        try:
            super().handle(listener, connection, address)
        finally:
            connection.release()
            client.close()

    def handle_request(self, listener: Any, request: Any, client: Any, address: Any) -> None:
        reader = request.body.reader
        if isinstance(reader, ChunkedReader):
            reader.parser = _counted(reader.parser)
        client.begin(request)
        try:
            super().handle_request(listener, request, client, address)
        finally:
            client.close_if_unread()
            if isinstance(reader, ChunkedReader):
                reader.req = reader.parser = None  # a cycle, which would hold the body uncounted
            client.finish()
        gevent.sleep(0)  # or a quick client's next request is always there, and others starve

    def handle_error(self, request: Any, client: Any, address: Any, error: BaseException) -> None:
        """In place of gunicorn's HTML page, and of its log line, which can quote a body."""
        request_id = logs.new_request_id()
        if isinstance(error, errors.ParseException | Problem):
            problem = error if isinstance(error, Problem) else _bad_http(error)
            about = {"status": problem.status, "code": problem.code, "error": type(error).__name__}
            logs.write(
                "warning",
                "bad HTTP" if problem.status != 503 else "shed",
                request_id=request_id,
                **about,
            )
        else:
            problem = Problem.internal()
            logs.write("error", "failure", request_id=request_id, **logs.about(error))
        body = orjson.dumps(problem.to_dict())
        headers = problem.headers | {
            "Date": formatdate(usegmt=True),
            "Connection": "close",
            "X-Request-ID": request_id,
            "Content-Type": problems.MEDIA_TYPE,
            "Content-Length": len(body),
        }
        head = [f"HTTP/1.1 {problem.status} {problems.TITLES[problem.status]}"]
        head += [f"{name}: {value}" for name, value in headers.items()]
        client.sendall("\r\n".join([*head, "", ""]).encode() + body)
        with suppress(OSError):
            client.finish()


def _allow_connections(wanted: int, backlog: int) -> int:
    """Raises the limit on open files, and gives the number of connections that fit under it."""
    more = _SPARE_CONNECTIONS + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + more + backlog  # which a drain accepts
    files = files if hard == resource.RLIM_INFINITY else min(files, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(1, min(wanted, files - more))


def _bad_http(error: Exception) -> Problem:
    unknown = (400, "bad_request", f"the request is not valid HTTP ({type(error).__name__})")
    return Problem(*_BAD_HTTP.get(type(error), unknown))


def _counted(chunks: Iterator[bytes]) -> Iterator[bytes]:
    for count, chunk in enumerate(chunks):
        if count == MAX_CHUNKS:
            raise Problem.too_large(f"the body has over {MAX_CHUNKS} chunks")
        yield chunk
