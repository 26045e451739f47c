"""openapi.yaml is up to date, is valid OpenAPI, and describes what the service really does."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest
import requests
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from hanakado import INCLUDABLE
from tests.lenient_validator import LenientValidator
from tests.playing import (
    NAMES,
    changed,
    every_game,
    pointers,
    random_game,
    random_states,
    viewers,
)
from tests.servers import BIN

ROOT = Path(__file__).parents[2]
TEXT = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
SPEC = yaml.load(TEXT, yaml.CSafeLoader)
OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}
ASKED_FOR = {"details", "text", "alternatives", "warnings"}


@cache
def validator(name):
    """Return a validator for the named schema of openapi.yaml."""
    return Draft202012Validator(
        {"$ref": f"#/components/schemas/{name}", "components": SPEC["components"]}
    )


def request_of(operation):
    """Return the validator of an operation's request, and its example request."""
    content = operation["requestBody"]["content"]["application/json"]
    return validator(content["schema"]["$ref"].rpartition("/")[2]), content["example"]


def test_the_committed_file_is_what_is_served(http):
    assert http.get("/openapi.yaml").text == TEXT, "it is stale: run `make openapi`"
    assert http.get("/openapi.json").json == SPEC


def test_it_is_openapi_3_1():
    validate(SPEC)
    assert SPEC["openapi"].startswith("3.1.")


def test_the_introduction_teaches_the_calls_in_the_order_of_a_game():
    introduction = SPEC["info"]["description"]
    calls = list(dict.fromkeys(re.findall(r"\*\*([a-z-]+)\*\*", introduction)))
    assert calls == ["new", "legal-moves", "apply", "score", "validate", "score-sheet", "explain"]
    assert introduction.index("**new**") < introduction.index("referee/start")
    assert '"include": ["text"]' in introduction


@every_game
def test_the_main_calls_come_first_and_the_batch_forms_last(game):
    prefix = f"/v1/games/{game.FACTS.id}/"
    calls = [path.removeprefix(prefix) for path in SPEC["paths"] if path.startswith(prefix)]
    assert calls[:6] == ["new", "legal-moves", "validate", "apply", "score", "score-sheet"]
    is_batch = [path.endswith("/batch") for path in SPEC["paths"]]
    assert is_batch == sorted(is_batch)


def test_every_answer_has_an_example_so_that_no_viewer_makes_one_up():
    responses = [operation["responses"]["200"] for _, _, operation in OPERATIONS.values()]
    responses += SPEC["components"]["responses"].values()
    assert all("example" in each for response in responses for each in response["content"].values())


def test_it_has_every_route_of_the_api(http):
    routes = {rule.rule for rule in http.application.url_map.iter_rules()}
    assert {"/healthz", *(r for r in routes if r.startswith("/v1/"))} == SPEC["paths"].keys()
    assert len(OPERATIONS) == len(SPEC["paths"])


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_example_gets_its_documented_answer(server, name):
    method, path, operation = OPERATIONS[name]
    example = request_of(operation)[1] if method == "post" else None
    response = requests.request(method, server.url + path, json=example, timeout=30)
    media_type, documented = next(iter(operation["responses"]["200"]["content"].items()))
    assert operation["description"]
    assert "`" not in operation["summary"]
    assert len(operation["responses"]) > 1
    assert response.status_code == 200
    assert response.headers["Content-Type"].startswith(media_type)
    if media_type == "application/json":
        answer = response.json(parse_float=lambda digits: round(float(digits), 9))
        is_new_secret = path.endswith("/referee/start")
        assert answer.keys() == documented["example"].keys()
        assert is_new_secret or answer == documented["example"]
        if "Batch" not in name and method == "post":
            validator(documented["schema"]["$ref"].rpartition("/")[2]).validate(answer)
        assert all("result" in item for item in answer.get("results", []))


@every_game
def test_whatever_the_core_writes_fits_the_description(game):
    for state in random_states(game, 3):
        view = state.view(viewers(state)[state.ply % 2])
        documents = [("State", state), ("State", view), ("StateInput", view)]
        documents += [("Score", state.score())]
        documents += [(n, m) for m in state.legal_moves()[-1:] for n in ("Move", "MoveInput")]
        for name, value in documents:
            validator(game.FACTS.short_name.title() + name).validate(value.to_dict())
            described = SPEC["components"]["schemas"][game.FACTS.short_name.title() + name][
                "properties"
            ]
            assert value.to_dict().keys() == described.keys() - ASKED_FOR - {"pass"}


