import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.toolchains
def test_the_example_compiles_against_the_spec_and_plays_every_game(server, tmp_path):
    example = tmp_path / "clients/typescript"
    generated = shutil.ignore_patterns("node_modules", "dist", "api.d.ts")
    shutil.copytree(ROOT / "clients/typescript", example, ignore=generated)
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    for command in (["ci"], ["run", "build"], ["start", "--", server.url]):
        printed = subprocess.check_output(["npm", *command], cwd=example, text=True)
    assert re.findall(r"(\w+): totals .*; won by seat \d", printed) == ["Nekonoko", "Detective"]
    code = re.sub(r"//.*", "", (example / "play.ts").read_text())
    assert not re.search(r"\b(as|any)\b|@ts-|\w!", code)
