"""Generates the OpenAPI description. Run as a module, it prints it."""

import sys
from functools import cache
from importlib.metadata import version
from inspect import cleandoc
from typing import Any

import orjson
import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema

from hanakado import GAMES
from hanakado_service._http import problems
from hanakado_service._http.body import MAX_BODY_BYTES
from hanakado_service._http.endpoints import ENDPOINTS, MAX_ANSWER_BYTES, MAX_BATCH, Endpoint
from hanakado_service._operations import shapes
from hanakado_service._operations.vocabulary import (
    SENT_BACK,
    Either,
    Field,
    Json,
    Output,
    array,
    nested,
    one_of,
    shape,
)

_INTRODUCTION = """\
Legal moves, validation and scores for Nekonoko and Four Corner Detective. The server keeps
nothing: a state holds the whole game, and you send it with each call. To see the games first, open
[the playground](./).

### A game in three calls

Each is a POST to `/v1/games/nekonoko/` and its name.

1. **new** with `{"players": 2, "include": ["legal_moves"]}` gives a `state` and its `legal_moves`.
2. **apply** with `{"state": …, "move": …, "include": ["legal_moves"]}` makes one of those moves,
   and gives the next `state` and `legal_moves`. Send both as they came, until `state.finished`.
3. **score** with `{"state": …}` gives each player's points, and the `winners`.

To host several players, include `seats`, and pass each player their entry. To send many requests at
once, add `/batch` to a path.

Hanakado is unofficial. Where the makers have not published a rule, it is an option whose default
is marked `assumed`."""

_ERRORS = {
    400: "`malformed_json`: not JSON, or with NaN, runaway nesting or a repeated name. "
    "`bad_request`: not valid HTTP.",
    408: "`request_timeout`: the body did not arrive in time.",
    413: f"`too_large`: over {MAX_BODY_BYTES >> 20} MiB, over {MAX_BATCH} requests in a batch, "
    "too many `positions`, "
    f"or an answer that would be over {MAX_ANSWER_BYTES >> 20} MiB.",
    422: "`invalid_request` (shape, type, range or an unknown field), `impossible_state`, "
    "`hidden_information`, `unsupported_version`, `dice_already_rolled`, or the reason why a move "
    "is illegal.",
    500: "`internal_error`: a fault of the server's.",
    503: "`overloaded`: the server cannot start this soon, and has done nothing.",
}


