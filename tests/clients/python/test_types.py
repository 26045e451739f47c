"""The client's `types.py` is generated from openapi.yaml, and keeps what typed programs use."""

from types import SimpleNamespace
from typing import Any, Generic, Literal, NotRequired, get_args, get_type_hints

import pytest
import yaml

from hanakado_client import types
from tools.write_client_types import FIELD_TYPES, SPEC_PATH, TYPES_PATH, types_source

RELEASED_NAMES = """
    FaultDetails Fault Problem RuleOption Game Health Viewer Legal Illegal Viewed Seat Answer
    Applied Replayed Log RankedMove Suggestion NekonokoRules NekonokoDice NekonokoPlayer
    NekonokoState NekonokoMoveDetails NekonokoMove NekonokoScoreLine NekonokoPlayerScore
    NekonokoScore NekonokoEvaluateAnswer NekonokoReviewedTurn NekonokoReviewedPlayer
    NekonokoReviewAnswer NekonokoBulkError NekonokoBulkAnswer DetectiveRules DetectivePlayer
    DetectiveAnswer DetectiveState DetectiveMove DetectiveScoreLine DetectivePlayerScore
    DetectiveScoredAnswer DetectiveScore DetectiveFeelAnswer
"""
TEXT = {"type": "string"}


@pytest.fixture
def spec():
    return yaml.load(SPEC_PATH.read_bytes(), yaml.CSafeLoader)


def reference(name):
    return {"$ref": f"#/components/schemas/{name}"}


def list_of(items):
    return {"type": "array", "items": items}


def test_the_committed_file_is_fresh(spec):
    committed = TYPES_PATH.read_text(encoding="utf-8")
    assert committed == types_source(spec), "it is stale: run tools/write_client_types.py"


def test_every_released_name_is_kept():
    assert set(RELEASED_NAMES.split()) <= vars(types).keys()


def test_the_released_types_of_fields_are_kept():
    for place in FIELD_TYPES:
        class_name, field = place.split(".")
        assert field in getattr(types, class_name).__annotations__
    assert get_type_hints(types.Legal)["legal"] == Literal[True]
    assert get_type_hints(types.NekonokoPlayerScore)["parts"] == dict[str, int]
    assert get_type_hints(types.NekonokoState)["version"] is int
    assert get_type_hints(types.DetectiveMove)["guess"] is str
    assert get_type_hints(types.DetectiveMove)["pass"] is bool
    assert [each.__name__ for each in types.Applied.__parameters__] == ["_State", "_Move"]


def test_new_fields_and_schemas_are_picked_up(spec):
    schemas = spec["components"]["schemas"]
    schemas["Note"] = {"properties": {"words": {"type": "object", "additionalProperties": TEXT}}}
    schemas["Lesson"] = {"properties": {"steps": list_of(TEXT)}, "required": ["steps"]}
    response = {"content": {"application/json": {"schema": reference("Lesson")}}}
    spec["paths"]["/lesson"] = {"post": {"responses": {"200": response}}}
    schemas["Fault"]["properties"]["hints"] = list_of({"type": "object"})
    schemas["NekonokoScore"]["properties"]["notes"] = list_of(reference("Note"))
    schemas["NekonokoIllegal"]["properties"]["hints"] = list_of(reference("NekonokoMove"))
    for game in ("Nekonoko", "Detective"):
        schemas[f"{game}Seat"]["properties"]["hints"] = list_of(reference(f"{game}Move"))
        failure = {"anyOf": [reference("Problem"), {"type": "null"}]}
        schemas[f"{game}ReplayAnswer"]["properties"]["failure"] = failure

    names = {}
    exec(types_source(spec), names)
    new = SimpleNamespace(**names)

    assert new.Lesson.__annotations__ == {"steps": list[str]}
    assert new.Note.__annotations__ == {"words": NotRequired[dict[str, str]]}
    assert new.Fault.__annotations__["hints"] == NotRequired[list[dict[str, Any]]]
    assert new.NekonokoScore.__annotations__["notes"] == NotRequired[list[new.Note]]
    assert new.Seat.__annotations__["hints"] == NotRequired[list[new._Move]]
    assert get_args(get_type_hints(new.Replayed)["failure"]) == (new.Problem, type(None))
    # Programs write `Illegal` with no type argument, so a new field must not make it generic.
    assert new.Illegal.__annotations__["hints"] == NotRequired[list[new.NekonokoMove]]
    assert Generic not in new.Illegal.__mro__
