"""A third game, added to a copy of the project by the steps in docs/architecture.md."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.servers import BIN, hanakado_serve

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def with_pig(tmp_path_factory):
    """The environment in which Python finds the copy."""
    copy = tmp_path_factory.mktemp("project")
    core = shutil.copytree(ROOT / "core/hanakado", copy / "hanakado")
    service = shutil.copytree(ROOT / "service/hanakado_service", copy / "hanakado_service")
    (core / "pig").mkdir()
    shutil.copy(ROOT / "tests/pig/game.py", core / "pig/__init__.py")
    shutil.copy(ROOT / "tests/pig/shapes.py", service / "_operations/games/pig.py")
    face = (core / "__init__.py").read_text()
    face = re.sub(r"(_REGISTERED: .*)\]", r"from hanakado import pig\n\1, pig]", face)
    (core / "__init__.py").write_text(face)
    return {"PYTHONPATH": str(copy)}


def run(env, *command):
    done = subprocess.run(command, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_passes_the_conformance_suite(with_pig):
    suite = [sys.executable, "-m", "pytest", "-v", "tests/core/test_conformance.py", "-k", "pig"]
    assert run(with_pig, *suite).count("PASSED") > 30


def test_it_is_served_as_its_description_says(with_pig):
    with hanakado_serve("--workers", "1", env=with_pig) as server:
        spec = requests.get(f"{server.url}/openapi.json", timeout=30).json()
        validate(spec)
        posts = {path: item["post"] for path, item in spec["paths"].items() if "/pig/" in path}
        assert len(posts) > 15
        for path, post in posts.items():
            example = post["requestBody"]["content"]["application/json"]["example"]
            response = requests.post(server.url + path, json=example, timeout=30)
            assert response.status_code == 200
            if described := post["responses"]["200"]["content"].get("application/json"):
                Draft202012Validator(spec | described["schema"]).validate(response.json())


def test_it_plays_in_the_arena(with_pig):
    match = [BIN / "hanakado", "arena", "pig", "random", "random", "--games=20", "--json"]
    bots = json.loads(run(with_pig, *match))["bots"]
    assert sum(bot["win_share"] for bot in bots) == pytest.approx(1)
    assert all(bot["mean_total"] > 0 and not bot["forfeits"] for bot in bots)


def test_an_option_that_came_later_shows_only_when_it_is_set(with_pig):
    script = """from hanakado import pig
print([pig.new(2, rules={"keep": keep}).to_dict()["rules"] for keep in (False, True)])"""
    printed = run(with_pig, sys.executable, "-c", script)
    assert printed.strip() == str([{"goal": 30}, {"goal": 30, "keep": True}])


def test_no_line_of_the_product_names_it():
    files = [file for top in ("core", "service", "clients") for file in (ROOT / top).rglob("*.py*")]
    sources = [file for file in files if file.suffix != ".pyc"]
    assert sources
    assert not [file for file in sources if re.search(r"\bpig\b", file.read_text("utf-8"), re.I)]
