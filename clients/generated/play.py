"""Plays both games with the client from `generate.sh python`. Usage: python play.py URL"""

import sys
from typing import TypeVar

from hanakado_api import Client, models
from hanakado_api.api.four_corner_detective import (
    detective_apply,
    detective_legal_moves,
    detective_new,
    detective_referee_act,
    detective_referee_change_seat,
    detective_referee_start,
    detective_validate,
    detective_view,
)
from hanakado_api.api.nekonoko import (
    nekonoko_apply,
    nekonoko_legal_moves,
    nekonoko_new,
    nekonoko_referee_act,
    nekonoko_referee_start,
    nekonoko_render,
    nekonoko_validate,
)

T = TypeVar("T")
api = Client(sys.argv[1])


def answer_of(answer: T | models.Problem | None) -> T:
    """Return the answer to a call, or raise if the server refused the call."""
    if answer is None or isinstance(answer, models.Problem):
        raise RuntimeError(answer)
    return answer


def play_nekonoko() -> None:
    """Check one illegal move, play a game to its end, and draw the final state."""
    rules = models.NekonokoRulesInput(majority_points=3)
    start = models.NekonokoNewRequest(3, seed=2**53 - 1, rules=rules)
    state = answer_of(nekonoko_new.sync(client=api, body=start)).state
    out_of_turn = models.NekonokoValidateRequest(state, models.NekonokoMoveInput(id=0, player=1))
    print("illegal:", answer_of(nekonoko_validate.sync(client=api, body=out_of_turn)).reason)
    while not state.finished:
        request = models.NekonokoLegalMovesRequest(state)
        move = answer_of(nekonoko_legal_moves.sync(client=api, body=request)).moves[-1]
        turn = models.NekonokoApplyRequest(state, move)
        state = answer_of(nekonoko_apply.sync(client=api, body=turn)).state
    drawing = models.NekonokoRenderRequest(state)
    picture: str = answer_of(nekonoko_render.sync(client=api, body=drawing))
    print("nekonoko:", state.ply, picture[:4])


def play_detective() -> None:
    """Let one player pass, check one illegal move, and play the game to its end from views."""
    state = answer_of(detective_new.sync(client=api, body=models.DetectiveNewRequest(2))).state
    pass_move = models.DetectiveMoveInput(1, pass_=True)
    turn = models.DetectiveApplyRequest(state, pass_move)
    state = answer_of(detective_apply.sync(client=api, body=turn)).state
    second_answer = models.DetectiveValidateRequest(state, pass_move)
    print("illegal:", answer_of(detective_validate.sync(client=api, body=second_answer)).reason)
    while not state.finished:
        seat = models.DetectiveViewRequest(state, 0)
        view = answer_of(detective_view.sync(client=api, body=seat)).state
        request = models.DetectiveLegalMovesRequest(view)
        move = answer_of(detective_legal_moves.sync(client=api, body=request)).moves[27]
        turn = models.DetectiveApplyRequest(state, move)
        state = answer_of(detective_apply.sync(client=api, body=turn)).state
    print("detective:", state.ply)


def host_nekonoko() -> None:
    """Let the referee run a game between a bot and a person, who makes the first legal move."""
    seats = [models.RefereeSeat(name="Aiko"), models.RefereeSeat(level=1)]
    start = models.NekonokoRefereeStartRequest(seats)
    ruling = answer_of(nekonoko_referee_start.sync(client=api, body=start))
    while (message := ruling.seats[0]) and not message.result:
        action = models.NekonokoAction(message.ticket, message.legal_moves[0])
        turn = models.NekonokoRefereeActRequest(ruling.record, 0, action)
        ruling = answer_of(nekonoko_referee_act.sync(client=api, body=turn))
    print("hosted:", message and message.result and message.result.reason)


def host_detective() -> None:
    """Let the referee take one more touch for a person, for whom a bot then stands in."""
    seats = [models.RefereeSeat(name="Aiko"), models.RefereeSeat(level=1)]
    start = models.DetectiveRefereeStartRequest(seats)
    ruling = answer_of(detective_referee_start.sync(client=api, body=start))
    message = ruling.seats[0]
    action = models.DetectiveAction(message.ticket if message else None, touch=True)
    turn = models.DetectiveRefereeActRequest(ruling.record, 0, action)
    ruling = answer_of(detective_referee_act.sync(client=api, body=turn))
    message = ruling.seats[0]
    print("touches:", message and message.feeling and message.feeling.touches)
    change = models.DetectiveRefereeChangeSeatRequest(ruling.record, 0, seats[1])
    message = answer_of(detective_referee_change_seat.sync(client=api, body=change)).onlooker
    print("ranked:", message and message.result and len(message.result.ranks))


play_nekonoko()
play_detective()
host_nekonoko()
host_detective()
