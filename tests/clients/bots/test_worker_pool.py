import os
import time
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

import pytest

from hanakado_bots._worker_pool import WorkerPool


def never():
    return False


def test_a_pool_can_be_closed_while_a_worker_is_sending_a_result():
    pool = WorkerPool(bytes, workers=1)
    results = pool.map([1, 10_000_000], never)  # The second result is too large for a pipe.
    assert next(results) == b"\0"
    time.sleep(0.1)
    assert pool.close() == []


def test_an_exception_is_raised_in_its_turn():
    with closing(WorkerPool(int, workers=1)) as pool:
        results = pool.map(["1", "two"], never)
        assert next(results) == 1
        with pytest.raises(ValueError, match="two"):
            next(results)


def test_a_worker_that_dies_is_reported():
    with closing(WorkerPool(os._exit, workers=1)) as pool, pytest.raises(BrokenProcessPool):
        next(pool.map([1, 1, 1], never))
