"""Strict JSON, in any encoding that a byte-order mark announces."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import orjson

from hanakado import Error, quote
from hanakado_service._http.census import count_colons, count_members

MAX_DEPTH = 255
_TOO_DEEP = f"the JSON is nested over {MAX_DEPTH} deep"
_COMPRESSED = (
    b"\x1f\x8b",
    b"\x78\x01",
    b"\x78\x9c",
    b"\x78\xda",
    b"\x28\xb5\x2f\xfd",
)  # gzip, zlib, zstd

# UTF-32's first, since one of them starts with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ANY_MARK = tuple(_BYTE_ORDER_MARKS)
_PIECE_BYTES = 8192
_BATCH_START = re.compile(
    rb'~{~"requests"~:~\[~({~"[a-z]{1,9}")'.replace(b"~", rb"[ \t\r\n]{0,40}")
)
_BATCH_END = re.compile(rb"]~}~\Z".replace(b"~", rb"[ \t\r\n]*"))


class MalformedJson(Error):
    code = "malformed_json"


def parse_json(text: bytes) -> Any:
    """Raises a hanakado.Error for NaN, runaway nesting and a repeated name too."""
    return _parse(_without_mark(text) if text.startswith(_ANY_MARK) else text, MAX_DEPTH)


def parse_batch_in_pieces(text: bytes) -> Iterator[Any]:
    """The requests of a batch, parsed a few at a time, so that they stay in the processor's cache.

    A cut is a guess: at a comma before what looks like another request. It was right if the piece
    parses as a list. MalformedJson here means only that the whole must be parsed instead.
    """
    frame = _BATCH_START.match(text)
    tail = _BATCH_END.search(text, max(0, len(text) - 64))
    if not frame or not tail:
        raise MalformedJson("not laid out as usual")
    start, opening = frame.start(1), frame[1]
    while (cut := text.find(opening, start + _PIECE_BYTES)) > 0:
        piece = text[start:cut].rstrip(b" \t\r\n")
        if not piece.endswith(b","):
            break
        yield from _parse(b"[%s]" % piece[:-1], MAX_DEPTH - 1)
        start = cut
    yield from _parse(b"[%s]" % text[start : tail.start()], MAX_DEPTH - 1)


def _parse(text: bytes, deepest: int) -> Any:
    try:
        document = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "memory" in error.msg:
            raise MemoryError from None
        raise MalformedJson(_explain(text, error)) from None
    members = count_members(document, deepest)
    if members < 0:
        raise MalformedJson(_TOO_DEEP)
    # Of a repeated name, orjson keeps the last. Each member has a colon, so with none to spare,
    # none was lost. A spare one may also be in a string.
    if members != count_colons(text):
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
    if text.startswith(_COMPRESSED):
        return "the input is compressed: send plain JSON"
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
        raise MalformedJson(_TOO_DEEP) from None
