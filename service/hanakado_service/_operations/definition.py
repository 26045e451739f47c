"""What defines an operation, and what the service must be told of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from marshmallow import Schema

from hanakado_service._operations.answers import Answers
from hanakado_service._operations.vocabulary import Field, Fields, Json, Output

Lane = Literal["search", "batch"]


@dataclass(frozen=True)
class Operation:
    """Its route, its batch form and its OpenAPI entry come from this."""

    name: str
    description: str
    # Fields, which `run` gets as keywords with `state` decoded; or a schema, for a document that
    # the core reads whole.
    takes: Fields | type[Schema]
    needs: tuple[str, ...]
    # Fields of an object, or any one shape; None for an SVG picture.
    gives: dict[str, Any] | Field | None
    run: Callable[..., Any]
    example: Json
    batched: bool = True
    lane: Lane | None = None  # where it waits its turn, if it can take long


@dataclass(frozen=True, kw_only=True)
class GameShapes:
    rules: type[Output]
    answers: Answers
    sheet: type[Schema]
    more_fields: dict[str, Fields] = field(default_factory=dict)  # by a common operation's name
    own_operations: Sequence[Operation] = ()
