"""Runs each test of this folder three times: in Python, over HTTP and with the client."""

import json
from functools import partial

import pytest

import hanakado
from hanakado_client import ApiError, Client


def in_python(game, operation, **fields):
    try:
        if operation == "score-sheet":
            return game.score_sheet(fields).to_dict()
        subject = game.State.from_dict(fields.pop("state")) if "state" in fields else game
        answer = getattr(subject, operation.replace("-", "_"))(**fields)
    except hanakado.Error as error:
        return {"code": error.code, "errors": [fault.to_dict() for fault in error.errors]}
    return answer if isinstance(answer, str) else answer.to_dict()


def over_http(http, game, operation, **fields):
    response = http.post(f"/v1/games/{game.FACTS.id}/{operation}", data=json.dumps(fields))
    return response.json or response.text


def with_the_client(client, game, operation, **fields):
    method = getattr(getattr(client, game.FACTS.short_name), operation.replace("-", "_"))
    try:
        return method(fields) if operation == "score-sheet" else method(**fields)
    except ApiError as error:
        return {"code": error.code, "errors": error.errors}


@pytest.fixture(params=["python", "http", "client"])
def call(request):
    """Calls an operation, and returns its answer, or else the `code` and the `errors`."""
    if request.param == "python":
        yield in_python
    elif request.param == "http":
        yield partial(over_http, request.getfixturevalue("http"))
    else:
        with Client(request.getfixturevalue("server").url) as client:
            yield partial(with_the_client, client)
