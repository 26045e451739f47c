"""Plays both games with the client from `generate.sh python`. Usage: python play.py URL"""

import sys
from typing import TypeVar

from hanakado_api import Client
from hanakado_api import models as m
from hanakado_api.api.four_corner_detective import (
    detective_apply,
    detective_legal_moves,
    detective_new,
    detective_validate,
    detective_view,
)
from hanakado_api.api.nekonoko import (
    nekonoko_apply,
    nekonoko_legal_moves,
    nekonoko_new,
    nekonoko_render,
    nekonoko_validate,
)

T = TypeVar("T")
api = Client(sys.argv[1])


def ok(answer: T | m.Problem | None) -> T:
    if answer is None or isinstance(answer, m.Problem):
        raise RuntimeError(answer)
    return answer


def play_nekonoko() -> None:
    start = m.NekonokoNewRequest(3, seed=2**53 - 1, rules=m.NekonokoRulesInput(majority_points=3))
    state = ok(nekonoko_new.sync(client=api, body=start)).state
    early = m.NekonokoValidateRequest(state, m.NekonokoMoveInput(id=0, player=1))
    print("illegal:", ok(nekonoko_validate.sync(client=api, body=early)).reason)
    while not state.finished:
        asked = m.NekonokoLegalMovesRequest(state)
        move = ok(nekonoko_legal_moves.sync(client=api, body=asked)).moves[-1]
        turn = m.NekonokoApplyRequest(state, move, strict=True)
        state = ok(nekonoko_apply.sync(client=api, body=turn)).state
    picture: str = ok(nekonoko_render.sync(client=api, body=m.NekonokoRenderRequest(state)))
    print("nekonoko:", state.ply, picture[:4])


def play_detective() -> None:
    state = ok(detective_new.sync(client=api, body=m.DetectiveNewRequest(2))).state
    silent = m.DetectiveMoveInput(1, pass_=True)
    state = ok(detective_apply.sync(client=api, body=m.DetectiveApplyRequest(state, silent))).state
    again = m.DetectiveValidateRequest(state, silent)
    print("illegal:", ok(detective_validate.sync(client=api, body=again)).reason)
    while not state.finished:
        view = ok(detective_view.sync(client=api, body=m.DetectiveViewRequest(state, 0))).state
        asked = m.DetectiveLegalMovesRequest(view)
        move = ok(detective_legal_moves.sync(client=api, body=asked)).moves[27]
        turn = m.DetectiveApplyRequest(state, move)
        state = ok(detective_apply.sync(client=api, body=turn)).state
    print("detective:", state.ply)


play_nekonoko()
play_detective()
