"""A table of numbers whose memory can be a file, so that other processes can read it at any time.

Each row is one series: its key as text, and then its numbers. The rows after the last are zeros.
"""

from collections.abc import Iterator
from mmap import mmap
from typing import BinaryIO, Self, TypeAlias

Key: TypeAlias = tuple[str, ...]  # A metric's name, and then the values of its labels.
Row: TypeAlias = "memoryview[float]"

_KEY_BYTES = 128
_ROW_BYTES = _KEY_BYTES + 10 * 8  # The largest histogram needs ten numbers.
TABLE_BYTES = 1024 * _ROW_BYTES


class Table:
    """One process's series. Only that process writes to it."""

    def __init__(self, memory: mmap | bytearray) -> None:
        self._memory = memoryview(memory)
        self.rows = dict(read_rows(self._memory))

    @classmethod
    def in_file(cls, file: BinaryIO) -> Self:
        """Returns the table in a file that is new, or that another process has left."""
        # On a full file system, the first write to a mapped page would kill the process. So every
        # page is written now, when that can still raise an OSError.
        file.write(bytes(TABLE_BYTES - file.tell()))
        file.flush()
        return cls(mmap(file.fileno(), TABLE_BYTES))

    def row(self, key: Key) -> Row:
        """Returns the numbers of a series, to be changed in place."""
        if key not in self.rows:
            text, start = "\n".join(key).encode(), len(self.rows) * _ROW_BYTES
            if len(text) > _KEY_BYTES or start == TABLE_BYTES:
                return _numbers_at(memoryview(bytearray(_ROW_BYTES)), 0)  # It goes uncounted.
            # The first byte comes last, so that no reader sees half a key.
            self._memory[start + 1 : start + len(text)] = text[1:]
            self._memory[start] = text[0]
            self.rows[key] = _numbers_at(self._memory, start)
        return self.rows[key]


def read_rows(memory: memoryview) -> Iterator[tuple[Key, Row]]:
    for start in range(0, len(memory) - _ROW_BYTES + 1, _ROW_BYTES):
        if not memory[start]:
            return
        text = bytes(memory[start : start + _KEY_BYTES]).rstrip(b"\0").decode()
        yield tuple(text.split("\n")), _numbers_at(memory, start)


def _numbers_at(memory: memoryview, start: int) -> Row:
    return memory[start + _KEY_BYTES : start + _ROW_BYTES].cast("d")
