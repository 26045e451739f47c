"""Describes each route of the API in OpenAPI, with its request and its responses."""

from typing import Any

import orjson
from apispec import APISpec
from marshmallow import Schema, fields

from hanakado import GAMES, InvalidRequest
from hanakado_service._http import problems
from hanakado_service._http.body import too_large, too_slow
from hanakado_service._http.endpoints import ENDPOINTS, MAX_BATCH, Endpoint
from hanakado_service._http.json import MalformedJson
from hanakado_service._http.openapi_text import ERROR_DESCRIPTIONS
from hanakado_service._http.problems import Problem
from hanakado_service._operations import shapes
from hanakado_service._operations.vocabulary import Json, Output, array, nested, one_of, shape

SERVICE_TAG = "service"  # This tag groups the routes that are not an operation of a game.
_GET_ERROR_STATUSES = (400, 500)
_EXAMPLE_DECIMALS = 9


def add_paths(spec: APISpec) -> None:
    """Adds every route of the API to a description, with the schemas and errors that it uses."""
    _add_error_responses(spec)
    answer_schemas = {endpoint: _answer_schema(endpoint) for endpoint in ENDPOINTS}
    for endpoint, answer_schema in answer_schemas.items():
        _add_single_path(spec, endpoint, answer_schema)
    _add_service_paths(spec)
    # The batch forms come last, so that a reader meets all the single calls first.
    for endpoint, answer_schema in answer_schemas.items():
        if answer_schema is not None and endpoint.operation.batched:
            _add_batch_path(spec, endpoint, answer_schema)


def _add_error_responses(spec: APISpec) -> None:
    examples = {
        400: Problem.of(MalformedJson("there is no JSON: the input is empty")),
        408: too_slow(),
        413: too_large(),
        422: Problem.of(InvalidRequest('"state" is required', "/state")),
        500: Problem.internal(),
        503: Problem.overloaded("the server cannot start this soon"),
    }
    for status, description in ERROR_DESCRIPTIONS.items():
        media_type = {"schema": shapes.Problem, "example": examples[status].to_dict()}
        response: Json = {"description": description, "content": {problems.MEDIA_TYPE: media_type}}
        if status == 503:
            retry_after = {
                "description": "Wait this many seconds before you send the request again.",
                "schema": {"type": "integer"},
            }
            response["headers"] = {"Retry-After": retry_after}
        spec.components.response(_error_response_name(status), response)


def _add_service_paths(spec: APISpec) -> None:
    _add_get(
        spec,
        "/v1/games",
        name="listGames",
        description=(
            "List the games. Each rule option comes with its default and that default's source."
        ),
        answer_schema=shapes.Games,
        example={"games": [game.describe() for game in GAMES.values()]},
    )
    for game in GAMES.values():
        _add_get(
            spec,
            f"/v1/games/{game.FACTS.id}",
            name=f"{game.FACTS.short_name}Describe",
            description=f"Describe {game.FACTS.name} and its rule options.",
            answer_schema=shapes.Game,
            example=game.describe(),
        )
    _add_get(
        spec,
        "/healthz",
        name="health",
        description="Check that the service is up. It plays a whole game of each kind to find out.",
        answer_schema=shapes.Health,
        example={"status": "ok"},
    )


def _answer_schema(endpoint: Endpoint) -> type[Schema] | None:
    """Returns the schema of an endpoint's answer, or None if the answer is a picture."""
    gives = endpoint.operation.gives
    if gives is None:
        return None
    if isinstance(gives, dict):
        return shape(f"{endpoint.name}Answer", Output, gives)
    if isinstance(gives, fields.Nested):
        return type(gives.schema)
    raise TypeError(f"the answer of {endpoint.path} must be an object, so that it can gain fields")


def _add_single_path(spec: APISpec, endpoint: Endpoint, answer_schema: type[Schema] | None) -> None:
    operation = endpoint.operation
    if answer_schema is None:
        response = _picture_response()
    else:
        answer = operation.example_answer or orjson.loads(endpoint.answer_one(operation.example))
        response = _json_response(answer_schema, answer)
    heading = _heading(endpoint.operation_id, endpoint.game.FACTS.name, operation.description)
    _add_post(spec, endpoint.path, heading, endpoint.request, operation.example, response)


def _add_batch_path(spec: APISpec, endpoint: Endpoint, answer_schema: type[Schema]) -> None:
    operation = endpoint.operation
    success = shape(f"{endpoint.name}Success", Output, {"result": nested(answer_schema)})
    result = one_of(f"{endpoint.name}Result", "result", success, shapes.BatchFailure)
    results = array(result, 0, MAX_BATCH)
    example = {"requests": [operation.example]}
    response = _json_response(
        shape(f"{endpoint.name}BatchAnswer", Output, {"results": results}),
        orjson.loads(endpoint.answer_batch(example)),
    )
    description = (
        f"Run `{operation.name}` on up to {MAX_BATCH} requests. Results keep their order. "
        "A bad request gets an `error` in its place, with pointers relative to that request."
    )
    heading = _heading(f"{endpoint.operation_id}Batch", endpoint.game.FACTS.name, description)
    _add_post(spec, endpoint.batch_path, heading, endpoint.batch_request, example, response)


def _add_get(
    spec: APISpec,
    path: str,
    *,
    name: str,
    description: str,
    answer_schema: type[Schema],
    example: Json,
) -> None:
    errors = {status: _error_response_name(status) for status in _GET_ERROR_STATUSES}
    operation = {
        **_heading(name, SERVICE_TAG, description),
        "responses": {200: _json_response(answer_schema, example), **errors},
    }
    spec.path(path, operations={"get": operation})


def _add_post(
    spec: APISpec,
    path: str,
    heading: Json,
    request_schema: type[Schema],
    example_request: Json,
    response: Json,
) -> None:
    errors = {status: _error_response_name(status) for status in ERROR_DESCRIPTIONS}
    content = {"application/json": {"schema": request_schema, "example": example_request}}
    operation = {
        **heading,
        "requestBody": {"required": True, "content": content},
        "responses": {200: response, **errors},
    }
    spec.path(path, operations={"post": operation})


def _json_response(schema: type[Schema], example: Json) -> Json:
    media_type = {"schema": schema, "example": _round_floats(example)}
    return {"description": "The answer.", "content": {"application/json": media_type}}


def _picture_response() -> Json:
    # Some generated clients drop the answer unless plain text is one of its media types.
    text = {"schema": {"type": "string"}, "example": '<svg xmlns="http://www.w3.org/2000/svg" …>'}
    return {"description": "The answer.", "content": {"image/svg+xml": text, "text/plain": text}}


def _heading(name: str, tag: str, description: str) -> Json:
    """Returns the fields that name an operation and say what it does."""
    first_sentence = description.partition(". ")[0].rstrip(".")
    return {
        "operationId": name,
        "tags": [tag],
        "summary": first_sentence.replace("`", ""),  # A summary is plain text, and not Markdown.
        "description": description,
    }


def _error_response_name(status: int) -> str:
    return problems.TITLES[status].replace(" ", "")


def _round_floats(example: Any) -> Any:
    """Rounds every float in an example, because its last digits differ between maths libraries."""
    if isinstance(example, dict):
        return {key: _round_floats(value) for key, value in example.items()}
    if isinstance(example, list):
        return [_round_floats(value) for value in example]
    if isinstance(example, float):
        return round(example, _EXAMPLE_DECIMALS)
    return example
