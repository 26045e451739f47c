"""Reads one game of Nekonoko from an argument, a file or standard input.

The input is either one JSON document, or has one game on each line. Such a line is JSON, notation
or a link from the playground. The lines are read one at a time, so a log may have any size.
"""

import json
import os
import re
from collections.abc import Iterable, Iterator
from io import BufferedReader, BytesIO, TextIOWrapper
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from hanakado import GAMES, Error, Game, InvalidRequest, Replay, Resignation, nekonoko, quote
from hanakado_cli._arguments import GAMES_BY_SHORT_NAME, bytes_of_argument
from hanakado_cli._standard_streams import require_standard_input
from hanakado_service import parse_json

_REPLAY_FIELDS = (
    "state",
    "moves",
    "resigned",
    "meta",
    "strict",
    "partial",
    "include",
    "names",
    "language",
    "confirmed",
)
# Both limits are in characters, and are far above what any game needs.
_LONGEST_JSON = 16_000_000
_LONGEST_LINK = 4000

_HEADING = re.compile(rf"({'|'.join(GAMES_BY_SHORT_NAME)})\d")
# The playground's links give the length of their notation first, where no cut can remove it.
_STATED_LENGTH = re.compile(r"([0-9]+)-?")
# A link to a game under way ends with the next roll, which a review does not need.
_NEXT_ROLL = re.compile(r"~dice-[0-9]{2}$")
# An email may quote a line with ">", and may put a link between "<" and ">".
_START_OF_NOTATION = re.compile(rf"[\s<>]*(https?://|([^\s{{]*#)?([0-9]+-)?{_HEADING.pattern})")
_ADDED_BY_EMAIL = re.compile(r"[\s<>]")
_PUNCTUATION_AFTER_A_LINK = ".,;:!?)]。、）」"


class GameLog(NamedTuple):
    """A log holds one game as it was read. `meta` is the input's field of that name, if any."""

    first_state: nekonoko.State
    moves: list[nekonoko.Move]
    meta: object = None
    resigned: tuple[Resignation, ...] = ()


def source_name(argument: str) -> str:
    """Returns the name of the input that the argument LOG stands for, for error messages."""
    if _is_inline(argument):
        return "LOG"
    return "standard input" if argument == "-" else argument


def read_game_log(argument: str, number: int | None, strict: bool = True) -> GameLog:
    """Reads a game from the argument LOG, which is a log, a file's name, or "-".

    `number` is the value of `--game`. It counts from 1, and may be None if there is only one game.
    Without `strict`, a move may contradict its id, as in a body with `"strict": false`.
    """
    with _open(argument) as source:
        encoding = json.detect_encoding(source.peek(4))
        try:
            text = _select_game(TextIOWrapper(source, encoding), number)
        except UnicodeDecodeError as error:
            raise InvalidRequest(f"the text is not {error.encoding.upper()}") from None
    if not text:
        raise InvalidRequest("it is empty" if number is None else f"line {number} is empty")
    # Only a JSON document can still have several lines here.
    is_json = "\n" in text or text.startswith(("{", "[", '"'))
    document = parse_json(text.encode()) if is_json else text
    if isinstance(document, dict):
        return _read_replay_body(document if strict else document | {"strict": False})
    if isinstance(document, str):
        return _read_notation(document.rstrip(_PUNCTUATION_AFTER_A_LINK))
    raise InvalidRequest(f"must be a line of notation or a body for replay, not {quote(document)}")


def _is_inline(argument: str) -> bool:
    """Tells whether the argument LOG is itself the log, and not the name of a file."""
    # `Path.exists` would raise an error for a log that is too long to be a file's name.
    is_file = os.path.exists(argument)  # noqa: PTH110
    return not is_file and any(map(_starts_game, argument.splitlines()))


def _open(argument: str) -> BufferedReader:
    """Opens the input as a stream that has `peek`, with which its encoding is found."""
    stream: Any
    if _is_inline(argument):
        stream = BytesIO(bytes_of_argument(argument))
    elif argument == "-":
        stream = require_standard_input().buffer
    else:
        stream = Path(argument).open("rb")  # noqa: SIM115 (the caller closes it)
    return stream if isinstance(stream, BufferedReader) else BufferedReader(stream)


