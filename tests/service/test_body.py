"""These tests send request bodies over a socket to a real gunicorn."""

import codecs
import gzip
import json
import socket
from http.client import HTTPResponse

import pytest
import requests

from hanakado import nekonoko
from tests.crowd import HEALTH, Crowd
from tests.servers import serving

PATH = "/v1/games/nekonoko/new"
BODY = b'{"players": 2, "seed": 1}'
ANSWER = {"state": nekonoko.new(2, seed=1).to_dict()}
LIMIT = 2 * 1024 * 1024
CHUNKED = "Transfer-Encoding: chunked"


def post(server, data, **options):
    return requests.post(server.url + PATH, data=data, timeout=30, **options)


def send_raw(server, header, body=b"", hang_up=True):
    """Send a request that may not be valid HTTP, and return the refusal's status and code."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(f"POST {PATH} HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode() + body)
        if hang_up:
            connection.shutdown(socket.SHUT_WR)
        response = HTTPResponse(connection)
        response.begin()
        assert response.getheader("Content-Type") == "application/problem+json"
        assert response.getheader("X-Request-ID")
        assert response.getheader("Date")
        return response.status, json.load(response)["code"]


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded", "a;;="])
def test_the_content_type_makes_no_difference(service, kind):
    assert post(service, BODY, headers={"Content-Type": kind}).json() == ANSWER


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["\ufeff", ""])
def test_each_encoding_is_read_with_or_without_a_byte_order_mark(service, mark, encoding):
    assert post(service, (mark + BODY.decode()).encode(encoding)).json() == ANSWER
    batch = mark + json.dumps({"requests": [json.loads(BODY)]})
    response = requests.post(f"{service.url}{PATH}/batch", data=batch.encode(encoding), timeout=30)
    assert response.json() == {"results": [{"result": ANSWER}]}


def test_unknown_fields_are_listed_before_missing_ones(service):
    body = dict.fromkeys("abcd", 0)
    problem = requests.post(f"{service.url}/v1/games/nekonoko/apply", json=body, timeout=30).json()
    errors = problem["errors"]
    assert [error["pointer"] for error in errors] == ["/a", "/b", "/c", "/state", "/move"]
    assert errors[-1]["detail"] == '"move" is required'


def test_colons_in_strings_are_not_taken_for_repeated_names(service):
    response = post(service, b'{"players": "a:b"}')
    assert response.json()["errors"][0]["pointer"] == "/players"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "empty"),
        (b'{"players": 2,\n}', "line"),
        (b'{"players": NaN}', "column 13"),
        (b'{"players": 1e999}', "column 13"),
        (b'{"players": "\\ud800"}', "surrogate"),
        (b'{"players": 2, "players": 3}', '"players" appears twice'),
        (b'{"a": "\\u003a", "a": 0}', '"a" appears twice'),
        (b'{"a": 0, "a": "\\u0022\\u0022"}', '"a" appears twice'),
        ('{"board": "。"}'.encode("shift-jis"), "not UTF-8"),
        (codecs.BOM_UTF16_LE + b"{", "byte-order mark"),
        ('{"a": 0, "a": 1}'.encode("utf-16"), '"a" appears twice'),
        (b"[" * 300 + b"]" * 300, "nested"),
        (b'{"a":' + b"[" * 1020 + b"]" * 1020 + b',"a":1}', ""),
        (b"[" * 100_000 + b"]" * 100_000, ""),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_malformed_json_names_the_cause(service, body, words):
    problem = post(service, body).json()
    assert (problem["status"], problem["code"]) == (400, "malformed_json")
    assert words in problem["detail"]


@pytest.mark.parametrize("chunked", [False, True])
def test_the_size_limit_is_exact(service, chunked):
    def send(size):
        # This would still be valid JSON if the server silently cut it short at the limit.
        body = BODY.ljust(size)
        return post(service, iter([body[:1000], body[1000:]]) if chunked else body).json()

    assert send(LIMIT) == ANSWER
    assert send(LIMIT + 1)["code"] == send(4 * LIMIT)["code"] == "too_large"


def test_a_huge_body_is_refused_before_it_is_sent(service):
    assert send_raw(service, f"Content-Length: {10**12}", hang_up=False) == (413, "too_large")


def test_a_body_in_one_byte_chunks_is_read(service):
    assert post(service, (bytes([byte]) for byte in BODY.ljust(20_000))).json() == ANSWER


@pytest.mark.parametrize(
    "rest",
    [
        b"Transfer-Encoding: chunked\r\n\r\n" + HEALTH,
        b"Content-Length: 2000000\r\n\r\n" + HEALTH.ljust(2_000_000),
    ],
    ids=["chunked", "long"],
)
def test_a_body_that_goes_unread_ends_its_connection_and_is_never_taken_for_a_request(
    service, rest
):
    with Crowd(service) as crowd:
        heard = crowd.send(b"POST /nowhere HTTP/1.1\r\nHost: x\r\n" + rest).makefile("rb").read()
    assert (heard.count(b"HTTP/1.1"), b"Connection: close" in heard) == (1, True)


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("Content-Length: 100", BODY),
        (CHUNKED, b"zz\r\n" + BODY),
        (CHUNKED, b"19\r\n" + BODY),
        (CHUNKED, b"ff\r\n" + BODY),
        ("Accept: */*", b""),
    ],
)
def test_a_body_that_is_missing_or_broken_off_is_refused(service, header, body):
    assert send_raw(service, header, body) == (400, "malformed_json")


def test_bad_http_gets_a_problem_document_too(service):
    assert send_raw(service, "Content-Length: many") == (400, "bad_request")
    assert send_raw(service, f"Cookie: {'x' * 10_000}") == (431, "too_large")
    assert send_raw(service, "Expect: miracles") == (417, "bad_request")
    assert send_raw(service, "Transfer-Encoding: rot13") == (501, "bad_request")


@pytest.mark.parametrize(
    "header", ["Content-Length: many", f"Cookie: {'x' * 10_000}", "Expect: x"], ids=range(3)
)
def test_bad_http_in_a_head_request_gets_no_body(service, header):
    with Crowd(service) as crowd:
        connection = crowd.send(f"HEAD /healthz HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode())
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert (b"application/problem+json" in head, body) == (True, b"")


def test_a_compressed_body_is_refused_as_compressed(service):
    for body, coding in [
        (gzip.compress(BODY), "gzip"),
        (gzip.compress(BODY), None),
        (b"\x0b", "br"),
    ]:
        problem = post(service, body, headers={"Content-Encoding": coding}).json()
        assert "compressed" in problem["detail"]
    assert post(service, BODY, headers={"Content-Encoding": "utf-8"}).json() == ANSWER


def test_the_nesting_limit_is_exact(service):
    assert [post(service, b"[" * n + b"]" * n).status_code for n in (255, 256)] == [422, 400]


def test_a_stalled_body_times_out(launcher):
    with serving(launcher, request_timeout=1) as server:
        stalled = send_raw(server, "Content-Length: 100", BODY, hang_up=False)
    assert stalled == (408, "request_timeout")
