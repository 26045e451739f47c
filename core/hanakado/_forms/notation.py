"""The parts of notation that all games share: the heading, the options, the viewer and the log.

docs/notation.md gives the grammar. Each game writes and reads its own fields through its hooks.
"""

from collections.abc import Callable
from os.path import commonprefix
from string import ascii_lowercase, digits
from typing import TypeVar

from hanakado._answers import Json, Resignation
from hanakado._errors import (
    IllegalMove,
    ImpossibleState,
    InvalidRequest,
    UnsupportedVersion,
    quote,
    suggest_name,
)
from hanakado._facts import FORMAT_VERSION, Facts, Option
from hanakado._input.scanner import Scanner
from hanakado._move import Move
from hanakado._rules.contract import Contract

_WORD_SYMBOLS = ascii_lowercase + digits + "_"
_FLAGS = {"false": False, "true": True}

_Resignations = tuple[Resignation, ...]
_StateT = TypeVar("_StateT", bound=Contract)


def write(state: Contract, moves: list[Move], resigned: _Resignations) -> str:
    """Returns the line of notation for a state, and for the full moves that are played from it."""
    facts, viewer = state._rulebook().facts, state._document()["viewer"]
    parts = [f"{facts.short_name}{FORMAT_VERSION}-{state._write_notation()}"]
    for name, value in state._rules().items():
        if value != facts.options[name].default_for(state._seats()):
            parts.append(f"{name}-{_write_option(value)}")
    if viewer:
        parts.append(f"viewer-{'onlooker' if viewer['player'] is None else viewer['player']}")
    if moves:
        parts.append(f"moves-{state._write_moves_notation(moves)}")
    if resigned:
        parts.append("resigned-" + "-".join(f"{seat}.{ply}" for seat, ply in resigned))
    return "~".join(parts)


def _write_option(value: object) -> str:
    return ".".join(map(str, value)) if isinstance(value, list) else str(value).lower()


def read(
    blank: _StateT,
    line: object,
    from_dict: Callable[[Json], _StateT],
    replay: Callable[[_StateT, list[Json], list[Json]], tuple[list[Move], _Resignations]],
) -> tuple[_StateT, list[Move], _Resignations]:
    """Returns a line's state, full moves and resignations. `blank` is any state of the game."""
    facts = blank._rulebook().facts
    longest = max(2000, 80 * facts.longest_log)  # This is far more than any game needs.
    if not isinstance(line, str) or len(line.strip()) > longest:
        detail = f"must be a string of at most {longest} characters, not {quote(line)}"
        raise InvalidRequest(detail, "/notation")
    line = str.rstrip(line)
    indent = len(line) - len(line.lstrip())
    scanner = Scanner(line, indent)
    _read_heading(scanner, facts)
    scanner.start_field("")
    fields = blank._read_notation(scanner) | _read_rules_and_viewer(scanner, facts)
    state = _check_state(from_dict, fields, scanner)
    stated = state._read_moves_notation(scanner) if scanner.skip("~moves-") else []
    resigned = _read_resignations(scanner) if scanner.skip("~resigned-") else []
    if not scanner.at_end():
        raise scanner.expected("the end")
    if (stated or resigned) and state._is_view():
        raise ImpossibleState("moves need the full state, and this is a view", "/notation")
    try:
        moves, resignations = replay(state, stated, resigned)
    except (IllegalMove, InvalidRequest) as error:
        raise ImpossibleState(f"the moves cannot be played: {error}", "/notation") from None

    # Only the canonical spelling is accepted, so that equal states always have equal lines.
    spelling = write(state, moves, resignations)
    if spelling != line[indent:]:
        same = len(commonprefix([spelling, line[indent:]]))  # noqa: RUF071
        rest = f"goes on with {quote(spelling[same:])}" if spelling[same:] else "ends here"
        raise scanner.error_at(indent + same, f"a state has one spelling, and the right one {rest}")
    return state, moves, resignations


def _read_resignations(scanner: Scanner) -> list[Json]:
    resigned: list[Json] = []
    while not resigned or scanner.skip("-"):
        seat = scanner.read_number(99, "a seat")
        scanner.expect(".", '"."')
        resigned.append({"seat": seat, "ply": scanner.read_number(9999, "a ply")})
    return resigned


def _read_heading(scanner: Scanner, facts: Facts) -> None:
    if not scanner.skip(facts.short_name):
        raise scanner.expected(f'"{facts.short_name}{FORMAT_VERSION}"')
    version = scanner.read_number(9999, "the format version")
    if version != FORMAT_VERSION:
        detail = f"this release reads format version {FORMAT_VERSION}, not {version}"
        raise UnsupportedVersion(detail, "/notation")
    scanner.expect("-", '"-"')


def _check_state(from_dict: Callable[[Json], _StateT], fields: Json, scanner: Scanner) -> _StateT:
    """Returns the state with these fields. An error names a character, not a JSON pointer."""
    try:
        return from_dict(fields)
    except ImpossibleState as error:
        for fault in error.errors:
            fault.pointer = "/notation"
        raise
    except InvalidRequest as error:
        enclosing = [each for each in scanner.field_offsets if error.pointer.startswith(each)]
        offset = scanner.field_offsets[max(enclosing, key=len)]
        raise scanner.error_at(offset, str(error)) from None


def _read_rules_and_viewer(scanner: Scanner, facts: Facts) -> Json:
    """Reads what follows a game's own fields, and returns it as in the JSON form."""
    rules: Json = {}
    while not scanner.sees("~viewer-", "~moves-", "~resigned-") and scanner.skip("~"):
        start = scanner.offset
        name = scanner.read_run(_WORD_SYMBOLS)
        if name not in facts.options:
            advice = suggest_name(name, [*facts.options, "viewer", "moves", "resigned"], "names")
            raise scanner.error_at(start, f"{quote(name)} is no rule option; {advice}")
        scanner.expect("-", '"-"')
        scanner.start_field(f"/rules/{name}")
        rules[name] = _read_option(scanner, facts.options[name])
    if not scanner.skip("~viewer-"):
        return {"rules": rules}
    scanner.start_field("/viewer")
    seat = None if scanner.skip("onlooker") else scanner.read_number(99, 'a seat or "onlooker"')
    return {"rules": rules, "viewer": {"player": seat}}


def _read_option(scanner: Scanner, option: Option) -> object:
    if option.kind in ("choice", "flag"):
        word = scanner.read_run(_WORD_SYMBOLS)
        return _FLAGS.get(word, word) if option.kind == "flag" else word
    what = f"points from 0 to {option.most}"
    points = [scanner.read_number(option.most, what)]
    while option.kind == "table" and scanner.skip("."):
        points.append(scanner.read_number(option.most, what))
    return points if option.kind == "table" else points[0]
