"""The service against a bare Flask echo, and batches against single calls.

Each server has one worker, which leaves a core for wrk. Logs and metrics are on for ours.
"""

import json
import sys
import tracemalloc
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.timing import report
from benchmarks.wrk import four_player_request, four_player_state, speed_ratio, take_turns, typical
from hanakado_service import create_app
from tests.servers import hanakado_serve, running


def peak_bytes(url: str, body: Any) -> int:
    """That Python allocates to answer, in this process."""
    http, text = create_app().test_client(), json.dumps(body)
    http.post(urlsplit(url).path, data=text)
    tracemalloc.start()
    http.post(urlsplit(url).path, data=text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    single = four_player_request(12)
    echo_command = [sys.executable, "-m", "benchmarks.echo"]
    with hanakado_serve("--workers", "1") as ours, running(echo_command, cwd=Path.cwd()) as echo:
        game = f"{ours.url}/v1/games/nekonoko"
        cases = {
            "echo": (f"{echo.url}/echo", single),
            "legal-moves": (f"{game}/legal-moves", single),
            "score": (f"{game}/score", single),
        }
        for size in (100, 1000):
            batch = {"requests": [four_player_request(seed) for seed in range(size)]}
            cases[f"{size}"] = (f"{game}/legal-moves/batch", batch)
        positions = [four_player_state(seed).to_notation() for seed in range(10_000)]
        for size in (1000, 10_000):
            columns = {"moves": [n % 4 for n in range(size)], "seeds": list(range(size))}
            cases[f"bulk {size}"] = (f"{game}/bulk", {"positions": positions[:size], **columns})
        loads = take_turns(cases, rounds=int(sys.argv[1]) if sys.argv[1:] else 21)

    print("Requests, for a four-player Nekonoko state")
    for name in ("echo", "legal-moves", "score"):
        ratio = speed_ratio(loads[name], loads["echo"])
        report(f"{name} / echo", f"{ratio:.2f}x", str(typical(loads[name])))
    print("Positions")
    for size in (100, 1000):
        ratio = size * speed_ratio(loads[f"{size}"], loads["legal-moves"])
        remark = f"{size * typical(loads[f'{size}']).per_second:,.0f}/s"
        report(f"legal-moves, batch of {size} / single calls", f"{ratio:.1f}x", remark)
    ratio = 10_000 * speed_ratio(loads["bulk 10000"], loads["legal-moves"])
    remark = f"{10_000 * typical(loads['bulk 10000']).per_second:,.0f}/s"
    report("bulk of 10,000, with moves / single calls", f"{ratio:.0f}x", remark)
    print("At ten times the positions")
    report("time of a batch", f"{speed_ratio(loads['100'], loads['1000']):.1f}x")
    report("time of bulk", f"{speed_ratio(loads['bulk 1000'], loads['bulk 10000']):.1f}x")
    few, many = (peak_bytes(*cases[f"bulk {size}"]) for size in (1000, 10_000))
    report("memory of bulk", f"{many / few:.1f}x", f"{many / 2**20:.1f} MB")


if __name__ == "__main__":
    main()
