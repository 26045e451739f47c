"""These tests fail if gunicorn changes what the project's worker and hooks depend on."""

import inspect
import re

import pytest
from gunicorn.arbiter import Arbiter
from gunicorn.http.wsgi import Response
from gunicorn.workers.base_async import AsyncWorker
from gunicorn.workers.ggevent import GeventWorker

from hanakado_service._server.worker import Worker

OVERRIDDEN = {
    "__init__": "(self, *args, **kwargs)",
    "load_wsgi": "(self)",
    "handle": "(self, listener, client, addr)",
    "timeout_ctx": "(self)",
    "handle_request": "(self, listener_name, req, sock, addr)",
    "handle_error": "(self, req, client, addr, exc)",
    "handle_exit": "(self, sig, frame)",
}


def test_the_list_of_overridden_methods_is_complete():
    own_methods = {name for name, value in vars(Worker).items() if inspect.isfunction(value)}
    assert {name for name in own_methods if hasattr(GeventWorker, name)} == OVERRIDDEN.keys()


@pytest.mark.parametrize("name", OVERRIDDEN)
def test_each_overridden_method_still_has_its_parameters(name):
    assert str(inspect.signature(getattr(GeventWorker, name))) == OVERRIDDEN[name]


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("handle_exit", "self.alive = False"),
        ("load_wsgi", "self.wsgi = self.app.wsgi()"),
        ("timeout_ctx", "gevent.Timeout(self.cfg.keepalive, False)"),
    ],
)
def test_each_replaced_method_still_does_what_its_replacement_does(name, body):
    assert body in inspect.getsource(getattr(GeventWorker, name))


def test_gunicorn_still_asks_a_listener_only_for_its_address():
    assert set(re.findall(r"\blistener\.(\w+)", inspect.getsource(AsyncWorker))) == {"getsockname"}


def test_a_response_can_still_be_closed_through_its_start_response():
    response = Response(None, None, None)
    response.start_response.__self__.force_close()
    assert response.should_close()


def test_the_master_still_checks_its_workers_in_each_round_and_stops_the_oldest():
    assert "self.manage_workers()" in inspect.getsource(Arbiter.run).partition("while True:")[2]
    assert "sorted(workers, key=lambda w: w[1].age)" in inspect.getsource(Arbiter.manage_workers)
