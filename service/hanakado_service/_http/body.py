"""This module reads the body of a request, and parses it once."""

from typing import Any
from wsgiref.types import WSGIEnvironment

from hanakado import quote
from hanakado_service._http.json import MalformedJson, parse_json
from hanakado_service._http.problems import Problem

MAX_BODY_MIB = 2
MAX_BODY_BYTES = MAX_BODY_MIB * 1024 * 1024
# Middleware that has read the body leaves the `Body` under this key of the WSGI environment.
BODY_KEY = "hanakado.body"
_NOT_PARSED = object()


class Body:
    """A Body has the bytes of a request, and parses them for whoever first needs its JSON."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self._document: Any = _NOT_PARSED

    def parsed(self) -> Any:
        """Returns the JSON value, or raises `MalformedJson`."""
        if self._document is _NOT_PARSED:
            self._document = parse_json(self.text)
        return self._document

    def free_parsed(self) -> None:
        """Frees the parsed value, which can take dozens of times the memory of the bytes."""
        self._document = _NOT_PARSED


def read_body(environ: WSGIEnvironment) -> Body:
    """Returns the whole body of a request, whatever its Content-Type says.

    It raises a `Problem` if the body is too large, too slow, incomplete or compressed. It reads the
    stream itself, because Werkzeug silently truncates a long chunked body, and silently accepts a
    body that ends early.
    """
    expected_length = _expected_length(environ)
    if expected_length is not None and expected_length > MAX_BODY_BYTES:
        raise _too_large()
    # If the length is unknown, one byte more than the limit shows that the body is too large.
    bytes_to_read = MAX_BODY_BYTES + 1 if expected_length is None else expected_length
    try:
        body = environ["wsgi.input"].read(bytes_to_read)
    except TimeoutError:
        raise Problem(408, "request_timeout", "the body did not arrive in time") from None
    except MemoryError:
        raise Problem.overloaded("memory ran out") from None
    except Problem:
        raise
    except Exception:  # Each WSGI server has its own exceptions for a broken body.
        raise _malformed("the body broke off, or its chunks are malformed") from None
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    if expected_length is not None and len(body) < expected_length:
        raise _malformed(f"the body ended after {len(body)} of its {expected_length} bytes")
    # Some clients put a character set in this header, so the header alone is no reason to refuse.
    content_encoding = environ.get("HTTP_CONTENT_ENCODING", "identity")
    if content_encoding != "identity" and not _ends_like_a_json_object(body):
        detail = f"the body is compressed, with {quote(content_encoding)}: send plain JSON"
        raise _malformed(detail)
    return Body(bytes(body))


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


def _too_large() -> Problem:
    return Problem.too_large(f"the body is over {MAX_BODY_MIB} MiB")
