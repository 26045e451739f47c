"""JSON in base 64, which is the notation of a game that has none of its own."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from string import ascii_letters, digits
from typing import Any

from hanakado._input.scanner import Scanner

_BASE64_SYMBOLS = ascii_letters + digits + "-_"


def write_json_notation(value: Any) -> str:
    """Writes a value as JSON in base 64, which needs no escaping in a URL."""
    text = json.dumps(value, separators=(",", ":"))
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")


def read_json_notation(scanner: Scanner, expected_type: type) -> Any:
    """Reads what `write_json_notation` wrote, which must be a dict or a list as expected."""
    start = scanner.offset
    symbols = scanner.read_run(_BASE64_SYMBOLS)
    try:
        value = json.loads(urlsafe_b64decode(symbols + "=="))
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, expected_type):
        raise scanner.error_at(start, "expected JSON in base 64")
    return value
