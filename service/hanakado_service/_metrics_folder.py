"""This module manages the folder in which the workers of one gunicorn share their metrics.

The workers do this by themselves, so it needs no configuration. The folder is named after their
master process. Each worker locks a slot in it, and writes to the files of that slot. A new worker
takes over the slot and the counts of a dead one, so the number of files stays small.

prometheus_client maps those files into memory. Writing to a new part of one kills the process with
SIGBUS if the file system is full, so the free space is checked first.
"""

import os
import re
import shutil
import stat
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from prometheus_client import multiprocess, values

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_FOLDER_NAME = re.compile(r"hanakado-(?P<master>\d{1,9})-\d+")
_SHARED_MEMORY = Path("/dev/shm")
_MIN_FREE_BYTES = 256 * 1024  # This is far more than a new worker or a new label writes.


def scratch_space() -> Path:
    """Returns a place for temporary files. Shared memory also works with a read-only root."""
    return _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else Path(tempfile.gettempdir())


def has_free_space(place: Path) -> bool:
    return shutil.disk_usage(place).free >= _MIN_FREE_BYTES


def check_free_space() -> None:
    """Raises OSError if there is no room for the metrics of another worker."""
    if not has_free_space(place := scratch_space()):
        raise OSError(f"{place} is full")


def in_use() -> Path | None:
    """Returns the folder that this process has joined or was given, if there is one."""
    return Path(os.environ[_FOLDER_VARIABLE]) if _FOLDER_VARIABLE in os.environ else None


def join() -> None:
    """Makes this worker store the metrics that it creates from now on in its master's folder.

    If it cannot, it raises OSError, and the metrics stay in the worker's own memory.
    """
    os.environ.pop(_FOLDER_VARIABLE, None)
    values.ValueClass = values.MutexValue
    _remove_abandoned_folders()
    check_free_space()
    folder = _folder_of(os.getppid())
    folder.mkdir(mode=0o700, exist_ok=True)
    if not _is_private(folder):  # Anyone can guess its name, and could have made it first.
        raise OSError(f"{folder} is not a private folder of this user")
    # The lock's file is never closed, so the slot is free again exactly when the worker is dead.
    slot = next(slot for slot in count() if _lock(folder / f"{slot}.lock") is not None)
    multiprocess.mark_process_dead(slot, str(folder))
    os.environ[_FOLDER_VARIABLE] = str(folder)
    values.ValueClass = values.MultiProcessValue(lambda: slot)


def forget_gauges_of_dead_workers(folder: Path) -> None:
    """Deletes the gauges in each slot that has no worker. The counts stay."""
    for lock_file in folder.glob("*.lock"):
        if (lock := _lock(lock_file)) is not None:
            multiprocess.mark_process_dead(lock_file.stem, str(folder))
            os.close(lock)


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


def _lock(file: Path) -> int | None:
    """Returns a descriptor that holds the lock on a file, or None if a worker holds it."""
    import fcntl  # Windows has no such module, and no gunicorn either.

    descriptor = os.open(file, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return None
    return descriptor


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
    for lock_file in folder.glob("*.lock"):
        if (lock := _lock(lock_file)) is None:
            return False
        os.close(lock)
    return True
