"""Writes the log: one JSON object a line.

It goes to gunicorn's error log file if there is one, and otherwise to standard error. No line ever
holds anything from a request's body.
"""

import logging
import os
import re
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from select import select
from typing import Any

import orjson

from hanakado_service import _metrics as metrics

# A request's id is left under this key of the WSGI environment.
REQUEST_ID_KEY = "hanakado.request_id"

_GUNICORN_LOG = logging.getLogger("gunicorn.error")
_STANDARD_ERROR = 2
# orjson escapes the C0 control characters, but not these: DEL, the C1 control characters, and
# Unicode's line and paragraph separators. A terminal or a log viewer may act on any of them.
_UNESCAPED_CONTROL_CHARACTER = re.compile(r"[\x7f-\x9f\u2028\u2029]")


def new_request_id() -> str:
    return os.urandom(8).hex()


def includes_requests(log_level: str) -> bool:
    """Tells whether requests are logged, given the level in the settings."""
    # The project's configuration gives that level to gunicorn, whose own flag may override it.
    if any(isinstance(handler, JsonHandler) for handler in _GUNICORN_LOG.handlers):
        return _GUNICORN_LOG.isEnabledFor(logging.INFO)
    return log_level in ("debug", "info")


def write(level: str, message: str, **fields: Any) -> None:
    """Writes a line to the log. If that would block or fails, it drops the line and counts it.

    The line is written in one call, so that the lines of several workers never mix. Every request
    is logged, and the logging module would take longer for that than the game's work does.
    """
    line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
    with suppress(OSError, ValueError):  # A broken or closed log is no reason to fail a request.
        file = _file_descriptor()
        # A full pipe would block the whole worker. One with any room takes a whole line.
        if os.name != "posix" or select((), (file,), (), 0)[1]:
            os.write(file, _encode(line))
            return
    metrics.LOG_LINES_DROPPED.add(1)


def _file_descriptor() -> int:
    # This is looked up for each line, because gunicorn opens its file anew on SIGUSR1.
    for handler in _GUNICORN_LOG.handlers:
        if isinstance(handler, logging.FileHandler) and handler.stream:
            return handler.stream.fileno()
    return _STANDARD_ERROR


def _encode(line: dict[str, Any]) -> bytes:
    """Returns a line as JSON, with every control character in it written as an escape."""
    encoded = orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z)
    if encoded.isascii() and 0x7F not in encoded:  # Nearly every line passes this quick test.
        return encoded
    text = _UNESCAPED_CONTROL_CHARACTER.sub(
        lambda found: f"\\u{ord(found[0]):04x}", encoded.decode()
    )
    return text.encode()


def describe_error(error: BaseException) -> dict[str, Any]:
    """Returns the log fields for an error. They leave out its message, which may quote a body."""
    frames = traceback.extract_tb(error.__traceback__)[-12:]
    places = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
    return {"error": type(error).__name__, "traceback": places}


class JsonHandler(logging.Handler):
    """Writes the messages of gunicorn's logger, or of the application's, in the same form."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        fields = describe_error(error) if error else {}
        if request_id := getattr(record, "request_id", None):
            fields["request_id"] = request_id
        write(record.levelname.lower(), record.getMessage(), pid=record.process, **fields)
