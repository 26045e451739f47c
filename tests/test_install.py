"""Each way of installing works from outside the checkout. A git URL installs what is committed."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import requests

from tests.servers import BIN, hanakado_serve

pytestmark = pytest.mark.network

ROOT = Path(__file__).parents[1]
PYTHON = os.environ.get("INSTALL_WITH", sys.executable)
PLAY_BOTH_GAMES = """
import importlib.util, sys
from hanakado_client import Client

assert importlib.util.find_spec("hanakado") is None
client = Client(sys.argv[1])
for game in (client.nekonoko, client.detective):
    state = game.new(players=3, seed=1)
    while not state["finished"]:
        state = game.apply(state, game.legal_moves(state)[0])["state"]
    print(game.score(state)["finished"])
"""


def oldest_libraries(project):
    """Each lower bound, as a constraint."""
    settings = tomllib.loads((project / "pyproject.toml").read_text())
    wanted = settings["build-system"]["requires"] + settings["project"]["dependencies"]
    return "".join(re.sub(r"(\[.*\])?>=([^,]+).*", r"==\2\n", line) for line in wanted)


def install(folder, requirement, constraints=""):
    """Returns the `bin` of a fresh environment."""
    subprocess.run([PYTHON, "-m", "venv", folder / "venv"], check=True)
    (folder / "pins").write_text(constraints)
    env = os.environ | dict.fromkeys(
        ["PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"], str(folder / "pins")
    )
    command = [folder / "venv/bin/pip", "install", "-q", requirement]
    subprocess.run(command, cwd=folder, env=env, check=True)
    return folder / "venv/bin"


def sdist(folder):
    command = [sys.executable, "-m", "build", "--sdist", "--outdir", folder, ROOT]
    subprocess.run(command, cwd=folder, check=True)
    return next(folder.glob("*.tar.gz"))  # from which pip builds a wheel


@pytest.mark.parametrize(
    "source", [sdist, lambda _: f"git+{ROOT.as_uri()}"], ids=["sdist, oldest libraries", "git"]
)
def test_the_installed_server_has_everything(tmp_path, source):
    bin_folder = install(
        tmp_path, source(tmp_path), oldest_libraries(ROOT) if source is sdist else ""
    )
    playground = ROOT / "clients/playground/hanakado_playground"
    static = [file for file in playground.rglob("*.*") if file.suffix not in (".py", ".pyc")]
    pages = [
        "",
        "docs",
        "docs/swagger-ui-bundle.js",
        *(f"playground/{file.relative_to(playground)}" for file in static),
    ]
    with hanakado_serve("--workers", "1", bin_folder=bin_folder) as server:
        for page in pages:
            assert requests.get(f"{server.url}/{page}", timeout=30).status_code == 200, page
        spec = requests.get(f"{server.url}/openapi.yaml", timeout=30).content
    assert spec == (ROOT / "openapi.yaml").read_bytes()
    match = [bin_folder / "hanakado", "arena", "nekonoko", "search=100", "greedy", "--games", "2"]
    assert "2 games" in subprocess.check_output(match, cwd=tmp_path, text=True)
    [package] = tmp_path.glob("venv/lib/*/site-packages/hanakado")
    compiled = {file.parent / file.name.partition(".")[0] for file in package.rglob("*.so")}
    stubs = {file.with_suffix("") for file in package.rglob("*.pyi")}
    assert package / "nekonoko/_state" in stubs <= compiled


def test_the_client_alone_plays_every_game(tmp_path, server):
    url = f"git+{ROOT.as_uri()}#subdirectory=clients/python"
    bin_folder = install(tmp_path, url, oldest_libraries(ROOT / "clients/python"))
    command = [bin_folder / "python", "-c", PLAY_BOTH_GAMES, server.url]
    assert subprocess.check_output(command, cwd=tmp_path, text=True).split() == ["True", "True"]


def test_every_library_has_a_wheel_for_windows():
    command = [
        BIN / "uv",
        "pip",
        "compile",
        "-",
        "--python-platform=windows",
        "--only-binary=:all:",
    ]
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    resolved = subprocess.check_output(command, input="\n".join(wanted), text=True)
    assert ("flask==" in resolved, "gunicorn" in resolved) == (True, False)
