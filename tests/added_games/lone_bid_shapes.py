from hanakado.lone_bid import FACTS

from hanakado_service._operations import vocabulary as v
from hanakado_service._operations.plain_shapes import plain_shapes

SHAPES = plain_shapes(
    FACTS,
    state_fields={"bids": v.array(v.anything('A bid, null, or "hidden".'), 6, 7)},
)
