"""Four more games, added to a copy of the project by the steps in docs/adding-a-game.md.

Nim is the example on that page. The others are in tests/added_games.
"""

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
ADDED = {
    "nim": "nim",
    "pig": "pig",
    "lone_bid": "lone-bid",
    "near_miss": "near-miss",
}  # Short names and ids.
each_added_game = pytest.mark.parametrize("name", ADDED)


def sources_of(name):
    """Returns the text of a game's package and of its shapes."""
    if name == "nim":
        page = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
        return re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    files = (f"{name}.py", f"{name}_shapes.py")
    return [(ROOT / "tests/added_games" / file).read_text("utf-8") for file in files]


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return copy_with_games(tmp_path_factory.mktemp("project"))


def copy_with_games(copy, change=lambda source: source):
    """Returns the environment variables with which Python finds the copy."""
    core = shutil.copytree(ROOT / "core/hanakado", copy / "hanakado")
    service = shutil.copytree(ROOT / "service/hanakado_service", copy / "hanakado_service")
    for name in ADDED:
        game, shapes = sources_of(name)
        (core / name).mkdir()
        (core / name / "__init__.py").write_text(change(game), "utf-8")
        (service / f"_operations/games/{name}.py").write_text(shapes, "utf-8")
    text = (core / "__init__.py").read_text()
    for line in ("from hanakado import detective, nekonoko", "= [nekonoko, detective"):
        assert line in text
        text = text.replace(line, ", ".join([line, *ADDED]))
    (core / "__init__.py").write_text(text)
    return {"PYTHONPATH": str(copy)}


def run(env, *command):
    done = subprocess.run(command, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


def conformance_suite(selection):
    return [sys.executable, "-m", "pytest", "-v", "tests/core/test_conformance.py", "-k", selection]


@each_added_game
def test_it_passes_the_conformance_suite(environment, name):
    assert run(environment, *conformance_suite(name)).count("PASSED") > 30


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("public_score=True", "public_moves=True"),  # A rival's hand is None.
        ("if not self._may_see(seat):", "if hand is None:"),  # A full state may lack a hand.
        ("if len(cards) != HAND_SIZE - self._turns_of(seat):", "if False:"),  # No move is legal.
    ],
)
def test_the_suite_catches_a_game_that_could_answer_500(tmp_path, right, wrong):
    environment = copy_with_games(tmp_path, lambda source: source.replace(right, wrong))
    command = conformance_suite("near_miss and no_call_crashes")
    done = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True)
    assert done.returncode == pytest.ExitCode.TESTS_FAILED


def test_they_are_served_as_their_description_says(environment):
    with hanakado_serve("--workers", "1", env=environment) as server:
        spec = requests.get(f"{server.url}/openapi.json", timeout=60).json()
        validate(spec)
        for game_id in ADDED.values():
            paths = [path for path in spec["paths"] if f"/{game_id}/" in path]
            assert len(paths) > 15
            for path in paths:
                check_example(server.url + path, spec["paths"][path]["post"], spec)

        url = f"{server.url}/v1/games/near-miss"
        turn = requests.post(f"{url}/new", json={"players": 2, "include": ["seats"]}, timeout=30)
        rivals_view = {"state": turn.json()["seats"][1]["state"]}
        for operation in ("legal-moves", "suggest", "validate"):
            body = rivals_view | ({"move": {"id": 0}} if operation == "validate" else {})
            refused = requests.post(f"{url}/{operation}", json=body, timeout=30)
            assert (refused.status_code, refused.json()["code"]) == (422, "hidden_information")
        assert "/v1/games/near-miss/roll" in spec["paths"]
        assert "/v1/games/lone-bid/roll" not in spec["paths"]

        # Lone Bid has more seats, and ranks more moves, than either released game.
        path = "/v1/games/lone-bid"
        state = {"players": 7, "bids": [None] * 7, "ply": 1}
        for operation, fields in [
            ("suggest", {}),
            ("apply", {"move": {"id": 11, "player": 6}, "include": ["seats", "score", "text"]}),
        ]:
            post = spec["paths"][f"{path}/{operation}"]["post"]
            check_example(f"{server.url}{path}/{operation}", post, spec, {"state": state, **fields})


def check_example(url, post, spec, body=None):
    request = post["requestBody"]["content"]["application/json"]
    body = body or request["example"]
    Draft202012Validator(spec | request["schema"]).validate(body)
    response = requests.post(url, json=body, timeout=30)
    assert response.status_code == 200, response.text
    if described := post["responses"]["200"]["content"].get("application/json"):
        Draft202012Validator(spec | described["schema"]).validate(response.json())


@each_added_game
def test_it_plays_in_the_arena(environment, name):
    bots = ["random"] * (6 if name == "lone_bid" else 2)
    match = [BIN / "hanakado", "arena", name, *bots, "--games=12", "--json"]
    report = json.loads(run(environment, *match))["bots"]
    assert sum(bot["win_share"] for bot in report) == pytest.approx(1)
    assert not any(bot["forfeits"] for bot in report)


def test_options_keep_large_values(environment):
    script = """from hanakado import pig
print([pig.new(2, rules={"keep": k, "goal": 300}).to_dict()["rules"] for k in (False, True)])"""
    printed = run(environment, sys.executable, "-c", script)
    assert printed.strip() == str([{"goal": 300, "keep": False}, {"goal": 300, "keep": True}])


def test_no_line_of_the_product_names_them():
    files = [file for top in ("core", "service", "clients") for file in (ROOT / top).rglob("*.py*")]
    sources = [file for file in files if file.suffix != ".pyc" and "node_modules" not in file.parts]
    assert sources
    named = re.compile(rf"\b({'|'.join(ADDED)})\b", re.IGNORECASE)
    assert not [file for file in sources if named.search(file.read_text("utf-8"))]
