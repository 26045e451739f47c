from hanakado.near_miss import FACTS

from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.plain_shapes import plain_shapes

SHAPES = plain_shapes(
    FACTS,
    state_fields={
        "hands": v.array(v.array(v.integer(1, 6), 0, 3, null=True), 2, 3),
        "scores": v.array(v.integer(0, 15), 2, 3),
    },
    move_fields={"card": v.integer(1, 6)},
)
