"""The classes that define an operation, and that describe a game to the service."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from marshmallow import Schema

from hanakado_service._operations.answers import Answers
from hanakado_service._operations.costs import CostFunction
from hanakado_service._operations.vocabulary import Field, Fields, Json, Output

# Expensive requests wait their turn in one of the server's two lanes. Work in the search lane runs
# without the GIL, and work in the batch lane holds it.
LaneName = Literal["search", "batch"]


@dataclass(frozen=True)
class Operation:
    """An operation is one call of the API. Its routes and its OpenAPI entry are made from it.

    Attributes:
        name: The last part of its path, such as `legal-moves`.
        description: Its text in the OpenAPI description. The first sentence is the summary.
        takes: The request's fields. `run` gets them as keywords, with `state` as a `State` and
            `record` as a `Referee`. If this is a shape instead, `run` gets the whole request
            unchecked, and the core checks it.
        required: The names of the fields that a request must have.
        gives: The members of the answer's shape, or one field that describes the whole answer, or
            None if the answer is a picture.
        run: The function that does the work and returns the answer.
        example: The example request in the OpenAPI description.
        example_answer: What the description shows as the answer, if the real one differs each time.
        batched: Whether the operation also has a `/batch` route.
        cost: The function that estimates the seconds of work for a request, or None if the work
            depends only on the size of the body.
        lane: The lane in which every request waits. With None, a cheap request runs at once, and
            an expensive one waits in the batch lane. A function gives the lane for each request.
    """

    name: str
    description: str
    takes: Fields | type[Schema]
    required: tuple[str, ...]
    gives: dict[str, Any] | Field | None
    run: Callable[..., Json | str]
    example: Json
    example_answer: Json | None = None
    batched: bool = True
    cost: CostFunction | None = None
    lane: LaneName | Callable[[Json], LaneName | None] | None = None

    def lane_for(self, request: Json) -> LaneName | None:
        """Returns the lane in which this request must wait, whatever it costs."""
        return self.lane(request) if callable(self.lane) else self.lane


@dataclass(frozen=True, kw_only=True)
class GameShapes:
    """A game's shapes, and the fields and operations that only it has.

    `more_fields` has the game's extra request fields for the common operations, by operation name.
    """

    rules: type[Output]
    answers: Answers
    sheet: type[Schema]
    more_fields: dict[str, Fields] = field(default_factory=dict)
    own_operations: Sequence[Operation] = ()
