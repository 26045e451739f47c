from hanakado.pig import FACTS, MOST_POINTS

from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.plain_shapes import plain_shapes

SHAPES = plain_shapes(
    FACTS,
    state_fields={
        "banked": v.array(v.integer(0, MOST_POINTS), 2, 6),
        "mover": v.integer(0, 5),
        "stake": v.integer(0, MOST_POINTS),
    },
)
