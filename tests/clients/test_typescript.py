"""The types that openapi-typescript generates from openapi.yaml work with openapi-fetch."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.toolchains

ROOT = Path(__file__).parents[2]

HOST_START = """
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
const api = createClient<paths>();
"""

HOST_THAT_NAMES_ITS_TYPES = """
async function hostGAME(rules: Schemas["GAMERules"]) {
  const { data } = await api.POST("PATH/new", { body: { players: 2, rules, include: ["seats"] } });
  const state: Schemas["GAMEState"] = data!.state;
  const players: Schemas["GAMEPlayer"][] = data!.state.players;
  const mapped: Schemas["GAMEPlayer"][] = state.players.map((player) => player);
  const moves: Schemas["GAMEMove"][] = data!.legal_moves!;
  const score: Schemas["GAMEScore"] = data!.score!;
  const seats: Schemas["GAMESeat"][] = data!.seats!;
  await api.POST("PATH/apply", { body: { state, move: moves[0]! } });
  await api.POST("PATH/apply", { body: { state: data!.state, move: data!.legal_moves![0]! } });
  await api.POST("PATH/replay", { body: { state: seats[0]!.state, moves } });
  // @ts-expect-error: The types must not have become `any`.
  const wrong: string = data!.state.players[0]!;
}
"""


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """Return a copy of the example's folder, in which it has been installed and built."""
    root = tmp_path_factory.mktemp("project")
    folder = root / "clients/typescript"
    generated = shutil.ignore_patterns("node_modules", "dist", "api.d.ts")
    shutil.copytree(ROOT / "clients/typescript", folder, ignore=generated)
    shutil.copy(ROOT / "openapi.yaml", root)
    run(folder, "npm", "ci")
    run(folder, "npm", "run", "build")
    return folder


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[:3000] + done.stderr[:3000]
    return done.stdout


def check_types(folder, host):
    (folder / "host.ts").write_text(HOST_START + host)
    options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"]
    run(folder, "npx", "tsc", *options, "host.ts")


def test_the_example_compiles_against_the_spec_and_plays_every_game(server, example):
    printed = run(example, "npm", "start", "--", server.url)
    assert re.findall(r"(\w+): totals .*; won by seat \d", printed) == ["Nekonoko", "Detective"]
    code = re.sub(r"//.*", "", (example / "play.ts").read_text())
    assert not re.search(r"\b(as|any)\b|@ts-|\w!", code)


def test_a_host_can_name_its_types_and_send_them_back(example):
    paths = {"Nekonoko": "/v1/games/nekonoko", "Detective": "/v1/games/four-corner-detective"}
    hosts = [
        HOST_THAT_NAMES_ITS_TYPES.replace("GAME", game).replace("PATH", path)
        for game, path in paths.items()
    ]
    check_types(example, "".join(hosts))


def test_every_answer_fits_its_own_named_type(example):
    spec = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    functions = []
    for path, methods in spec["paths"].items():
        post = methods.get("post")
        if post is None or "application/json" not in post["responses"]["200"]["content"]:
            continue
        request, answer = (
            part["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
            for part in (post["requestBody"], post["responses"]["200"])
        )
        functions.append(f"""
async function {post["operationId"]}(body: Schemas["{request}"]): Promise<Schemas["{answer}"]> {{
  return (await api.POST("{path}", {{ body }})).data!;
}}""")
    assert len(functions) > 40
    check_types(example, "".join(functions))
