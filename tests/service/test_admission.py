"""These tests call the admission middleware directly, around a stand-in application."""

import socket
import threading
from io import BytesIO

import gevent
import pytest
from gevent.event import Event
from gevent.socket import socketpair
from werkzeug.test import create_environ
from werkzeug.wsgi import ClosingIterator

from hanakado_service._admission.connection import CONNECTION_KEY, Connection
from hanakado_service._admission.middleware import Admission
from hanakado_service._http.calls import Cost
from hanakado_service._http.problems import Problem
from hanakado_service._http.views import ANSWER_IN_TURN_KEY

MIB = 2**20
COSTS = {
    "/light": None,
    "/cheap": Cost("search", 1, 0),
    "/dear": Cost("search", 10, 0),
    "/batch": Cost("batch", 1, 16 * MIB),
    "/huge": Cost("batch", 10, 116 * MIB),
    "/twice": Cost("batch", 2, 16 * MIB),
}
LARGE_BODY = b" " * 200_000


@pytest.fixture(autouse=True)
def stand_in_paths(monkeypatch):
    monkeypatch.setattr("hanakado_service._http.body.POST_PATHS", COSTS)


class Call:
    """A body of digits is the size of the answer to give."""

    def __init__(self, app, path, body):
        self.size = len(body)
        self._app, self._path, self._body = app, path, body

    def price(self):
        self._app.pricing_threads.add(threading.get_ident())
        return COSTS[self._path]

    def price_by_size(self):
        return COSTS["/batch"]

    def free_parsed(self):
        self._app.freed.append(self._path)

    def answer(self):
        self._app.paths.append(self._path)
        if self._path != "/light":
            assert self._app.may_finish.wait(30)
        if self._body == b"fail":
            raise RuntimeError
        return bytes(int(self._body)) if self._body.isdigit() else self._body


class Application:
    """It answers as a view does, and notes the path of each call whose work is done."""

    def __init__(self):
        self.paths, self.freed, self.pricing_threads = [], [], set()
        self.may_finish = threading.Event()
        self.may_finish.set()

    def __call__(self, environ, start_response):
        call = Call(self, environ["PATH_INFO"], environ["wsgi.input"].read())
        try:
            answer = environ.get(ANSWER_IN_TURN_KEY, Call.answer)(call)
        except Problem as problem:
            return problem.to_response(environ)(environ, start_response)
        if environ["QUERY_STRING"] == "fail-later":
            raise RuntimeError
        start_response("200 OK", [])
        return [answer]


class StalledInput:
    """This input gives its body only once `arrived` is set."""

    def __init__(self, size):
        self.arrived = Event()
        self._body = BytesIO(b" " * size)

    def read(self, size):
        self.arrived.wait()
        return self._body.read(size)


class Request:
    """A Request calls the middleware in a greenlet, as the server does."""

    def __init__(self, admission, stop_waiting, path, body, is_over_limit, environ):
        self.client, server_side = socketpair()
        self.connection = Connection(server_side, stop_waiting, is_over_limit)
        base = create_environ(path, method="POST", data=body)
        self.status, self.headers = None, {}
        self._environ = base | {CONNECTION_KEY: self.connection} | environ
        self.is_read = Event()
        self.is_read.set()
        self.greenlet = gevent.spawn(self._serve, admission)

    def _serve(self, admission):
        def start_response(status, headers):
            self.status, self.headers = int(status[:3]), dict(headers)

        try:
            answer = ClosingIterator(admission(self._environ, start_response))
        except RuntimeError as error:
            return error
        try:
            self.is_read.wait()
            self.body = b"".join(answer)
        finally:
            self.client.close()
            answer.close()
            self.connection.socket.close()

    def finish(self):
        self.greenlet.get(timeout=30)
        return self.status


class Harness:
    def __init__(self, max_wait=600, request_timeout=600):
        self.app = Application()
        self.stop_waiting = Event()
        self._admission = Admission(
            self.app, max_memory=256, max_wait=max_wait, request_timeout=request_timeout
        )

    def send(self, path, body=b"", is_over_limit=False, is_read=True, **environ):
        request = Request(self._admission, self.stop_waiting, path, body, is_over_limit, environ)
        if not is_read:
            request.is_read.clear()
        gevent.idle()
        return request

    def send_slowly(self, size, **environ):
        upload = StalledInput(size)
        environ = {"wsgi.input": upload, "CONTENT_LENGTH": str(size)} | environ
        return self.send("/light", **environ), upload.arrived

    def send_while_blocked(self, paths):
        """Sends requests while the first of them is running, and then lets them all run."""
        self.app.may_finish.clear()
        requests = [self.send(path) for path in paths]
        self.app.may_finish.set()
        return [request.finish() for request in requests]


CHUNKED = {"CONTENT_LENGTH": "", "HTTP_TRANSFER_ENCODING": "chunked", "wsgi.input_terminated": True}


def test_light_requests_and_the_other_lane_do_not_wait():
    harness = Harness()
    harness.app.may_finish.clear()
    running = [harness.send("/dear"), harness.send("/batch")]
    assert harness.send("/light", b"hello").finish() == 200
    while len(harness.app.paths) < 3:
        gevent.sleep(0.001)
    harness.app.may_finish.set()
    assert [request.finish() for request in running] == [200, 200]


def test_cheap_requests_overtake_expensive_ones():
    harness = Harness()
    harness.send_while_blocked(["/dear"] * 3 + ["/cheap"] * 2)
    assert harness.app.paths == ["/dear", "/cheap", "/cheap", "/dear", "/dear"]


