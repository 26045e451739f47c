"""Refuses answers that do not make rounds. States and sheets are played through it."""

from hanakado.detective._rules.play cimport may_answer
from hanakado.detective._rules.position cimport rounds_done

from hanakado._errors import ImpossibleState


cdef audit_round(const Position* position, int earlier_rounds, str at):
    """Checks that so many rounds are complete."""
    if rounds_done(position) < earlier_rounds:
        raise ImpossibleState(
            f"round {earlier_rounds} is not complete: it has {position.ply % position.players}"
            f" of its {position.players} answers",
            at,
        )


cdef audit_answer(const Position* position, int earlier_rounds, int seat, str at):
    if rounds_done(position) > earlier_rounds or not may_answer(position, seat):
        raise ImpossibleState(f"player {seat} answers twice in round {earlier_rounds + 1}", at)
