import os
import subprocess

import pytest

from tests.servers import BIN


@pytest.fixture
def hanakado(tmp_path):
    """Runs the real command in an empty folder, and checks its exit code."""

    def run(command, *more, typed="", exits=0, encoding="utf-8", read_as=None, stderr=False):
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
        return done.stderr if exits or stderr else done.stdout

    return run
