"""Measures a server on loopback with the load generator wrk, for one second at a time."""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.timing import median_ratio
from hanakado import nekonoko

# This Lua script makes wrk post the lines of bodies.jsonl in turn. It prints one last line: the
# requests a second, the two latencies in milliseconds, and the number of failed requests.
_SCRIPT = """
local requests, sent = {}, 0
function init()
  for body in io.lines("bodies.jsonl") do
    table.insert(requests, wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body))
  end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
function done(summary, latency)
  local errors = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
        latency:percentile(99) / 1e3, errors.status + errors.connect + errors.read + errors.write)
end
"""

Cases = dict[str, tuple[str, list[Any]]]  # Each name has a URL, and the bodies to post to it.


class Measurement(NamedTuple):
    """A Measurement has the throughput and the latencies of one run of wrk."""

    per_second: float
    p50_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return f"{self.per_second:,.0f}/s, p50 {self.p50_ms:.2f} ms, p99 {self.p99_ms:.2f} ms"


def four_player_state(seed: int) -> nekonoko.State:
    """Returns an unfinished Nekonoko game. The seed decides its deal, its dice and its ply."""
    state = nekonoko.new(4, seed=seed)
    for _ in range(seed % 24):
        state = state.apply(0, seed=seed)
    return state


def four_player_request(seed: int) -> dict[str, Any]:
    """Returns a request body that has `four_player_state(seed)` as its state."""
    return {"state": four_player_state(seed).to_dict()}


def run_wrk(url: str, bodies: list[Any], connections: int = 8, seconds: int = 1) -> Measurement:
    """Posts the bodies in turn, as fast as the server answers. Any failed request is an error."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bodies.jsonl").write_text("\n".join(map(json.dumps, bodies)))
        Path(folder, "post.lua").write_text(_SCRIPT)
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "-s", "post.lua", url]
        last_line = subprocess.check_output(command, cwd=folder).splitlines()[-1]
    per_second, p50_ms, p99_ms, failures = last_line.split()
    if int(failures):
        raise RuntimeError(f"{int(failures)} requests to {url} failed")
    return Measurement(float(per_second), float(p50_ms), float(p99_ms))


def take_turns(cases: Cases, rounds: int) -> dict[str, list[Measurement]]:
    """Measures every case once in each round."""
    measurements: dict[str, list[Measurement]] = {name: [] for name in cases}
    for _ in range(rounds):
        for name, (url, bodies) in cases.items():
            measurements[name].append(run_wrk(url, bodies))
    return measurements


def speed_ratio(measured: list[Measurement], baseline: list[Measurement]) -> float:
    """Returns how many times more requests a second were answered than in the baseline."""
    return median_ratio(
        [run.per_second for run in measured],
        [run.per_second for run in baseline],
    )


def typical(runs: list[Measurement]) -> Measurement:
    """Returns the median of each figure over the runs."""
    return Measurement(
        per_second=median(run.per_second for run in runs),
        p50_ms=median(run.p50_ms for run in runs),
        p99_ms=median(run.p99_ms for run in runs),
    )
