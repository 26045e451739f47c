"""Counters, gauges and histograms that can be summed over a server's workers.

prometheus_client only writes the report. Its own metrics are stored in one way for the whole
process, and that choice belongs to the application in which ours may be mounted.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, zip_longest
from pathlib import Path
from threading import Lock
from typing import BinaryIO

from prometheus_client import core, generate_latest
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from hanakado_service._metrics import folder
from hanakado_service._metrics.table import TABLE_BYTES, Key, Row, Table, read_rows

_Series = dict[Key, list[float]]  # The numbers of one metric, by the values of its labels.


class Registry(Collector):
    """Stores this process's metrics, and reports them together with those of the other workers."""

    def __init__(self) -> None:
        self.metrics: dict[str, _Metric] = {}
        self.table = Table(bytearray(TABLE_BYTES))
        self.lock = Lock()
        self._file: BinaryIO | None = None  # While it is open, this worker counts as alive.

    def share(self, place: Path) -> None:
        """From now on, stores the metrics in a folder with those of others, or raises OSError."""
        file = folder.take_file(place)
        table = Table.in_file(file)
        for key, row in table.rows.items():
            if self._is_gauge(key):  # A dead worker's counts go on, but its gauges do not.
                row[0] = 0
        self._file, self.table = file, table

    def report(self) -> bytes:
        """Returns the metrics in Prometheus's text format."""
        return generate_latest(self)

    def collect(self) -> Iterator[core.Metric]:
        totals: defaultdict[str, _Series] = defaultdict(dict)
        for (name, *values), row in self._rows_of_all_workers():
            so_far = totals[name].get(tuple(values), [])
            totals[name][tuple(values)] = list(map(sum, zip_longest(so_far, row, fillvalue=0.0)))
        for name, metric in self.metrics.items():
            yield metric.family(metric.zeros | totals[name])

    def _rows_of_all_workers(self) -> Iterator[tuple[Key, Row]]:
        yield from list(self.table.rows.items())  # They count even if the folder has been deleted.
        if self._file is None:
            return
        own_path = Path(self._file.name)
        for path, content, is_alive in folder.read_files(own_path.parent):
            if path != own_path:
                rows = read_rows(memoryview(content))
                yield from ((key, row) for key, row in rows if is_alive or not self._is_gauge(key))

    def _is_gauge(self, key: Key) -> bool:
        return isinstance(self.metrics.get(key[0]), Gauge)


class _Metric:
    """The values of a metric's labels must be a fixed few, and never a caller's text."""

    def __init__(self, registry: Registry, name: str, about: str, *labels: str) -> None:
        self.zeros: _Series = {} if labels else {(): [0]}
        self._registry = registry
        self._name = name
        self._about = about
        self._labels = labels
        registry.metrics[name] = self

    def family(self, series: _Series) -> core.Metric:
        raise NotImplementedError


class _Sum(_Metric):
    _FAMILY: type[core.CounterMetricFamily | core.GaugeMetricFamily]

    def add(self, amount: float, *values: str) -> None:
        with self._registry.lock:
            self._registry.table.row((self._name, *values))[0] += amount

    def start_at_zero(self, *values: str) -> None:
        """Reports a series before it changes. Prometheus sees no increase in a first value."""
        self.zeros[values] = [0]

    def family(self, series: _Series) -> core.Metric:
        family = self._FAMILY(self._name, self._about, labels=self._labels)
        for values, numbers in series.items():
            family.add_metric(values, numbers[0])
        return family


class Counter(_Sum):
    """A count that only grows. It includes the workers that have exited."""

    _FAMILY = core.CounterMetricFamily


class Gauge(_Sum):
    """An amount that rises and falls. It is summed over the workers that are alive."""

    _FAMILY = core.GaugeMetricFamily


class Histogram(_Metric):
    """Counts amounts by their size. A row has the count of each bucket, and at its end the sum."""

    def __init__(
        self, registry: Registry, name: str, about: str, *labels: str, bounds: tuple[float, ...]
    ) -> None:
        super().__init__(registry, name, about, *labels)
        self._bounds = (*bounds, float("inf"))

    def observe(self, amount: float, *values: str) -> None:
        with self._registry.lock:
            row = self._registry.table.row((self._name, *values))
            row[bisect_left(self._bounds, amount)] += 1
            row[-1] += amount

    def family(self, series: _Series) -> core.Metric:
        family = core.HistogramMetricFamily(self._name, self._about, labels=self._labels)
        for values, numbers in series.items():
            buckets = zip(map(floatToGoString, self._bounds), accumulate(numbers), strict=False)
            family.add_metric(values, list(buckets), numbers[-1])
        return family
