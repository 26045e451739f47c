"""Detective's sentences and pictures, as pure functions of what the rules return."""

from hanakado._presentation.game import Presentation
from hanakado.detective._presentation.diagram import draw_diagram
from hanakado.detective._presentation.how_to_play import how_to_play
from hanakado.detective._presentation.moves import describe_move
from hanakado.detective._presentation.picture import as_svg
from hanakado.detective._presentation.score import describe_last_round, describe_score
from hanakado.detective._presentation.terminal import draw_state

PRESENTATION = Presentation(
    describe_move=describe_move,
    describe_score=describe_score,
    describe_round=describe_last_round,
    how_to_play=how_to_play,
    draw_text=draw_state,
    draw_diagram=draw_diagram,
    draw_picture=as_svg,
)
