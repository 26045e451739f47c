from hanakado.detective._position cimport Rules

cdef dict default_options(int players)
cdef Rules default_rules(int players) noexcept
cdef read_rules(value, int players, Rules* rules)
cdef dict write_rules(const Rules* rules, int players)
