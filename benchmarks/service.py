"""The service against a bare Flask echo, and batches against single calls.

Each server has one worker, which leaves a core for wrk. Logs and metrics are on for ours.
"""

import sys
from pathlib import Path

from benchmarks.timing import report
from benchmarks.wrk import four_player_request, speed_ratio, take_turns, typical
from tests.servers import hanakado_serve, running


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
        loads = take_turns(cases, rounds=21)

    print("Requests, for a four-player Nekonoko state")
    for name in ("echo", "legal-moves", "score"):
        ratio = speed_ratio(loads[name], loads["echo"])
        report(f"{name} / echo", f"{ratio:.2f}x", str(typical(loads[name])))
    print("Positions")
    for size in (100, 1000):
        ratio = size * speed_ratio(loads[f"{size}"], loads["legal-moves"])
        remark = f"{size * typical(loads[f'{size}']).per_second:,.0f}/s"
        report(f"legal-moves, batch of {size} / single calls", f"{ratio:.1f}x", remark)
    report("batch of 1000 / batch of 100", f"{10 * speed_ratio(loads['1000'], loads['100']):.2f}x")


if __name__ == "__main__":
    main()