class _Converter(OpenAPIConverter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_attribute_function(_Converter.either2properties)  # type: ignore[no-untyped-call]

    def either2properties(self, field: Field, ret: Json, **_: Any) -> Json:
        if not isinstance(field, Either):
            return {}
        ret.pop("type", None)
        return {"anyOf": [self.field2property(choice) for choice in field.choices]}

    def schema2jsonschema(self, schema: Any) -> Json:
        described: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        kind = schema if isinstance(schema, type) else type(schema)
        if kind in SENT_BACK:
            # True as it stands, and it makes generators use one type for answers and requests.
            # A description beside it would undo that.
            return described | {"oneOf": [self.field2property(nested(SENT_BACK[kind]))]}
        if kinds := getattr(kind, "kinds", None):
            first, second = (self.field2property(nested(each)) for each in kinds[1:])
            has_it = {"properties": {kinds[0]: {"type": "object"}}, "required": [kinds[0]]}
            described |= {"if": has_it, "then": first, "else": second}
        return {"description": cleandoc(kind.__doc__), **described} if kind.__doc__ else described


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Builder:
    def __init__(self) -> None:
        self._plugin = _Plugin()
        self.batches: list[tuple[Endpoint, Field]] = []
        self.spec = APISpec(
            "Hanakado",
            version("hanakado"),
            "3.1.0",
            plugins=[self._plugin],
            info={"description": _INTRODUCTION, "license": {"name": "MIT", "identifier": "MIT"}},
            servers=[{"url": "/"}],
            security=[],
            tags=[
                *(
                    {"name": g.FACTS.name, "description": g.FACTS.how_to_play}
                    for g in GAMES.values()
                ),
                {"name": "service", "description": "The games on offer, and the server's health."},
            ],
        )
        problem = {problems.MEDIA_TYPE: {"schema": shapes.Problem}}
        for status, description in _ERRORS.items():
            response: Json = {"description": description, "content": problem}
            if status == 503:
                after = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
                response["headers"] = {"Retry-After": after}
            self.spec.components.response(_error_name(status), response)

    def add_get(self, path: str, name: str, about: str, gives: type[Schema], answer: Json) -> None:
        responses = {
            200: self._answer(nested(gives), answer),
            **{n: _error_name(n) for n in (400, 500)},
        }
        get = {**_heading(name, "service", about), "responses": responses}
        self.spec.path(path, operations={"get": get})

    def add_endpoint(self, endpoint: Endpoint) -> None:
        operation, tag = endpoint.operation, endpoint.game.FACTS.name
        gives = operation.gives
        if isinstance(gives, dict):
            gives = nested(shape(f"{endpoint.name}Answer", Output, gives))
        heading = _heading(endpoint.name, tag, operation.description)
        answer = self._answer(
            gives, orjson.loads(endpoint.answer_one(operation.example)) if gives else None
        )
        self._add_post(endpoint.path, heading, endpoint.request, operation.example, answer)
        if gives is not None and operation.batched:
            self.batches.append((endpoint, gives))

    def add_batch(self, endpoint: Endpoint, gives: Field) -> None:
        operation, tag = endpoint.operation, endpoint.game.FACTS.name
        success = shape(f"{endpoint.name}Success", Output, {"result": gives})
        result = one_of(f"{endpoint.name}Result", "result", success, shapes.BatchFailure)
        results = array(result, 0, MAX_BATCH)
        gives = nested(shape(f"{endpoint.name}BatchAnswer", Output, {"results": results}))
        about = (
            f"Run `{operation.name}` on up to {MAX_BATCH} requests. Results keep their order. "
            "A bad request gets an `error` in its place, with pointers relative to that request."
        )
        heading = _heading(f"{endpoint.name}Batch", tag, about)
        example = {"requests": [operation.example]}
        answer = self._answer(gives)
        self._add_post(f"{endpoint.path}/batch", heading, endpoint.batch_request, example, answer)

    def _add_post(
        self, path: str, heading: Json, takes: type[Schema], example: Json, answer: Json
    ) -> None:
        content = {"application/json": {"schema": takes, "example": example}}
        post = {
            **heading,
            "requestBody": {"required": True, "content": content},
            "responses": {200: answer, **{status: _error_name(status) for status in _ERRORS}},
        }
        self.spec.path(path, operations={"post": post})

    def _answer(self, gives: Field | None, example: Any = None) -> Json:
        if gives is None:
            # Some generated clients drop an answer that is not called text.
            text = {"schema": {"type": "string"}}
            content: Json = {"image/svg+xml": text, "text/plain": text}
        else:
            assert self._plugin.converter
            schema = self._plugin.converter.field2property(gives)
            shown = {} if example is None else {"example": _portable(example)}
            content = {"application/json": {"schema": schema, **shown}}
        return {"description": "The answer.", "content": content}


def _heading(name: str, tag: str, description: str) -> Json:
    return {
        "operationId": name[0].lower() + name[1:],
        "tags": [tag],
        "summary": description.partition(". ")[0].rstrip(".").replace("`", ""),
        "description": description,
    }


def _error_name(status: int) -> str:
    return problems.TITLES[status].replace(" ", "")


def _portable(example: Any) -> Any:
    """Without the last digits of floats, which differ between maths libraries."""
    if isinstance(example, dict):
        return {key: _portable(value) for key, value in example.items()}
    if isinstance(example, list):
        return [_portable(value) for value in example]
    return round(example, 9) if isinstance(example, float) else example


@cache
def as_json() -> bytes:
    builder = _Builder()
    described = [game.describe() for game in GAMES.values()]
    about = "List the games. Each rule option comes with its default and that default's source."
    builder.add_get("/v1/games", "listGames", about, shapes.Games, {"games": described})
    for game, facts in zip(GAMES.values(), described, strict=True):
        about = f"Describe {game.FACTS.name} and its rule options."
        path = f"/v1/games/{game.FACTS.id}"
        builder.add_get(path, f"{game.FACTS.short_name}Describe", about, shapes.Game, facts)
    about = "Check that the service is up. It plays a whole game of each kind to find out."
    builder.add_get("/healthz", "health", about, shapes.Health, {"status": "ok"})
    for endpoint in ENDPOINTS:
        builder.add_endpoint(endpoint)
    for batch in builder.batches:
        builder.add_batch(*batch)
    spec = builder.spec.to_dict()
    first = ("openapi", "info", "servers", "security", "tags", "paths")
    return orjson.dumps({key: spec[key] for key in first} | spec)


@cache
def as_yaml() -> bytes:
    # By way of JSON, so that nothing is shared and YAML writes no anchors.
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    body = yaml.dump(
        orjson.loads(as_json()),
        Dumper=dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=2**20,  # where lines would wrap depends on the dumper
    )
    return f"# Generated from the service's schemas by `make openapi`.\n{body}".encode()


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml())
