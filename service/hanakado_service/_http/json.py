"""Parses JSON strictly: it refuses NaN, very deep nesting and repeated names."""

import json
from collections import Counter
from typing import Any

import orjson

from hanakado import Error, quote
from hanakado_service._http.json_counts import count_colons, count_members

MAX_DEPTH = 255
_TOO_DEEP_MESSAGE = f"the JSON is nested over {MAX_DEPTH} deep"
_COMPRESSION_SIGNATURES = (
    b"\x1f\x8b",  # gzip
    b"\x78\x01",  # zlib, at its fastest level
    b"\x78\x9c",  # zlib, at its default level
    b"\x78\xda",  # zlib, at its best level
    b"\x28\xb5\x2f\xfd",  # zstd
)


class MalformedJson(Error):
    """The input is not JSON, or it is JSON that this module refuses."""

    code = "malformed_json"


def parse_json(text: bytes) -> Any:
    """Parses a JSON document in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.

    It raises a `hanakado.Error` with the code `malformed_json` if the text is not JSON, has a NaN
    or an infinity, is nested more than 255 levels deep, or repeats a name in one object.
    """
    # Nearly all input is plain UTF-8, so that is tried first. No other encoding parses as UTF-8.
    try:
        return _parse_utf8(text)
    except MalformedJson:
        encoding = json.detect_encoding(text)
        if encoding == "utf-8":
            raise
    return _parse_utf8(_convert_to_utf8(text, encoding))


def _parse_utf8(text: bytes) -> Any:
    try:
        document = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "memory" in error.msg:  # orjson reports a failed allocation as an error in the JSON.
            raise MemoryError from None
        raise MalformedJson(_describe_parse_error(text, error)) from None
    members = count_members(document, MAX_DEPTH)
    if members < 0:
        raise MalformedJson(_TOO_DEEP_MESSAGE)
    # If a name is repeated, orjson silently keeps its last value. Every member has one colon in the
    # text, so equal counts prove that no member was dropped.
    if members == count_colons(text):
        return document
    # The extra colons may just be inside strings. Only a slower parser can tell.
    del document  # Two parsed copies of a large document would take too much memory.
    _refuse_repeated_names(text)
    return orjson.loads(text)


def _convert_to_utf8(text: bytes, encoding: str) -> bytes:
    try:
        return text.decode(encoding).encode()
    except UnicodeError:
        detail = "the text is not in the encoding that its byte-order mark or its first bytes show"
        raise MalformedJson(detail) from None


def _describe_parse_error(text: bytes, error: orjson.JSONDecodeError) -> str:
    if not text.strip():
        return "there is no JSON: the input is empty"
    if text.startswith(_COMPRESSION_SIGNATURES):
        return "the input is compressed: send plain JSON"
    try:
        text.decode()
    except UnicodeDecodeError as decode_error:
        return f"the text is not UTF-8, from byte {decode_error.start + 1} on"
    return f"bad JSON at line {error.lineno}, column {error.colno}: {error.msg}"


def _refuse_repeated_names(text: bytes) -> None:
    def check_object(members: list[tuple[str, Any]]) -> None:
        if len(dict(members)) < len(members):
            name_counts = Counter(name for name, _ in members)
            [(name, _)] = name_counts.most_common(1)
            raise MalformedJson(f"the name {quote(name)} appears twice in one object")

    try:
        # The values are not needed. `int` refuses a number with very many digits; `float` does not.
        json.loads(text, object_pairs_hook=check_object, parse_int=float)
    except RecursionError:
        # The deep value belongs to a repeated name, so orjson dropped it before it was counted.
        raise MalformedJson(_TOO_DEEP_MESSAGE) from None