def test_an_expensive_request_is_overtaken_only_for_as_long_as_it_takes_itself():
    harness = Harness()
    harness.send_while_blocked(["/cheap"] * 50 + ["/dear"] * 2)
    places = [place for place, path in enumerate(harness.app.paths) if path == "/dear"]
    assert places == [10, 21]


def test_a_queue_saves_up_no_time_while_it_is_empty():
    harness = Harness()
    for _ in range(5):
        harness.send("/dear").finish()
    harness.app.paths.clear()
    harness.send_while_blocked(["/dear"] * 2 + ["/cheap"] * 40)
    assert harness.app.paths[1:].index("/dear") <= 20


def test_a_request_is_refused_at_once_if_the_costs_ahead_of_it_are_too_high():
    harness = Harness(max_wait=25)
    harness.app.may_finish.clear()
    *admitted, refused = [harness.send("/dear") for _ in range(5)]
    assert (refused.finish(), refused.headers["Retry-After"]) == (503, "30")
    assert refused.connection.must_close
    admitted.append(harness.send("/cheap"))
    harness.app.may_finish.set()
    assert {request.finish() for request in admitted} == {200}
    assert not any(request.connection.must_close for request in admitted)


@pytest.mark.parametrize("ending", ["deadline", "shutdown"])
def test_a_wait_ends_in_a_503(ending):
    harness = Harness(max_wait=0.01 if ending == "deadline" else 600)
    harness.app.may_finish.clear()
    running, waiting = harness.send("/dear"), harness.send("/cheap")
    if ending == "shutdown":
        harness.stop_waiting.set()
    assert waiting.finish() == 503
    harness.app.may_finish.set()
    assert (running.finish(), harness.app.paths) == (200, ["/dear"])


def test_only_a_client_that_has_waited_is_dropped_for_hanging_up():
    harness = Harness()
    harness.app.may_finish.clear()
    first = Request(harness._admission, Event(), "/dear", b"", False, {})
    first.client.shutdown(socket.SHUT_WR)
    gone, pipelining = harness.send("/cheap"), harness.send("/cheap")
    gone.client.shutdown(socket.SHUT_WR)
    pipelining.client.sendall(b"GET")
    harness.app.may_finish.set()
    assert [request.finish() for request in (first, gone, pipelining)] == [200, 503, 200]
    assert harness.app.paths == ["/dear", "/cheap"]


@pytest.mark.parametrize(("body", "query"), [(b"fail", ""), (b"50000000", "fail-later")])
def test_a_failure_frees_the_turn_and_the_memory_and_prints_nothing(body, query, capfd):
    harness = Harness()
    for _ in range(2):
        request = harness.send("/huge", body, QUERY_STRING=query)
        assert isinstance(request.greenlet.get(timeout=30), RuntimeError)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("path", "parses_again"),
    [("/light", False), ("/twice", False), ("/huge", True), ("/dear", True)],
)
def test_a_large_body_is_parsed_in_a_lane_and_waits_again_if_it_asks_for_much(path, parses_again):
    harness = Harness()
    assert harness.send(path, LARGE_BODY).finish() == 200
    assert threading.get_ident() not in harness.app.pricing_threads
    assert bool(harness.app.freed) == parses_again


def test_a_large_search_does_not_hold_up_the_batch_lane():
    harness = Harness()
    harness.app.may_finish.clear()
    search = harness.send("/dear", LARGE_BODY)
    assert harness.send("/light", LARGE_BODY).finish() == 200
    harness.app.may_finish.set()
    assert search.finish() == 200


@pytest.mark.parametrize("headers", [{}, CHUNKED], ids=["with a length", "chunked"])
def test_a_large_body_is_refused_unread_while_others_have_the_memory(headers):
    harness = Harness()
    uploads = [harness.send_slowly(2 * MIB) for _ in range(20)]
    assert harness.send("/light", b" " * 20_000, **headers).finish() == 503
    assert harness.send("/light", b" " * 16_384, **headers).finish() == 200
    for upload, arrived in uploads:
        arrived.set()
        assert upload.finish() == 200
    largest = harness.send("/light", b" " * 2 * MIB, **headers)
    assert (largest.finish(), len(largest.body)) == (200, 2 * MIB)


def test_a_stalled_body_ends_at_its_deadline_and_frees_its_memory():
    harness = Harness(request_timeout=0.01)
    for _ in range(25):
        upload, _ = harness.send_slowly(2 * MIB)
        assert (upload.finish(), upload.connection.must_close) == (408, True)


def test_an_unread_answer_keeps_its_memory_and_holds_up_only_what_does_not_fit():
    harness = Harness()
    unread = harness.send("/batch", str(50 * MIB).encode(), is_read=False)
    huge = harness.send("/huge")
    assert harness.send("/batch").finish() == 200
    assert harness.app.paths == ["/batch", "/batch"]
    unread.is_read.set()
    assert huge.finish() == 200


def test_the_server_has_a_deadline_for_sending_also_after_a_wait():
    harness = Harness(request_timeout=7)
    harness.app.may_finish.clear()
    requests = [harness.send(path) for path in ("/dear", "/dear", "/light")]
    harness.app.may_finish.set()
    for request in requests:
        assert (request.finish(), request.connection.socket.gettimeout()) == (200, 7)


def test_a_connection_over_the_limit_may_get_but_not_post():
    harness = Harness()
    assert harness.send("/light", is_over_limit=True).finish() == 503
    assert harness.send("/light", is_over_limit=True, REQUEST_METHOD="GET").finish() == 200


@pytest.mark.parametrize("path", ["/dear/", "//dear"])
def test_slashes_at_the_ends_of_a_path_do_not_avoid_admission(path):
    assert Harness().send("/dear", is_over_limit=True, PATH_INFO=path).finish() == 503
