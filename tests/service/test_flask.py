"""The application takes an operator's hooks and extensions, as any Flask application does."""

import json

import pytest
from flask import Flask, Response, abort, got_request_exception, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from hanakado import nekonoko
from hanakado_service import create_app

NEW = "/v1/games/nekonoko/new"
BODY = {"players": 2, "seed": 1}


@pytest.fixture
def app():
    return create_app()


@pytest.fixture
def broken_engine(monkeypatch):
    def fail(**fields):
        raise RuntimeError("s3cret")

    monkeypatch.setattr(nekonoko, "new", fail)


def test_hooks_can_read_the_body_before_and_after_the_view(app):
    seen = []
    app.before_request(lambda: seen.append(request.get_json()))
    app.after_request(lambda response: seen.append(json.loads(request.get_data())) or response)
    assert app.test_client().post(NEW, json=BODY).status_code == 200
    assert seen == [BODY, BODY]


def test_a_hook_that_reads_a_form_leaves_the_body_for_the_view(app):
    app.before_request(lambda: None if request.values["key"] == "k" else abort(401))
    form_type = "application/x-www-form-urlencoded"  # This is what `curl -d` sends.
    response = app.test_client().post(f"{NEW}?key=k", data=json.dumps(BODY), content_type=form_type)
    assert response.status_code == 200


def test_a_route_of_the_operators_has_no_limit_on_its_body_and_is_never_suggested(app):
    app.add_url_rule("/private/upload", "upload", lambda: str(len(request.data)), methods=["POST"])
    http = app.test_client()
    assert http.post("/private/upload", data=bytes(3_000_000)).text == "3000000"
    assert "did you mean" not in http.post("/private/uplod").json["detail"]


@pytest.mark.parametrize(
    ("status", "code"),
    [
        (400, "bad_request"),
        (401, "unauthorized"),
        (403, "forbidden"),
        (404, "not_found"),
        (405, "method_not_allowed"),
        (413, "too_large"),
        (415, "unsupported_media_type"),
        (429, "rate_limited"),
        (500, "internal_error"),
        (503, "unavailable"),
    ],
)
def test_a_hooks_refusal_has_a_fitting_code_and_its_own_words(app, status, code):
    app.before_request(lambda: abort(status, description="ask the club for a key"))
    response = app.test_client().post(NEW, json=BODY)
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert (response.json["code"], response.json["detail"]) == (code, "ask the club for a key")


def test_a_hooks_refusal_keeps_its_headers_or_its_whole_response(app):
    @app.before_request
    def refuse():
        if request.args:
            raise Unauthorized(response=Response("Log in first.", 401))
        raise Unauthorized(www_authenticate=[WWWAuthenticate("basic"), WWWAuthenticate("bearer")])

    http = app.test_client()
    assert len(http.post(NEW).headers.getlist("WWW-Authenticate")) == 2
    assert http.post(f"{NEW}?page").text == "Log in first."


def test_a_failure_is_signalled_and_logged_without_its_message(app, broken_engine, capfd):
    errors = []

    def note(sender, exception):
        errors.append(exception)

    with got_request_exception.connected_to(note, app):
        response = app.test_client().post(NEW, json=BODY)
    assert (response.json["code"], list(map(str, errors))) == ("internal_error", ["s3cret"])
    assert "s3cret" not in response.text + capfd.readouterr().err


def test_in_testing_a_failure_is_raised_and_a_refusal_is_not(app, broken_engine):
    app.testing = True
    assert app.test_client().post(NEW, json={}).status_code == 422
    with pytest.raises(RuntimeError, match="s3cret"):
        app.test_client().post(NEW, json=BODY)


def test_a_response_calls_back_when_it_is_closed(app):
    calls = []
    app.after_request(lambda response: response.call_on_close(lambda: calls.append(1)) and response)
    app.test_client().post(NEW, json=BODY).close()
    assert calls == [1]


def test_every_view_has_a_name_of_its_own(app):
    views = app.view_functions.values()
    assert len({(view.__module__, view.__name__) for view in views}) == len(views)


@pytest.mark.slow
def test_flask_limiter_limits_the_calls(app):
    flask_limiter = pytest.importorskip("flask_limiter")
    limiter = flask_limiter.Limiter(
        lambda: "everyone", app=app, default_limits=["2/hour"], storage_uri="memory://"
    )
    limiter.exempt(app.view_functions["health"])
    http = app.test_client()
    *allowed, refused = [http.post(NEW, json=BODY) for _ in range(3)]
    assert [response.status_code for response in allowed] == [200, 200]
    assert (refused.status_code, refused.json["code"]) == (429, "rate_limited")
    assert {http.get("/healthz").status_code for _ in range(3)} == {200}


@pytest.mark.parametrize(
    ("path", "nearest"),
    [
        ("/v1/games/detective/new", "/v1/games/four-corner-detective/new"),
        ("/v1/games/detective", "/v1/games/four-corner-detective"),
        ("/v1/games/Nekonoko/legal_moves", "/v1/games/nekonoko/legal-moves"),
        ("/v1/games/nekoneko/scor", "/v1/games/nekonoko/score"),
        ("/nekonoko/start", "/v1/games/nekonoko/referee/start"),
        ("/health", "/healthz"),
        ("/wp-login.php", None),
    ],
)
def test_a_404_suggests_the_nearest_path(http, path, nearest):
    advice = f"did you mean {nearest}?" if nearest else "/docs lists the paths"
    assert http.post(path).json["detail"].endswith(f"; {advice}")


def test_under_a_prefix_the_page_gets_its_slash_and_a_404_names_the_prefix(app):
    host = Flask(__name__)
    host.wsgi_app = DispatcherMiddleware(host.wsgi_app, {"/club/games": app})
    http = host.test_client()
    assert http.get("/club/games?lang=ja").headers["Location"] == "./games/?lang=ja"
    assert http.get("/club/games/").status_code == 200
    assert http.get("/club/games/health").json["detail"].endswith("mean /club/games/healthz?")
