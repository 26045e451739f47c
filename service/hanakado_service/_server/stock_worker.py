"""Lets admission work under gunicorn's own gevent worker."""

from collections.abc import Iterable
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from gevent.event import Event
from werkzeug.wsgi import ClosingIterator

from hanakado_service._admission.connection import CONNECTION_KEY, Connection


class DescribeConnection:
    """Middleware that gives each request the `Connection` that the project's worker would."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if CONNECTION_KEY in environ:
            return self._app(environ, start_response)
        client = environ["gunicorn.socket"]
        connection = environ[CONNECTION_KEY] = Connection(client, stop_waiting=Event())
        answer = self._app(environ, start_response)
        # Someone else's middleware may hide gunicorn's response. Admission then still closes the
        # connection, but the answer does not announce that.
        response = getattr(start_response, "__self__", None)
        if connection.must_close and response and hasattr(response, "force_close"):
            response.force_close()
        # Admission's deadline is for this answer, and not for the wait for the next request.
        return ClosingIterator(answer, partial(client.settimeout, None))
