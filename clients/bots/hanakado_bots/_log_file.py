"""Opens a log's file for one match alone."""

import os
import sys
from pathlib import Path
from typing import BinaryIO

from hanakado import InvalidRequest


def open_locked(path: Path) -> BinaryIO:
    """Opens a file for appending, and keeps other matches from it until it is closed.

    The system releases the lock even if this process is killed. A device or a pipe is not locked.
    """
    file = path.open("ab")
    if sys.platform != "win32" and path.is_file():
        import fcntl  # Windows does not have this module.

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise InvalidRequest("another match is writing to it") from None
    return file


def has_content(path: str | os.PathLike[str]) -> bool:
    """Returns whether a path names a file that holds something, and not a device or a pipe."""
    return Path(path).is_file() and Path(path).stat().st_size > 0
