"""The one place where bytes become a request."""

import codecs
import json
from collections import Counter
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from gunicorn.http.errors import ParseException

from hanakado._errors import echo
from hanakado_service._problems import Problem

MAX_BODY_BYTES = 2 * 1024 * 1024

# UTF-32's first, since one of them starts with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ANY_MARK = tuple(_BYTE_ORDER_MARKS)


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
    except (OSError, ParseException):
        raise _malformed("the body broke off, or its chunks are malformed") from None
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    if promised and len(body) < promised:
        raise _malformed(f"the body ended after {len(body)} of its {promised} bytes")
    return bytes(body)


def parse_json(text: bytes) -> Any:
    if text.startswith(_ANY_MARK):
        text = _without_mark(text)
    try:
        document = orjson.loads(text)
        written_back = orjson.dumps(document)
    except orjson.JSONDecodeError as error:
        raise _malformed(_explain(text, error)) from None
    except orjson.JSONEncodeError:
        raise _malformed("the JSON is nested too deeply") from None
    # Of a repeated name, orjson keeps the last. Lost quotes are a cheap sign of that.
    if written_back.count(b'"') != text.count(b'"'):
        _find_repeated_name(text)
    return document


def _without_mark(text: bytes) -> bytes:
    encoding = next(name for mark, name in _BYTE_ORDER_MARKS.items() if text.startswith(mark))
    try:
        return text.decode(encoding).encode()
    except UnicodeError:
        raise _malformed("the text is not in the encoding of its byte-order mark") from None


def _explain(text: bytes, error: orjson.JSONDecodeError) -> str:
    if not text.strip():
        return "there is no JSON: the input is empty"
    try:
        text.decode()
    except UnicodeDecodeError as undecodable:
        return f"the text is not UTF-8, from byte {undecodable.start + 1} on"
    return f"bad JSON at line {error.lineno}, column {error.colno}: {error.msg}"


def _find_repeated_name(text: bytes) -> None:
    def check(pairs: list[tuple[str, Any]]) -> None:
        if len(dict(pairs)) < len(pairs):
            [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
            raise _malformed(f"the name {echo(name)} appears twice in one object")

    try:
        json.loads(text, object_pairs_hook=check, parse_int=float)
    except RecursionError:  # in a value that the repeat had dropped
        raise _malformed("the JSON is nested too deeply") from None


def _malformed(detail: str) -> Problem:
    return Problem.of_body(400, "malformed_json", detail)


def _too_large() -> Problem:
    return Problem.of_body(413, "too_large", f"the body is over {MAX_BODY_BYTES >> 20} MiB")
