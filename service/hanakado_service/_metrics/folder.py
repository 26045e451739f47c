"""The folder in which the workers of one gunicorn share their metrics, and the files in it.

The workers do this by themselves, so it needs no configuration. The folder is named after their
master process. Each worker locks one file in it. A new worker takes over the file and the counts
of a dead one, so the number of files stays small.
"""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from hanakado_service._metrics.table import TABLE_BYTES

_FOLDER_NAME = re.compile(r"hanakado-(?P<master>\d{1,9})-\d+")
_FILE_NAME = "hanakado-{}.metrics"
_SHARED_MEMORY = Path("/dev/shm")


def scratch_space() -> Path:
    """Returns a place for temporary files. Shared memory also works with a read-only root."""
    return _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else Path(tempfile.gettempdir())


def check_free_space() -> None:
    """Raises OSError if there is no room for the metrics of another worker."""
    if shutil.disk_usage(place := scratch_space()).free < TABLE_BYTES:
        raise OSError(f"{place} is full")


def of_master() -> Path:
    """Returns the folder of this worker's master, which it makes if need be, or raises OSError."""
    _remove_abandoned_folders()
    folder = _folder_of(os.getppid())
    folder.mkdir(mode=0o700, exist_ok=True)
    if not _is_private(folder):  # Anyone can guess its name, and could have made it first.
        raise OSError(f"{folder} is not a private folder of this user")
    return folder


def take_file(folder: Path) -> BinaryIO:
    """Returns a file that no living worker has. It is free again exactly when it is closed."""
    numbers = count()
    while True:
        file = (folder / _FILE_NAME.format(next(numbers))).open("a+b")
        if _try_to_lock(file, exclusive=True):
            return file
        file.close()


def read_files(folder: Path) -> Iterator[tuple[Path, bytes, bool]]:
    """Yields each worker's file, with its content and whether that worker is alive."""
    for path in folder.glob(_FILE_NAME.format("*")):
        with suppress(FileNotFoundError), path.open("rb") as file:
            yield path, file.read(), not _try_to_lock(file, exclusive=False)


def remove() -> None:
    """Removes the folder of this process, which is a master whose workers have exited."""
    shutil.rmtree(_folder_of(os.getpid()), ignore_errors=True)


def _folder_of(master: int) -> Path:
    # Process ids are reused, and containers that share this place have the same ones. So on Linux
    # the name also has the time at which the process started.
    try:
        start_time = Path(f"/proc/{master}/stat").read_text().rpartition(")")[2].split()[19]
    except OSError:
        start_time = "0"
    return scratch_space() / f"hanakado-{master}-{start_time}"


def _is_private(folder: Path) -> bool:
    status = folder.lstat()
    is_open_to_others = status.st_mode & (stat.S_IRWXG | stat.S_IRWXO)
    return stat.S_ISDIR(status.st_mode) and status.st_uid == os.geteuid() and not is_open_to_others


def _try_to_lock(file: BinaryIO, exclusive: bool) -> bool:
    import fcntl  # Windows has no such module, and no server that forks either.

    try:
        fcntl.flock(file, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _remove_abandoned_folders() -> None:
    """Cleans up after servers that were killed, or that ran without the project's hooks."""
    for folder in scratch_space().glob("hanakado-*"):
        name = _FOLDER_NAME.fullmatch(folder.name)
        with suppress(OSError):  # Another worker may be removing it too.
            if name and _is_private(folder) and _is_abandoned(folder, int(name["master"])):
                shutil.rmtree(folder)


def _is_abandoned(folder: Path, master: int) -> bool:
    with suppress(ProcessLookupError):
        if folder == _folder_of(master):
            os.kill(master, 0)  # This sends no signal, and only asks whether the process exists.
            return False
    # A master in another container cannot be seen from here, but its workers' locks can.
    return not any(is_alive for _, _, is_alive in read_files(folder))
