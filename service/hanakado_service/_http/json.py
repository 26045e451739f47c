"""Strict JSON, in any encoding that a byte-order mark announces."""

import codecs
import json
from collections import Counter
from typing import Any

import orjson

from hanakado import Error, quote

# UTF-32's first, since one of them starts with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ANY_MARK = tuple(_BYTE_ORDER_MARKS)


class MalformedJson(Error):
    code = "malformed_json"


def parse_json(text: bytes) -> Any:
    """Raises a hanakado.Error for NaN, runaway nesting and a repeated name too."""
    if text.startswith(_ANY_MARK):
        text = _without_mark(text)
    try:
        document = orjson.loads(text)
        written_back = orjson.dumps(document)
    except orjson.JSONDecodeError as error:
        raise MalformedJson(_explain(text, error)) from None
    except orjson.JSONEncodeError:
        raise MalformedJson("the JSON is nested too deeply") from None
    # Of a repeated name, orjson keeps the last. Lost quotes are a cheap sign of that, unless
    # escaped ones make up for them.
    if written_back.count(b'"') != text.count(b'"') or b"\\u0022" in text:
        del document  # two copies of the largest would take too much memory
        _find_repeated_name(text)
        return orjson.loads(text)
    return document


def _without_mark(text: bytes) -> bytes:
    encoding = next(name for mark, name in _BYTE_ORDER_MARKS.items() if text.startswith(mark))
    try:
        return text.decode(encoding).encode()
    except UnicodeError:
        raise MalformedJson("the text is not in the encoding of its byte-order mark") from None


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
            raise MalformedJson(f"the name {quote(name)} appears twice in one object")

    try:
        json.loads(text, object_pairs_hook=check, parse_int=float)
    except RecursionError:  # in a value that the repeat had dropped
        raise MalformedJson("the JSON is nested too deeply") from None
