from hanakado.nekonoko._position cimport Rules

cdef Rules DEFAULT_RULES

cdef read_rules(value, Rules* rules)
cdef dict write_rules(const Rules* rules)
