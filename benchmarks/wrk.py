"""Load from wrk, on loopback and for a few seconds."""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from hanakado import nekonoko

_SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = io.open("body.json"):read("*a")
function done(summary, latency)
  local errors = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
        latency:percentile(99) / 1e3, errors.status + errors.connect + errors.read + errors.write)
end
"""


class Load(NamedTuple):
    per_second: float
    p50_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return f"{self.per_second:,.0f}/s, p50 {self.p50_ms:.2f} ms, p99 {self.p99_ms:.2f} ms"


def four_player_request(seed: int) -> dict[str, Any]:
    state = nekonoko.new(4, seed=seed)
    for _ in range(seed % 24):
        state = state.apply(0, seed=seed)
    return {"state": state.to_dict()}


def load(url: str, body: Any, connections: int = 8, seconds: int = 2) -> Load:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "body.json").write_text(json.dumps(body))
        Path(folder, "post.lua").write_text(_SCRIPT)
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "-s", "post.lua", url]
        *figures, failures = subprocess.check_output(command, cwd=folder).splitlines()[-1].split()
    if int(failures):
        raise RuntimeError(f"{int(failures)} requests to {url} failed")
    return Load(*map(float, figures))


def median_load(loads: list[Load]) -> Load:
    return Load(*map(median, zip(*loads, strict=True)))
