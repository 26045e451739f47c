"""Finds out how many cores the server can keep busy."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

_CGROUPS = Path("/sys/fs/cgroup")


def usable_cores() -> int:
    """Returns the cores that this process may run on, or its CPU limit if that is lower."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([cores or 1, *_cpu_limits()])


def _cpu_limits() -> Iterator[int]:
    """Yields the limit of each control group that this process is in, rounded up to whole cores."""
    try:
        memberships = Path("/proc/self/cgroup").read_text().splitlines()
    except OSError:  # This is not Linux.
        return
    for membership in memberships:
        _, controllers, group = membership.split(":", 2)
        if not controllers:  # Version 2 of control groups has one tree for all controllers.
            root, files = _CGROUPS, ["cpu.max"]
        elif "cpu" in controllers.split(","):
            root, files = _CGROUPS / "cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        else:
            continue
        # The limit of a parent counts too, and a container may see its own group as the root.
        own_group = Path(group.lstrip("/"))
        for folder in (own_group, *own_group.parents):
            with suppress(OSError, ValueError):  # With no limit, the quota is "max" or -1.
                text = " ".join((root / folder / file).read_text() for file in files)
                quota, period = map(int, text.split())
                if quota > 0:
                    yield ceil(quota / period)
