"""The health check."""

import hanakado
from hanakado_service._operations import vocabulary as v


def check_health() -> v.Json:
    """Plays and scores a game of each kind, and raises an error if that goes wrong."""
    for game in hanakado.GAMES.values():
        state = game.new(game.FACTS.max_players, seed=0)
        for _ in range(game.FACTS.longest_log):
            if not state.finished:
                state = state.apply(state.legal_ids()[0], seed=0)
        if not game.State.from_dict(state.to_dict()).score().winners:
            raise RuntimeError("a game has no winner after its longest log")
    return {"status": "ok"}
