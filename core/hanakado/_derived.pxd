from hanakado._contract cimport Contract
from hanakado._rulebook cimport Rulebook

cdef check_derived_fields(Contract state, dict fields, Rulebook rulebook)