@every_game
def test_whatever_is_included_fits_the_description(http, game):
    described = validator(game.FACTS.short_name.title() + "ReplayAnswer")
    for seed in range(3):
        states, moves = random_game(game, seed, passes=True)
        names = [name for name in INCLUDABLE["replay"] if name != "legal_moves" or not seed]
        for end in (0, 1, 5, len(moves)):
            log = [*moves[:end], moves[0]][: game.FACTS.longest_log]  # The last is refused.
            wording = {"names": NAMES[: states[0].player_count], "language": "ja"}
            body = {"state": states[0].to_dict(), "moves": [move.to_dict() for move in log]}
            body |= {"partial": True, "include": names, **wording}
            described.validate(http.post(f"/v1/games/{game.FACTS.id}/replay", json=body).json)


def test_an_answer_needs_the_fields_that_a_request_may_leave_out():
    bare = {"board": ["....."] * 5, "cat": 0, "players": [{"kittens": 8}] * 2}
    assert validator("NekonokoStateInput").is_valid(bare)
    assert not validator("NekonokoState").is_valid(bare)
    assert not validator("NekonokoVerdict").is_valid({"legal": True})
    assert not validator("NekonokoNewResult").is_valid({})


@pytest.mark.parametrize(
    "name", [n for n, (method, *_) in OPERATIONS.items() if method == "post" and "Batch" not in n]
)
def test_the_service_accepts_nothing_that_the_description_forbids(http, name):
    _, path, operation = OPERATIONS[name]
    described, example = request_of(operation)
    described.validate(example)
    described = LenientValidator(described.schema)
    for pointer in list(pointers(example))[1:]:
        for value in (..., None, True, -1, 101, "x", [], {}, {"unknown": 0}):
            body = changed(example, pointer, value)
            response = http.post(path, json=body)
            # `bulk` answers 200 for a bad position, and lists it in `errors`.
            status = 422 if (response.json or {}).get("errors") else response.status_code
            assert status == 422 or (status == 200 and described.is_valid(body)), (pointer, value)


@pytest.mark.parametrize(
    "name", [n for n, (method, *_) in OPERATIONS.items() if method == "post" and "Batch" not in n]
)
def test_a_range_that_an_error_states_is_one_that_the_description_allows(http, name):
    _, path, operation = OPERATIONS[name]
    described, example = request_of(operation)
    for pointer in list(pointers(example))[1:]:
        if re.fullmatch(r"/move|/moves/\d+", pointer):
            continue  # The core reads a number here as an id, which only Python callers may send.
        detail = (http.post(path, json=changed(example, pointer, -1)).json or {}).get("detail", "")
        stated = re.match(rf"{pointer}: must be an integer from (\d+) to (\d+)", detail)
        for end in stated.groups() if stated else ():
            assert described.is_valid(changed(example, pointer, int(end))), detail


@pytest.mark.slow
def test_schemathesis_finds_no_failure(server, tmp_path, pytestconfig):
    command = [BIN / "schemathesis", "--config-file", ROOT / "tests/schemathesis.toml", "run"]
    options = ["--seed=1", "--max-examples=5", "--phases=examples,fuzzing"]
    if pytestconfig.getoption("--thorough"):
        options = ["--max-examples=200"]
    run = subprocess.run(
        [*command, f"{server.url}/openapi.json", *options],
        cwd=tmp_path,
        env=os.environ
        | {"PYTHONPATH": str(ROOT), "SCHEMATHESIS_HOOKS": "tests.schemathesis_hooks"},
        capture_output=True,
        text=True,
    )
    print(run.stdout[-5000:])
    assert run.returncode == 0
    assert f"Tested: {len(OPERATIONS)}" in run.stdout


def test_a_picture_is_called_text_only_for_those_who_ask_for_that(http):
    _, path, operation = OPERATIONS["nekonokoRender"]
    for accepted, kind in [("text/plain", "text/plain"), ("text/plain, */*", "image/svg+xml")]:
        response = http.post(path, json=request_of(operation)[1], headers={"Accept": accepted})
        assert (response.mimetype, response.text[:4]) == (kind, "<svg")
