"""What the notation of all games has in common: docs/notation.md gives the grammar."""

from itertools import zip_longest
from typing import Any

from hanakado._answers import Log
from hanakado._errors import (
    IllegalMove,
    ImpossibleState,
    InvalidRequest,
    UnsupportedVersion,
    hint,
    quote,
)
from hanakado._facts import FORMAT_VERSION, Facts, Option
from hanakado._scanner import Scanner

_LONGEST = 2000  # far more than any game needs
_FLAGS = ("false", "true")


def write(state: Any, moves: list[Any]) -> str:
    facts, document = state._rulebook().facts, state.to_dict()
    parts = [f"{facts.short_name}{FORMAT_VERSION}-{state._spell()}"]
    for name, value in document["rules"].items():
        if value != facts.options[name].default_for(state._seats()):
            parts.append(f"{name}-{_spell_option(value)}")
    if viewer := document["viewer"]:
        parts.append(f"viewer-{'onlooker' if viewer['player'] is None else viewer['player']}")
    if moves:
        parts.append(f"moves-{state._spell_moves(moves)}")
    return "~".join(parts)


def _spell_option(value: Any) -> str:
    return ".".join(map(str, value)) if isinstance(value, list) else str(value).lower()


def read(state: Any, text: object) -> Log[Any, Any]:
    """Fills in `state`, which is blank."""
    facts = state._rulebook().facts
    if not isinstance(text, str) or len(text.strip()) > _LONGEST:
        detail = f"must be a string of at most {_LONGEST} characters, not {quote(text)}"
        raise InvalidRequest(detail, "/notation")
    text = str.rstrip(text)
    indent = len(text) - len(text.lstrip())
    scanner = Scanner(text, indent)
    _scan_heading(scanner, facts)
    _scan_state(scanner, state)
    moves = state._scan_moves(scanner) if scanner.skip("~moves-") else []
    if not scanner.at_end():
        raise scanner.expected("the end")
    log = Log(state, _replay(state, moves) if moves else [])

    spelling = write(state, log.moves)
    if spelling != text[indent:]:
        same = [ours == theirs for ours, theirs in zip_longest(spelling, text[indent:])].index(
            False
        )
        rest = f"goes on with {quote(spelling[same:])}" if spelling[same:] else "ends here"
        detail = f"a state has one spelling, and this one's {rest}"
        raise Scanner(text, indent + same).fault(detail)
    return log


def _scan_heading(scanner: Scanner, facts: Facts) -> None:
    if not scanner.skip(facts.short_name):
        raise scanner.expected(f'"{facts.short_name}{FORMAT_VERSION}"')
    if (version := scanner.number(9999, "the format version")) != FORMAT_VERSION:
        detail = f"this release reads format version {FORMAT_VERSION}, not {version}"
        raise UnsupportedVersion(detail, "/notation")
    scanner.pick("-", '"-"')


def _scan_state(scanner: Scanner, state: Any) -> None:
    """The game checks it as it does the JSON form, whose pointers mean nothing here."""
    scanner.mark("")
    try:
        state._scan(scanner)
    except ImpossibleState as error:
        raise ImpossibleState(error.detail, "/notation") from None
    except InvalidRequest as error:
        if error.pointer == "/notation":
            raise
        marked = max((p for p in scanner.places if error.pointer.startswith(p)), key=len)
        raise Scanner("", scanner.places[marked]).fault(str(error)) from None


def scan_rules_and_viewer(scanner: Scanner, facts: Facts) -> dict[str, Any]:
    """What follows a game's own fields, as in the JSON form."""
    rules: dict[str, Any] = {}
    while not scanner.sees("~viewer-", "~moves-") and scanner.skip("~"):
        start = Scanner("", scanner.place)
        name = scanner.word()
        if name not in facts.options:
            known = [*facts.options, "viewer", "moves"]
            raise start.fault(f"{quote(name)} is no rule option; {hint(name, known, 'names')}")
        scanner.pick("-", '"-"')
        scanner.mark(f"/rules/{name}")
        rules[name] = _scan_option(scanner, facts.options[name])
    if not scanner.skip("~viewer-"):
        return {"rules": rules}
    scanner.mark("/viewer")
    seat = None if scanner.skip("onlooker") else scanner.number(9, 'a seat or "onlooker"')
    return {"rules": rules, "viewer": {"player": seat}}


def _scan_option(scanner: Scanner, option: Option) -> Any:
    if option.kind in ("choice", "flag"):
        word = scanner.word()
        return word == "true" if option.kind == "flag" and word in _FLAGS else word
    about = f"points from 0 to {option.most}"
    points = [scanner.number(option.most, about)]
    while option.kind == "table" and scanner.skip("."):
        points.append(scanner.number(option.most, about))
    return points if option.kind == "table" else points[0]


def _replay(state: Any, moves: list[Any]) -> Any:
    if state.to_dict()["viewer"]:
        raise ImpossibleState("moves need the full state, and this is a view", "/notation")
    try:
        return state.replay(moves).moves
    except (IllegalMove, InvalidRequest) as error:
        raise ImpossibleState(f"the moves cannot be played: {error}", "/notation") from None
