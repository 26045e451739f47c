"""A standard stream that is full or closed gives one line of error, and no traceback."""

import json
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from hanakado import nekonoko
from tests.servers import BIN

SHEET = json.dumps(nekonoko.FACTS.example_sheet)
LINE = nekonoko.new(2, seed=1).to_notation()
PING = '{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n'
MATCH = "arena nekonoko random random --games 2 --jobs 1"

needs_mcp = pytest.mark.skipif(not find_spec("mcp"), reason="the extra `mcp` is not installed")


def run_in_a_shell(command, typed="", cwd=None):
    return subprocess.run(
        ["sh", "-c", f'exec "$0" {command}', BIN / "hanakado"],
        input=typed,
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=30,
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize(
    ("command", "typed"),
    [
        ("--help", ""),
        ("score nekonoko", SHEET),
        ("review --simulations 1 --json", LINE),
        ("play nekonoko", "q\n"),
        (MATCH, ""),
        ("serve --port 0 --workers 1 --log-level error", ""),
        pytest.param("mcp", PING, marks=needs_mcp),
    ],
    ids=["help", "score", "review", "play", "arena", "serve", "mcp"],
)
def test_a_full_disk_on_standard_output(command, typed):
    done = run_in_a_shell(f"{command} > /dev/full", typed)
    assert done.stderr == "Error: standard output: No space left on device\n"
    assert done.returncode == 1


@pytest.mark.parametrize(
    "command", ["score nekonoko", "review", "play nekonoko", pytest.param("mcp", marks=needs_mcp)]
)
def test_a_closed_standard_input(command):
    done = run_in_a_shell(f"{command} <&-")
    assert (done.returncode, done.stderr) == (1, "Error: standard input is closed\n")


def test_a_result_is_not_silently_lost_on_a_closed_standard_output():
    done = run_in_a_shell("score nekonoko >&-", SHEET)
    assert (done.returncode, done.stderr) == (1, "Error: standard output is closed\n")


def test_a_match_needs_neither_standard_input_nor_standard_error(tmp_path):
    (tmp_path / "mine.py").write_text("def bot(view, moves):\n    print(1)\n    return moves[0]\n")
    match = "arena nekonoko mine:bot random --games 2 --jobs 1 --json"
    done = run_in_a_shell(f"{match} <&- 2>&-", cwd=tmp_path)
    assert done.returncode == 0
    assert json.loads(done.stdout)["bots"][0]["forfeits"] == []
