"""Takes in the whole body of a call, before Flask sees the request."""

from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from hanakado import quote
from hanakado_service._http.endpoints import POST_PATHS
from hanakado_service._http.json import MalformedJson
from hanakado_service._http.problems import Problem

MAX_BODY_MIB = 2
MAX_BODY_BYTES = MAX_BODY_MIB * 1024 * 1024


class BufferBodies:
    """Middleware that buffers each call's body, under a server that needs no other limits."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if is_call(environ):
            try:
                buffer_body(environ)
            except Problem as problem:
                return problem.to_response(environ)(environ, start_response)
        return self._app(environ, start_response)


def is_call(environ: WSGIEnvironment) -> bool:
    """Tells whether a request is a POST to the API. An operator's own routes are left alone."""
    # The router ignores slashes at both ends of a path, so they must be ignored here too.
    path = "/" + environ.get("PATH_INFO", "").strip("/")
    return path in POST_PATHS and environ["REQUEST_METHOD"].upper() == "POST"


def buffer_body(environ: WSGIEnvironment) -> None:
    """Reads the body, and leaves it in `environ` as one that is all there and has a known length.

    It raises a `Problem` if the body is too large, too slow, incomplete or compressed. Werkzeug
    would silently truncate a long chunked body, and silently accept a body that ends early.
    """
    body = _read_body(environ)
    environ["wsgi.input"] = BytesIO(body)
    environ["wsgi.input_terminated"] = True
    environ["CONTENT_LENGTH"] = str(len(body))
    environ.pop("HTTP_TRANSFER_ENCODING", None)


def _read_body(environ: WSGIEnvironment) -> bytes:
    expected_length = _expected_length(environ)
    if expected_length is not None and expected_length > MAX_BODY_BYTES:
        raise too_large()
    # If the length is unknown, one byte more than the limit shows that the body is too large.
    bytes_to_read = MAX_BODY_BYTES + 1 if expected_length is None else expected_length
    try:
        body = environ["wsgi.input"].read(bytes_to_read)
    except TimeoutError:
        raise too_slow() from None
    except MemoryError:
        raise Problem.overloaded("memory ran out") from None
    except Problem:
        raise
    except Exception:  # Each WSGI server has its own exceptions for a broken body.
        raise _malformed("the body broke off, or its chunks are malformed") from None
    if len(body) > MAX_BODY_BYTES:
        raise too_large()
    if expected_length is not None and len(body) < expected_length:
        raise _malformed(f"the body ended after {len(body)} of its {expected_length} bytes")
    # Some clients put a character set in this header, so the header alone is no reason to refuse.
    content_encoding = environ.get("HTTP_CONTENT_ENCODING", "identity")
    if content_encoding != "identity" and not _ends_like_a_json_object(body):
        detail = f"the body is compressed, with {quote(content_encoding)}: send plain JSON"
        raise _malformed(detail)
    return bytes(body)


def _expected_length(environ: WSGIEnvironment) -> int | None:
    """Returns the length of the body, or None if the body goes on until the stream ends."""
    content_length = environ.get("CONTENT_LENGTH", "")
    if content_length.isdecimal():
        return int(content_length)
    if environ.get("wsgi.input_terminated"):
        return None
    return 0  # This server does not mark the end of a body, so a read would wait for ever.


def _ends_like_a_json_object(body: bytes) -> bool:
    # In UTF-16 and UTF-32, zero bytes may follow the closing brace.
    return body.rstrip(b"\0\t\n\r ").endswith(b"}")


def _malformed(detail: str) -> Problem:
    return Problem.of(MalformedJson(detail))


def too_large() -> Problem:
    return Problem.too_large(f"the body is over {MAX_BODY_MIB} MiB")


def too_slow() -> Problem:
    return Problem(408, "request_timeout", "the body did not arrive in time")
