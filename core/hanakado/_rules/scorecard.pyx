# cython: nonecheck=True
"""What scoring has in common in all games: ranks, winners, and how much the guesses matter."""

cimport cython
from cpython.object cimport PyObject_GenericSetAttr

from collections import namedtuple

from hanakado._answers import Alternative, PlayerScore, Score

# A sign that a sheet is not the end of a game. Its `situation` has the data for its sentence.
Finding = namedtuple("Finding", ["cause", "pointer", "situation"])


cdef class Scorecard:
    """Has the points of a state or a sheet, and the reasons for them.

    `warnings` is None for a state. For a sheet it is a list with a `Finding` for each warning.

    A game's subclass writes `parts`, `totals_under`, `guessable_options` and `details`.
    """

    cdef list parts(self):
        """Returns each seat's points, by the name of the part."""
        raise NotImplementedError

    cdef list totals_under(self, const char* options):
        """Returns each seat's total, if the same table were scored with another `Options`."""
        raise NotImplementedError

    cdef list guessable_options(self):
        """Returns the options whose default is a guess, and on which these points depend."""
        raise NotImplementedError

    def details(self):
        """Returns for each seat a list with a line for each award of points."""
        raise NotImplementedError

    def uses(self, option):
        """Tells whether this table has the pieces that an option would score."""
        return True

    cdef build_score(self, dict fields, list players):
        """Returns the game's class of score, from the fields that every score and player has."""
        fields["players"] = [new_frozen(PlayerScore, player) for player in players]
        return new_frozen(Score, fields)

    cpdef score(self, confirmed=()):
        """Returns the `Score`. The options in `confirmed` are no guesses, whatever their values."""
        rules = self.rulebook.options.unpack(self.options, self.players)
        cdef list parts = self.parts()
        cdef list totals = [sum((<dict>each).values()) for each in parts]
        cdef bint finished = self.is_over and not self.warnings
        cdef list winners = leaders(totals) if finished else []
        cdef list assumed = [
            name
            for name in self.guessable_options()
            if self.rulebook.options.is_default(name, self.options, self.players)
            and name not in confirmed
        ]
        cdef list best_first = sorted(totals, reverse=True)
        players = [
            {"total": total, "rank": best_first.index(total) + 1, "parts": parts[seat]}
            for seat, total in enumerate(totals)
        ]
        fields = {
            "finished": finished,
            "winners": winners,
            "assumed": assumed,
            "depends_on": [name for name in assumed if finished and self.changes(name, winners)],
            "rules": rules,
        }
        return self.build_score(fields, players)

    cdef bint changes(self, str name, list winners) except -1:
        """Tells whether some alternative value of an option gives other winners."""
        for options in self.rulebook.options.alternatives(name, self.options, self.players):
            if leaders(self.totals_under(options)) != winners:
                return True
        return False

    def alternatives(self, score):
        """Returns an `Alternative` for each other value of each guess in this card's `score`."""
        found = []
        for name in score.assumed:
            for options in self.rulebook.options.alternatives(name, self.options, self.players):
                totals = self.totals_under(options)
                rules = self.rulebook.options.unpack(options, self.players)
                winners = leaders(totals) if score.finished else []
                found.append(Alternative(name, rules, totals, winners))
        return found


cpdef list leaders(list totals, among=None):
    """Returns the seats that have the highest total, of all seats or `among` these."""
    if among is not None:
        return [among[index] for index in leaders([totals[seat] for seat in among])]
    best = max(totals)
    return [seat for seat in range(len(totals)) if totals[seat] == best]


cdef new_frozen(type kind, dict fields):
    """Returns a frozen dataclass with these fields, in a third of the time of its constructor."""
    instance = kind.__new__(kind)
    PyObject_GenericSetAttr(instance, "__dict__", fields)
    return instance


@cython.final
cdef class PlainScorecard(Scorecard):
    """The scorecard of a game that gives only each seat's points, by the name of the part.

    `points_under` is a function from the bytes of the options to those points.
    """

    cdef object points_under

    def __init__(self, Rulebook rulebook not None, bytes options not None, is_over, points_under):
        self.rulebook, self.options, self.is_over = rulebook, options, is_over
        self.points_under = points_under
        self.players = len(self.parts())

    cdef list parts(self):
        return self.points_under(self.options)

    cdef list totals_under(self, const char* options):
        return [sum(parts.values()) for parts in self.points_under(options[:len(self.options)])]

    cdef list guessable_options(self):
        rules = self.rulebook.options.unpack(self.options, self.players)
        return [
            name
            for name, option in self.rulebook.facts.options.items()
            if option.source == "assumed" and option.part
            and not option.why_idle(rules, self.players)
        ]

    def details(self):
        """Returns for each seat a line for each part that has points."""
        return [
            [{"part": part, "points": points} for part, points in parts.items() if points]
            for parts in self.parts()
        ]
