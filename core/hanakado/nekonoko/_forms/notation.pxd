from hanakado._scanner cimport Scanner
from hanakado.nekonoko._rules.position cimport StateData

cdef str spell(const StateData* data)
cdef scan(Scanner scanner, StateData* data)
cdef str spell_moves(list moves)
cdef list scan_moves(Scanner scanner)
