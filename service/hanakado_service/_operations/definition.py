"""What defines an operation, and what the service must be told about a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from marshmallow import Schema

from hanakado_service._operations.answers import Answers
from hanakado_service._operations.vocabulary import Field, Fields, Json, Output

Lane = Literal["search", "batch"]  # The server's queues for work that can take long.


@dataclass(frozen=True)
class Operation:
    """One call of the API. Its route, its batch form and its OpenAPI entry all follow from this."""

    name: str
    description: str
    # The request's fields, which `run` gets as keywords, with `state` already read. Or a shape, if
    # the core reads the whole request as one document, which `run` then gets as it is.
    takes: Fields | type[Schema]
    required: tuple[str, ...]
    # The members of the answer's shape, or one field for the whole answer, or None for a picture.
    gives: dict[str, Any] | Field | None
    run: Callable[..., Any]
    example: Json
    batched: bool = True
    lane: Lane | None = None  # The queue in which it waits, if it can take long.


@dataclass(frozen=True, kw_only=True)
class GameShapes:
    """A game's shapes, and what it adds to the operations that every game has."""

    rules: type[Output]
    answers: Answers
    sheet: type[Schema]
    more_fields: dict[str, Fields] = field(default_factory=dict)  # By the operation's name.
    own_operations: Sequence[Operation] = ()
