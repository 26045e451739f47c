"""Fills in the templates of sentences. It is compiled, because a turn needs dozens of them."""

cimport cython

from functools import cache
from string import Formatter

from hanakado._input.names import tell_apart
from hanakado._presentation.templates import load


@cython.final
@cython.internal
cdef class Placeholder:
    """A place for a value in a template. A count also has the two forms of its noun."""

    cdef str name, singular, plural

    def __cinit__(self, str name, str nouns):
        self.name = name
        self.singular, _, self.plural = nouns.partition("/")


@cache
def parse_templates(game, language):
    """Returns each template as a list of its texts and its placeholders."""
    parsed = {}
    for key, template in load(game, language)[1].items():
        parsed[key] = pieces = []
        for text, name, nouns, _ in Formatter().parse(template):
            pieces += [text] if name is None else [text, Placeholder(name, nouns)]
    return parsed


@cython.final
cdef class Wording:
    """Writes one game's sentences in one language.

    `names` has a checked name for each seat, or None for a seat without one.
    """

    cdef readonly object facts
    cdef readonly dict words
    cdef dict templates
    cdef list names

    def __cinit__(self, facts, language, names=()):
        self.facts = facts
        self.words = load(facts.short_name, language)[0]
        self.templates = parse_templates(facts.short_name, language)
        names = [
            name or self.fill("player", {"number": seat + 1}) for seat, name in enumerate(names)
        ]
        self.names = tell_apart(names, self._with_seat)

    def _with_seat(self, name, seat):
        return self.fill("name_and_seat", {"name": name, "number": seat + 1})

    @property
    def players(self):
        """The number of seats that have a name here."""
        return len(self.names)

    def has(self, key):
        """Tells whether there is a template with this key."""
        return key in self.templates

    def say(self, key, /, **values):
        """Fills in a template. A list among the values is written as "a, b and c"."""
        return self.fill(key, values)

    cdef str fill(self, key, dict values):
        return "".join([
            piece if type(piece) is str else self.write(<Placeholder>piece, values)
            for piece in <list>self.templates[key]
        ])

    cdef str write(self, Placeholder place, dict values):
        value = values[place.name]
        if place.plural:
            return f"{value} {place.singular if value == 1 else place.plural}"
        return self.join(value) if type(value) is list else str(value)

    def word(self, str key):
        """Returns the word for a code. A game that has no words yet shows the code itself."""
        return self.words.get(key) or key.rpartition(".")[2].replace("_", " ")

    def name(self, seat):
        """Returns what sentences call a player. Without a name, players are counted from 1."""
        return self.names[seat]

    cpdef str join(self, items, str kind="and"):
        """Writes a list. `kind` names a section under `join` in the TOML file."""
        cdef list texts = [str(item) for item in items]
        if len(texts) < 2:
            return "".join(texts)
        last = texts.pop()
        between = self.fill(f"join.{kind}.between", None)
        return between.join(texts) + self.fill(f"join.{kind}.last", None) + last

    def paragraph(self, sentences):
        """Joins sentences, and leaves out the empty ones."""
        return self.join([sentence for sentence in sentences if sentence], "sentences")
