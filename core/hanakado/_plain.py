"""The move, the picture and the notation that a game has if it writes none of its own."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from string import ascii_letters, digits
from typing import Any

from hanakado import _svg as svg
from hanakado._move import Move
from hanakado._scanner import Scanner

_BASE64_SYMBOLS = ascii_letters + digits + "-_"
_LINE_HEIGHT, _FONT_SIZE = 28, 16


@dataclass(frozen=True)
class PlainMove(Move):
    """A move that is known by its `id` alone, and the `player` who makes it."""

    id: int
    player: int

    def __str__(self) -> str:
        return f"move {self.id}"


def draw_text(title: str, text: str) -> str:
    """Returns an SVG picture that shows the lines of a text."""
    lines = text.splitlines()
    labels = [
        svg.label(svg.WIDTH / 2, _LINE_HEIGHT * number, line, _FONT_SIZE)
        for number, line in enumerate(lines, start=1)
    ]
    return svg.document(title, svg.WIDTH, _LINE_HEIGHT * (len(lines) + 1), *labels)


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
