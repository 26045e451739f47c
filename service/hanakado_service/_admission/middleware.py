"""The middleware that takes in a call's body within the limits on time and memory."""

from collections.abc import Iterable
from functools import partial
from typing import get_args
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from werkzeug.wsgi import ClosingIterator

from hanakado_service._admission import WAIT_SECONDS_KEY
from hanakado_service._admission.connection import CONNECTION_KEY, Connection
from hanakado_service._admission.lane import Lane
from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._admission.refusals import shed
from hanakado_service._admission.scheduling import Scheduler
from hanakado_service._admission.upload import Upload
from hanakado_service._http.body import buffer_body, is_call
from hanakado_service._http.problems import Problem
from hanakado_service._http.views import ANSWER_IN_TURN_KEY
from hanakado_service._operations.definition import LaneName


class Admission:
    """Takes in each call's body, and offers its view the lanes. Flask runs in the same greenlet.

    The server must call it in a gevent greenlet, with a `Connection` in the WSGI environment.
    """

    def __init__(
        self, app: WSGIApplication, *, max_memory: int, max_wait: float, request_timeout: float
    ) -> None:
        self._app = app
        self._max_wait = max_wait
        self._request_timeout = request_timeout
        self._memory = MemoryBudget(max_memory)
        self._lanes = {name: Lane(name, self._memory) for name in get_args(LaneName)}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        connection: Connection = environ[CONNECTION_KEY]
        # This limits each write of the server, and so the time that a client has for its answer.
        connection.socket.settimeout(self._request_timeout)
        is_chunked = "HTTP_TRANSFER_ENCODING" in environ
        if not is_call(environ):
            # A body that may be left unread would make the next request hard to find.
            connection.must_close = is_chunked or environ.get("CONTENT_LENGTH", "0") != "0"
            return self._sent(self._app(environ, start_response), connection)

        upload = environ["wsgi.input"] = Upload(environ["wsgi.input"], is_chunked, self._memory)
        try:
            if connection.is_over_limit:
                raise shed("connections")
            with gevent.Timeout(self._request_timeout, TimeoutError):
                buffer_body(environ)
        except Problem as problem:
            connection.must_close = True
            refusal = problem.to_response(environ)(environ, start_response)
            # The server keeps a half-read body until it closes, so that memory stays reserved.
            return ClosingIterator(self._sent(refusal, connection), upload.release)

        body = environ["wsgi.input"]
        scheduler = Scheduler(self._lanes, self._memory, self._max_wait, connection)
        environ[ANSWER_IN_TURN_KEY] = scheduler.answer_in_turn
        try:
            answer = self._sent(self._app(environ, start_response), connection)
        except BaseException:
            scheduler.release_answer()
            raise
        finally:
            environ[WAIT_SECONDS_KEY] = scheduler.seconds_waited
            body.close()  # This frees it, although the server keeps `environ` while it sends.
            upload.release()
        if scheduler.answer_bytes:
            return ClosingIterator(answer, scheduler.release_answer)
        return answer

    def _sent(self, answer: Iterable[bytes], connection: Connection) -> Iterable[bytes]:
        """Returns an answer after which the connection ends safely, if it must end."""
        if not connection.must_close:
            return answer
        return ClosingIterator(answer, partial(connection.finish, self._request_timeout))
