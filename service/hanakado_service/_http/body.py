"""The one reader of request bodies."""

from wsgiref.types import WSGIEnvironment

from hanakado import quote
from hanakado_service._http.json import MalformedJson
from hanakado_service._http.problems import Problem

MAX_BODY_BYTES = 2 * 1024 * 1024


def read_body(environ: WSGIEnvironment) -> bytes:
    """The whole body, whatever its Content-Type says.

    This reads the stream itself, because Werkzeug silently cuts a long chunked body short, and
    silently accepts a body that ends early.
    """
    length = environ.get("CONTENT_LENGTH", "")
    promised = int(length) if length.isdecimal() else None
    if promised is not None and promised > MAX_BODY_BYTES:
        raise _too_large()
    if promised is None and not environ.get("wsgi.input_terminated"):
        promised = 0  # nothing would mark the end, and a read would wait for ever
    try:
        body = environ["wsgi.input"].read(MAX_BODY_BYTES + 1 if promised is None else promised)
    except TimeoutError:
        raise Problem(408, "request_timeout", "the body did not arrive in time") from None
    except (Problem, MemoryError):
        raise
    except Exception:  # each WSGI server has its own
        raise MalformedJson("the body broke off, or its chunks are malformed") from None
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    if promised and len(body) < promised:
        raise MalformedJson(f"the body ended after {len(body)} of its {promised} bytes")
    coding = environ.get("HTTP_CONTENT_ENCODING", "identity")
    if coding != "identity" and not body.rstrip(b"\0\t\n\r ").endswith(b"}"):
        raise MalformedJson(f"the body is compressed, with {quote(coding)}: send plain JSON")
    return bytes(body)


def _too_large() -> Problem:
    return Problem.too_large(f"the body is over {MAX_BODY_BYTES >> 20} MiB")
