from hanakado.detective._rules.position cimport Position

cdef audit_round(const Position* position, int earlier_rounds, str at)
cdef audit_answer(const Position* position, int earlier_rounds, int seat, str at)
