"""The service against a bare Flask echo, and batches against single calls.

Each server has one worker, which leaves a core for wrk. Logs and metrics are on for ours.
"""

import sys
from pathlib import Path

from benchmarks.timing import report
from benchmarks.wrk import four_player_request, load, median_load
from tests.servers import hanakado_serve, running

ROUNDS = 5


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
        rounds = [{name: load(*case) for name, case in cases.items()} for _ in range(ROUNDS)]
    loads = {name: median_load([figures[name] for figures in rounds]) for name in cases}

    print("Requests per second, for a four-player Nekonoko state")
    for name in ("echo", "legal-moves", "score"):
        ratio = loads[name].per_second / loads["echo"].per_second
        report(f"{name} / echo", f"{ratio:.2f}x", str(loads[name]))
    print("Positions per second")
    for size in (100, 1000):
        positions = size * loads[f"{size}"].per_second
        ratio = positions / loads["legal-moves"].per_second
        remark = f"{positions:,.0f}/s, {1e6 / positions:.1f} us each"
        report(f"legal-moves, batch of {size} / single calls", f"{ratio:.1f}x", remark)


if __name__ == "__main__":
    main()
