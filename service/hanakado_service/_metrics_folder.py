"""This module manages the folder in which the workers of one server share their metrics.

prometheus_client maps one set of files for each worker into memory. Writing to a new part of such a
file kills the process with SIGBUS if the file system is full, so the free space is checked first.
"""

import os
import shutil
import tempfile
from pathlib import Path

from prometheus_client import multiprocess, values

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_SHARED_MEMORY = Path("/dev/shm")
_MIN_FREE_BYTES = 256 * 1024  # This is far more than a new worker or a new label writes.


def scratch_space() -> Path:
    """Returns a place for temporary files. Shared memory also works with a read-only root."""
    return _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else Path(tempfile.gettempdir())


def has_free_space(folder: Path) -> bool:
    # The folder itself may have been deleted, while its files are still in use.
    return shutil.disk_usage(folder.parent).free >= _MIN_FREE_BYTES


class MetricsFolder:
    """The master process keeps one MetricsFolder. Each worker writes to the files of its slot.

    A worker takes over the slot and the counts of a dead one, so the number of files stays small.
    """

    def __init__(self) -> None:
        self._path: Path | None = None

    def prepare(self, user_id: int, group_id: int) -> None:
        """Makes the folder ready for a new worker that runs as this user, or raises OSError.

        If the folder has been deleted, it makes a new one.
        """
        if self._path is None or not self._path.is_dir() or self._path.stat().st_uid != user_id:
            self._path = Path(tempfile.mkdtemp(prefix="hanakado-", dir=scratch_space()))
            os.chown(self._path, user_id, group_id)
        if not has_free_space(self._path):
            raise OSError(f"{self._path.parent} is full")

    def use_slot(self, slot: int | None) -> None:
        """Makes this worker store the metrics that it creates in a slot, or for None in memory."""
        if slot is None:
            os.environ.pop(FOLDER_VARIABLE, None)
            values.ValueClass = values.MutexValue
        else:
            os.environ[FOLDER_VARIABLE] = str(self._path)
            values.ValueClass = values.MultiProcessValue(lambda: slot)

    def free_slot(self, slot: int | None) -> None:
        """Forgets the gauges of a worker that has exited. Its counts stay."""
        multiprocess.mark_process_dead(slot, str(self._path))

    def remove(self) -> None:
        if self._path:
            shutil.rmtree(self._path, ignore_errors=True)
