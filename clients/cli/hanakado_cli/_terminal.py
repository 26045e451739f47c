"""Prints text, tables and JSON, so that no input can send commands to the terminal."""

import json
import re
from collections.abc import Sequence

import click
from wcwidth import wcswidth

# This matches control characters, and characters that break lines, reorder text or cannot be
# encoded. It does not match a line feed, which only `one_line` replaces.
_UNSAFE_CHARACTER = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def _printable(text: str) -> str:
    """Replaces each unsafe character with a question mark, and keeps the line breaks."""
    return _UNSAFE_CHARACTER.sub("?", text)


def one_line(text: str) -> str:
    """Replaces each unsafe character and each line feed with a question mark."""
    return _printable(text).replace("\n", "?")


def print_text(text: str) -> None:
    """Prints text, with a question mark in place of each unsafe character."""
    click.echo(_printable(text))


def print_json(document: object) -> None:
    """Prints JSON in UTF-8, whatever the terminal's encoding is."""
    text = json.dumps(document, indent=2, ensure_ascii=False)
    click.echo(_UNSAFE_CHARACTER.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode())


def table_text(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Lays out a table. The first column is aligned to the left, and the others to the right."""
    lines = [[one_line(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(wcswidth, column)) for column in zip(*lines, strict=True)]

    def lay_out(cells: list[str]) -> str:
        gaps = [" " * (width - wcswidth(cell)) for cell, width in zip(cells, widths, strict=True)]
        right_aligned = [gap + cell for gap, cell in zip(gaps[1:], cells[1:], strict=True)]
        return "  ".join([cells[0] + gaps[0], *right_aligned])

    return "\n".join(map(lay_out, lines))
