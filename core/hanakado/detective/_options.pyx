"""Reads and writes the `rules` of a state or a sheet."""

from hanakado._read cimport read_bool, read_choice, read_int, read_list, read_object
from hanakado.detective._position cimport MAX_PLAYERS

from hanakado._facts import MAX_POINTS
from hanakado.detective._facts import FACTS

cdef frozenset OPTIONS = frozenset(FACTS.rules)
cdef tuple BONUS_TIES = FACTS.rules["bonus_ties"].choices
cdef Rules DEFAULTS[MAX_PLAYERS + 1]  # by player count


cdef dict default_options(int players):
    options = {name: option.default for name, option in FACTS.rules.items()}
    return {**options, "piles": options["piles"][str(players)]}


cdef Rules default_rules(int players) noexcept:
    return DEFAULTS[players]


cdef read_piles(value, int players, Rules* rules):
    cdef tuple given = read_list(value, players, players, "/rules", "piles")
    piles = [read_int(given[i], 0, MAX_POINTS, "/rules/piles", i) for i in range(players)]
    piles.sort(reverse=True)
    for i in range(players):
        rules.piles[i] = piles[i]


cdef read_rules(value, int players, Rules* rules):
    """Sets the options that `value` names, and leaves the others as they are."""
    cdef str at = "/rules"
    for name, given in read_object(value, OPTIONS, at, None).items():
        if name == "piles":
            read_piles(given, players, rules)
        elif name == "perfect_bonus":
            rules.perfect_bonus = read_int(given, 0, MAX_POINTS, at, name)
        elif name == "bonus_ties":
            rules.bonus_ties = read_choice(given, BONUS_TIES, at, name)
        elif name == "perfect_takes_leftovers":
            rules.perfect_takes_leftovers = read_bool(given, at, name)


cdef dict write_rules(const Rules* rules, int players):
    return {
        "piles": [rules.piles[i] for i in range(players)],
        "perfect_bonus": rules.perfect_bonus,
        "bonus_ties": BONUS_TIES[rules.bonus_ties],
        "perfect_takes_leftovers": rules.perfect_takes_leftovers != 0,
    }


for count in range(1, MAX_PLAYERS + 1):
    read_rules(default_options(count), count, &DEFAULTS[count])
