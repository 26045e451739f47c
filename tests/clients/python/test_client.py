import json
import re
import socket
import threading
import time
from base64 import b64encode
from contextlib import contextmanager
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from inspect import signature
from pathlib import Path
from traceback import format_exception
from typing import get_args, get_overloads, is_typeddict

import pytest
import yaml

from hanakado import nekonoko
from hanakado_client import ApiError, Client, ConnectionFailed, Error, types

SPEC = yaml.load((Path(__file__).parents[3] / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = {op["operationId"]: op for path in SPEC["paths"].values() for op in path.values()}


@pytest.fixture
def client(server):
    with Client(server.url + "/") as connected:
        yield connected


def keywords(method):
    parameters = signature([method, *get_overloads(method)][-1]).parameters
    packed = {"set_up", "wording"} & parameters.keys()
    unpacked = [
        key for name in packed for key in get_args(parameters[name].annotation)[0].__annotations__
    ]
    return {*parameters, *unpacked} - {"self", *packed}


def unwrapped(answer):
    return next(iter(answer.values())) if len(answer) == 1 and "status" not in answer else answer


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_operation_of_the_spec_has_a_method_that_gives_its_example(client, name):
    first, *rest = re.sub("([A-Z])", r" \1", name).lower().split()
    owner, words = (
        (getattr(client, first), rest)
        if hasattr(client, first) and rest
        else (client, [first, *rest])
    )
    if words[0] == "referee":
        owner, words = owner.referee, words[1:]
    method = getattr(owner, "_".join(words))

    request = OPERATIONS[name].get("requestBody", {}).get("content", {}).get("application/json")
    if request is None:
        answer = method()
    elif name.endswith("ScoreSheet"):
        answer = method(request["example"])
    else:
        fields = SCHEMAS[request["schema"]["$ref"].rpartition("/")[2]]["properties"]
        assert keywords(method) == fields.keys()
        answer = method(**request["example"])

    if name.endswith("Batch"):
        [answer] = answer
    documented = OPERATIONS[name.removesuffix("Batch")]["responses"]["200"]["content"].get(
        "application/json"
    )
    if documented is None:
        assert answer.startswith("<svg")
    elif name.endswith("RefereeStart"):
        # The secret is new each time, so the document has no example of this answer.
        assert len(answer["seats"]) == len(request["example"]["seats"])
    else:
        rounded = json.loads(json.dumps(answer), parse_float=lambda text: round(float(text), 9))
        assert rounded == unwrapped(documented["example"])


def test_the_typed_dicts_have_the_fields_of_the_spec():
    public = {
        name: kind for name, kind in vars(types).items() if is_typeddict(kind) and name[0] != "_"
    }
    generic = {"Applied": "ApplyAnswer", "Replayed": "ReplayAnswer", "Suggestion": "SuggestAnswer"}
    generic |= {"Answer": "NewAnswer", "Viewed": "ViewAnswer", "Log": "FromNotationAnswer"}
    assert len(public) > 20
    for name, kind in public.items():
        schema = SCHEMAS.get(name) or SCHEMAS["Nekonoko" + generic.get(name, name)]
        # An option that came later is in `rules` only when it is set, and may go untyped.
        assert kind.__annotations__.keys() <= schema["properties"].keys()
        assert name.endswith("Rules") or len(kind.__annotations__) == len(schema["properties"])
        assert kind.__required_keys__ == set(schema["required"])


def test_with_include_the_whole_answer_comes(client):
    game, expected = client.nekonoko, nekonoko.new(2, seed=1, include=["score"]).to_dict()
    assert game.new(2, seed=1, include=["score"]) == expected
    bodies = [{"players": 2, "seed": 1, "include": names} for names in (["score"], [], None)]
    assert game.new_batch(bodies) == [expected, {"state": expected["state"]}, expected["state"]]
    assert "details" in game.legal_moves(expected["state"], include=["details"])[0]
    score = game.score_sheet(nekonoko.FACTS.example_sheet, include=["details"])
    assert score["players"][0]["details"]


def test_a_batch_whose_answer_would_be_too_large_is_split(client):
    bodies = [{"players": 5, "include": ["seats", "legal_moves"]}] * 250
    assert [len(answer["seats"]) for answer in client.detective.new_batch(bodies)] == [5] * 250


def test_an_error_carries_its_code_and_pointers(client):
    with pytest.raises(ApiError, match=r"^invalid_request: /rules/pile: unknown field") as caught:
        client.detective.new(2, rules={"pile": [1, 2]})
    assert (caught.value.status, caught.value.pointers) == (422, ["/rules/pile"])
    assert caught.value.request_id


def test_a_long_batch_is_split_and_keeps_its_order(client):
    requests = [{"players": 2, "seed": seed} for seed in range(2500)]
    requests[1500] = {"players": 9}
    states = client.nekonoko.new_batch(iter(requests))
    assert states.pop(1500).pointers == ["/players"]
    assert states == [nekonoko.new(2, seed=seed).to_dict() for seed in range(2500) if seed != 1500]
    assert client.nekonoko.new_batch([]) == []


def test_a_body_that_would_spoil_a_whole_batch_spoils_only_itself(client):
    good, nan, huge = {"players": 2}, {"players": float("nan")}, {"players": " " * 2**21}
    answers = client.nekonoko.new_batch([good, good, nan, good, huge, good])
    codes = [getattr(answer, "code", None) for answer in answers]
    assert codes == [None, None, "malformed_json", None, "too_large", None]


def test_a_heavy_batch_is_split_by_size(client):
    sheet = {"board": ["." * 5 + " " * 2000] * 5, "players": [{}, {}]}
    scores = client.nekonoko.score_sheet_batch([sheet] * 500)
    assert [score["warnings"][0]["cause"] for score in scores] == ["empty_sheet"] * 500


@contextmanager
def serving_with(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()


@contextmanager
def flaky_proxy(script):
    """Meets each request with the script's next fault, and then with a healthy answer."""
    callers, release = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            callers.append(self.client_address)
            step = script.pop(0) if script else 200
            if step == "stall":
                release.wait(30)
            if step in ("drop", "stall"):
                self.close_connection = True
                return
            body = b'{"status": "ok"}'
            self.send_response(200 if step == "cut" else step)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.send_header(
                "Retry-After",
                {429: "7", 503: formatdate(time.time() + 20, usegmt=True)}.get(step, "soon"),
            )
            self.end_headers()
            self.wfile.write(body[:3] if step == "cut" else body)
            self.close_connection = step == "cut"

    with serving_with(Handler) as url:
        try:
            yield url, callers
        finally:
            release.set()


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr("hanakado_client._transport.sleep", taken.append)
    return taken


def test_passing_faults_are_retried_with_backoff(pauses):
    script = [502, 502, 429, 503, "drop", "cut"]
    with flaky_proxy(script) as (url, _), Client(url, retries=6, backoff=1) as client:
        assert client.health() == {"status": "ok"}
    backed_off, asked, asked_by_date, after_the_drop, after_the_cut = pauses
    assert (1 <= backed_off <= 1.5, 7 <= asked <= 10.5, 10 < asked_by_date <= 30) == (True,) * 3
    assert (8 <= after_the_drop <= 12, 16 <= after_the_cut <= 24) == (True, True)


def test_clients_that_were_asked_for_the_same_pause_take_different_ones(pauses):
    with flaky_proxy([429] * 4) as (url, _):
        Client(url).health()
    assert len(set(pauses)) == 4


def test_all_kinds_of_fault_share_one_count_of_retries(pauses):
    script = [502, 502, 502, 502, "cut"] * 5
    with flaky_proxy(script) as (url, callers), pytest.raises(ConnectionFailed):
        Client(url, retries=4).health()
    assert len(callers) == 5


@contextmanager
def redirecting_to(url, status):
    """Redirects each POST, and notes its Authorization header."""
    credentials = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            credentials.append(self.headers["Authorization"])
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.send_header("Location", url + self.path)
            self.end_headers()

    with serving_with(Handler) as own_url:
        yield own_url, credentials


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_followed_with_the_same_request(server, status):
    with redirecting_to(server.url, status) as (url, _):
        assert Client(url).nekonoko.new(2, seed=1) == nekonoko.new(2, seed=1).to_dict()


def test_a_loop_of_redirects_is_not_retried(pauses):
    with redirecting_to("", 301) as (url, _), pytest.raises(ConnectionFailed, match="redirects"):
        Client(url).nekonoko.new(2)
    assert not pauses


def test_a_password_in_the_url_is_sent(server):
    with redirecting_to(server.url, 307) as (url, credentials):
        Client(url.replace("//", "//aki:s3%2Fcret@")).nekonoko.new(2)
    assert credentials == ["Basic " + b64encode(b"aki:s3/cret").decode()]


@pytest.mark.parametrize(
    "start", ["http://aki:s3cret@", "htp://aki:s3cret@", "http://aki:s3cret/x@"]
)
@pytest.mark.parametrize("fault", [404, "drop", "cut"])
def test_no_error_shows_a_password(start, fault):
    with flaky_proxy([fault]) as (url, _), pytest.raises((Error, ValueError)) as caught:
        Client(url.replace("http://", start), retries=0).health()
    assert "s3cret" not in "".join(format_exception(caught.value))


@pytest.mark.parametrize(("script", "calls"), [([503] * 9, 3), ([500], 1), ([404], 1)])
def test_retries_end(pauses, script, calls):
    status = script[0]
    with flaky_proxy(script) as (url, callers), Client(url, retries=2) as client:
        with pytest.raises(ApiError, match="unexpected_response") as caught:
            client.health()
        assert (caught.value.status, len(callers)) == (status, calls)


def test_answers_that_are_always_cut_end_too(pauses):
    with flaky_proxy(["cut"] * 9) as (url, callers), pytest.raises(ConnectionFailed, match="whole"):
        Client(url, retries=2).health()
    assert len(callers) == 3


def test_loopback_is_never_sent_to_a_proxy(server, monkeypatch):
    with flaky_proxy([]) as (proxy, callers):
        monkeypatch.setenv("http_proxy", proxy)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert len(Client(server.url).list_games()) == 2
        assert not callers
        assert Client("http://hanakado.invalid").health() == {"status": "ok"}


def test_connections_are_reused():
    with flaky_proxy([]) as (url, callers), Client(url) as client:
        for _ in range(3):
            client.health()
    assert callers == callers[:1] * 3


def test_a_silent_server_times_out():
    with flaky_proxy(["stall"]) as (url, _), pytest.raises(ConnectionFailed, match="timed out"):
        Client(url, timeout=0.1, retries=0).health()


def test_no_server(pauses):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionFailed, match="no whole answer"):
            Client(f"http://127.0.0.1:{unheard.getsockname()[1]}").health()
    assert len(pauses) == 3
