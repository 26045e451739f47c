import os
import signal
import subprocess
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from hanakado_cli import commands
from tests.servers import BIN


@pytest.fixture
def hanakado(tmp_path, monkeypatch):
    """Runs a command in this process and in an empty folder, and checks its exit code."""
    monkeypatch.chdir(tmp_path)

    def run(command, *more, typed="", exits=0, stderr=False):
        arguments = [*command.split(), *more]
        done = CliRunner().invoke(commands, arguments, input=typed, catch_exceptions=False)
        assert done.exit_code == exits, done.stderr
        return done.stderr if exits or stderr else done.stdout

    return run


@pytest.fixture
def hanakado_process(tmp_path):
    """Does the same with the real program, which is slower. A match needs it, for its workers."""

    def run(command, *more, typed="", exits=0, encoding="utf-8", read_as=None):
        done = subprocess.run(
            [BIN / "hanakado", *command.split(), *more],
            input=typed,
            cwd=tmp_path,
            capture_output=True,
            encoding=read_as or encoding,
            env=os.environ | {"PYTHONIOENCODING": encoding},
            timeout=120,
        )
        assert done.returncode == exits, done.stderr
        assert exits == 0 or "Traceback" not in done.stderr
        return done.stderr if exits else done.stdout

    return run


def restore_stop_signals():
    """A background job ignores SIGINT and `nohup` ignores SIGHUP, and children inherit that."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@pytest.fixture
def start_hanakado(tmp_path):
    """Starts the real program for a test to send signals to, and kills it if it is left running."""
    with ExitStack() as cleanup:

        def start(command, prefix=()):
            process = subprocess.Popen(
                [*prefix, BIN / "hanakado", *command.split()],
                cwd=tmp_path,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                process_group=0,
                preexec_fn=restore_stop_signals,
            )
            cleanup.enter_context(process)
            cleanup.callback(process.kill)
            return process

        yield start