def _select_game(source: TextIOWrapper, number: int | None) -> str:
    """Returns the text of one game, and reads no more of the input than that takes."""
    lines = dropwhile(lambda line: not line, _stripped_lines(source))
    # A document may start after a line or two that were pasted with it, such as a code fence.
    first_lines = list(islice(lines, 3 if number is None else 1))
    if number in (None, 1) and any(map(_opens_json_document, first_lines)):
        return "\n".join([*first_lines, source.read(_LONGEST_JSON)])

    last_number = games_seen = 0
    # If no line looks like a game, reading the first one gives an error that says why.
    game = first_lines[0] if first_lines else ""
    for line_number, line in enumerate(_unwrapped(chain(first_lines, lines)), 1):
        if line_number == number:
            return line
        if line:
            last_number = line_number
        if _starts_game(line):
            game = line
            games_seen += 1
    if last_number and (number is not None or games_seen > 1):
        raise InvalidRequest(f"choose a game with --game, from 1 to {last_number}")
    return game


def _stripped_lines(source: TextIOWrapper) -> Iterator[str]:
    while line := source.readline(_LONGEST_JSON + 1):
        if len(line) > _LONGEST_JSON:
            raise InvalidRequest(f"a line has over {_LONGEST_JSON:,} characters, so it is no game")
        yield line.strip()


def _starts_game(line: str) -> bool:
    return line.lstrip().startswith("{") or bool(_START_OF_NOTATION.match(line))


def _opens_json_document(line: str) -> bool:
    """Tells whether a line starts a JSON object that is not complete on that line."""
    if not line.startswith("{"):
        return False
    try:
        parse_json(line.encode())
    except Error:
        return True
    return False


def _unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """Yields the lines, with the pieces of a wrapped link or line of notation joined again."""
    notation = ""
    for line in lines:
        if notation and _continues(notation, line):
            notation += line
            continue
        if notation:
            yield notation
        notation = line if _START_OF_NOTATION.match(line) else ""
        if not notation:
            yield line
    if notation:
        yield notation


def _continues(notation: str, line: str) -> bool:
    """Tells whether `line` is the next piece of a link or of a line of notation."""
    piece = _ADDED_BY_EMAIL.sub("", line)
    if not piece or len(notation) > _LONGEST_LINK:
        return False
    if _starts_game(line):
        # A link may be wrapped just where its notation starts.
        return not _HEADING.search(notation) and not piece.startswith(("{", "http"))
    # The start of a game's line is often valid by itself, so being valid does not end it.
    has_more_parts = piece.startswith(".") or "~" in unquote(piece)
    return has_more_parts or not _is_valid(notation) or _is_valid(notation + piece)


def _is_valid(text: str) -> bool:
    try:
        _read_notation(text)
    except Error:
        return False
    return True


def _bare_notation(text: str) -> str:
    """Returns the notation in a link or a line, without what an email or a chat has added."""
    text = _ADDED_BY_EMAIL.sub("", text)
    notation = unquote(text.split("#", 1)[-1])
    stated = _STATED_LENGTH.match(notation)
    if stated and ("#" in text or _HEADING.match(notation, stated.end())):
        notation = notation[stated.end() :]
        if stated[1] != str(len(notation)):
            raise InvalidRequest("the link is cut short or damaged; ask for it again")
        notation = _NEXT_ROLL.sub("", notation)
    if "://" in text and not _HEADING.match(notation):
        raise InvalidRequest("the link holds no game; use the playground's button Share")
    return notation


def _read_notation(text: str) -> GameLog:
    notation = _bare_notation(text)
    if heading := _HEADING.match(notation):
        _require_nekonoko(GAMES_BY_SHORT_NAME[heading[1]])
    log = nekonoko.from_notation(notation)
    return GameLog(log.state, log.moves, resigned=log.resigned)


def _read_replay_body(body: dict[str, Any]) -> GameLog:
    for name in body:
        if name not in _REPLAY_FIELDS:
            raise InvalidRequest.unknown_field(name, _REPLAY_FIELDS)
    state = body.get("state")
    if isinstance(state, dict):
        _require_nekonoko(GAMES.get(str(state.get("game")), nekonoko))
    try:
        first_state = nekonoko.State.from_dict(state)
    except Error as error:
        for fault in error.errors:
            fault.pointer = f"/state{fault.pointer}"
        raise
    moves: Any = body.get("moves")
    how: dict[str, Any] = {
        key: body[key] for key in ("strict", "partial") if body.get(key) is not None
    }
    replay: Replay[nekonoko.State, nekonoko.Move] = first_state.replay(moves, **how)
    meta = {"names": body["names"]} if body.get("names") else body.get("meta")
    resigned = body.get("resigned") or []
    first_state.replay(replay.moves, resigned=resigned)  # This refuses impossible resignations.
    resignations = [Resignation(int(each["seat"]), int(each["ply"])) for each in resigned]
    return GameLog(first_state, replay.moves, meta, tuple(resignations))


def _require_nekonoko(game: Game) -> None:
    if game.FACTS is not nekonoko.FACTS:
        raise InvalidRequest(f"{game.FACTS.name} has no review; only {nekonoko.FACTS.name} has one")
