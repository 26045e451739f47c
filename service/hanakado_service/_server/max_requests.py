"""With gunicorn's `--max-requests`, a worker is replaced as on SIGHUP, with no gap in the service.

gunicorn itself starts a replacement only when the old worker has exited, and one stalled client can
delay that for the whole of the graceful timeout. Here the old worker serves on until the master has
started its replacement.
"""

from mmap import mmap
from typing import Any

_OLDEST = 0  # gunicorn numbers its workers from 1, and stops the oldest when there are too many.


class RequestLimit:
    """Counts a worker's requests. It is made before the fork, so the master can read it too."""

    def __init__(self, requests: int) -> None:
        self._requests_left = requests
        self._shared_flag = mmap(-1, 1)

    def count_request(self) -> None:
        self._requests_left -= 1
        if self._requests_left == 0:
            self._shared_flag[0] = 1

    def is_reached(self) -> bool:
        return bool(self._shared_flag[0])


def replace_workers_early(master: Any) -> None:
    """Adds a step to the check that the master makes each second, for which it has no hook."""
    manage_workers = master.manage_workers

    def replace_and_manage_workers() -> None:
        for worker in list(master.WORKERS.values()):
            if worker.request_limit.is_reached() and worker.age != _OLDEST:
                master.log.info("Replacing worker %d, which has had its requests", worker.pid)
                worker.age = _OLDEST
                master.spawn_worker()
        manage_workers()

    master.manage_workers = replace_and_manage_workers
