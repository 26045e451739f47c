"""The command `hanakado review` reads the log of a Nekonoko game, and tells what decided it."""

import codecs
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import click

from hanakado import Error, InvalidRequest, nekonoko
from hanakado_cli._arguments import errors_from, json_option, seed_option
from hanakado_cli._terminal import one_line, print_json, print_text, table_text
from hanakado_service import parse_json

_SIMULATIONS = nekonoko.FACTS.limits["simulations_a_turn"]
_REPLAY_FIELDS = ("state", "moves", "meta", "strict", "partial", "include", "names", "language")

# A move or a roll is reported only if it changed the mover's win share by at least this much.
_MIN_CHANGE_SHOWN = 0.03
_MAX_MOVES_SHOWN = 5
_MAX_ROLLS_SHOWN = 2


class _GameLog(NamedTuple):
    """A log holds one game as it was read. `meta` is the input's field of that name, if any."""

    first_state: nekonoko.State
    moves: list[nekonoko.Move]
    meta: Any = None


@click.command()
@click.argument("log", default="-")
@click.option("--game", type=click.IntRange(1), metavar="N", help="Which line of LOG to review.")
@click.option(
    "--simulations",
    type=click.IntRange(_SIMULATIONS.low, _SIMULATIONS.high),
    default=_SIMULATIONS.default,
    metavar="N",
    help="For each turn.",
)
@seed_option
@click.option("--plot", metavar="FILE", help="Draw the win shares, as SVG.")
@json_option
def review(
    log: str, game: int | None, simulations: int, seed: int, plot: str | None, as_json: bool
) -> None:
    """Tell which turns decided a game of Nekonoko.

    LOG is a line of notation, or a file that has one, a body for `replay`, or an arena's log.
    Without it, or with -, standard input is read.
    """
    with errors_from(_source_name(log)):
        document = _select_game(_read_source(log), number=game)
        first_state, moves, meta = _read_game(document)
        game_review = first_state.review(moves, seed=seed, simulations=simulations)
    names = _seat_names(meta, len(game_review.players))
    if plot:
        with errors_from(plot):
            Path(plot).write_text(game_review.render(names), "utf-8")
    if as_json:
        print_json(game_review.to_dict())
    else:
        print_text(_report_text(game_review, names))
        if not first_state.replay(moves).state.finished:
            print_text("The log ends before the game does.")


def _is_inline(argument: str) -> bool:
    """Returns whether the argument LOG is itself the log, and not the name of a file."""
    looks_like_log = argument.lstrip().startswith(("{", "nekonoko"))
    # `Path.exists` would raise an error for a log that is too long to be a file's name.
    return looks_like_log and not os.path.exists(argument)  # noqa: PTH110


def _source_name(argument: str) -> str:
    """Returns the name of the log's source, for error messages."""
    if _is_inline(argument):
        return "LOG"
    if argument == "-":
        return "standard input"
    return argument


def _read_source(argument: str) -> bytes:
    if _is_inline(argument):
        return argument.encode(errors="replace")
    if argument == "-":
        return sys.stdin.buffer.read()
    return Path(argument).read_bytes()


def _select_game(content: bytes, number: int | None) -> Any:
    """Returns one game of the input, as parsed JSON or as a line of notation.

    The input is either one JSON document, or one game on each line. `number` is the value of
    `--game`, which counts from 1 and may be left out if there is only one game.
    """
    if number in (None, 1):
        with suppress(Error):
            return parse_json(content)

    lines = _decode_lines(content)
    if number is None and _looks_like_multiline_json(lines):
        # This fails as it did above, and its error says where the JSON is broken.
        return parse_json(content)
    if number is None and len(lines) == 1:
        number = 1
    if number is None or number > len(lines):
        raise InvalidRequest(f"choose a game with --game, from 1 to {len(lines)}")
    line = lines[number - 1]
    return parse_json(line.encode()) if line.startswith("{") else line


def _decode_lines(content: bytes) -> list[str]:
    """Splits text into stripped lines. It is UTF-8, unless a byte order mark says UTF-16."""
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return [line.strip() for line in text.strip().split("\n")]


def _looks_like_multiline_json(lines: list[str]) -> bool:
    # The object may start after a line or two that were pasted with it, such as a code fence.
    return any(line.startswith("{") and not line.endswith("}") for line in lines[:3])


def _read_game(document: Any) -> _GameLog:
    """Reads a game from a request body for `replay`, or from a line of notation."""
    if isinstance(document, dict):
        return _read_replay_body(document)
    log = nekonoko.from_notation(document)
    return _GameLog(log.state, log.moves)


def _read_replay_body(body: dict[str, Any]) -> _GameLog:
    for name in body:
        if name not in _REPLAY_FIELDS:
            raise InvalidRequest.unknown_field(name, _REPLAY_FIELDS)
    try:
        first_state = nekonoko.State.from_dict(body.get("state"))
    except Error as error:
        error.pointer = f"/state{error.pointer}"
        raise
    moves: Any = body.get("moves")
    how: dict[str, Any] = {key: body.get(key) or False for key in ("strict", "partial")}
    replay = first_state.replay(moves, **how)
    meta = {"names": body["names"]} if body.get("names") else body.get("meta")
    return _GameLog(first_state, replay.moves, meta)


def _seat_names(meta: Any, players: int) -> list[str]:
    """Returns a name for each seat, from the log's `meta.names` if it has one for every seat."""
    names = meta.get("names") if isinstance(meta, dict) else None
    if not isinstance(names, list) or len(names) != players:
        return [f"player {seat}" for seat in range(players)]
    return [f"{one_line(str(name))} ({seat})" for seat, name in enumerate(names)]


def _report_text(game_review: nekonoko.Review, names: list[str]) -> str:
    """Returns a summary for each seat, then the rolls and moves that mattered most, in order."""
    turns = game_review.turns
    roll_gains = _roll_gains(game_review)
    rolls_shown = _indices_of_largest([abs(gain) for gain in roll_gains], _MAX_ROLLS_SHOWN)
    moves_shown = _indices_of_largest([turn.loss for turn in turns], _MAX_MOVES_SHOWN)

    lines = [_summary_text(game_review, names), ""]
    for index, turn in enumerate(turns):
        move, seat = turn.move, turn.move.player
        heading = f"Turn {move.ply + 1}, {names[seat]}, rolled {move.dice.d4} and {move.dice.d6}:"
        if index in rolls_shown:
            verb = "gave" if roll_gains[index] > 0 else "took"
            lines.append(f"{heading} the dice {verb} {abs(roll_gains[index]):.0%}.")
        if index in moves_shown:
            lines.append(f"{heading} the move cost {turn.loss:.0%}.")
            lines.append(f"  played  {turn.after_move[seat]:4.0%}  {move}")
            lines.append(f"  best    {turn.after_roll[seat]:4.0%}  {turn.best}")
    if not moves_shown:
        lines.append(f"No move cost {_MIN_CHANGE_SHOWN:.0%} or more.")
    return "\n".join(lines)


def _summary_text(game_review: nekonoko.Review, names: list[str]) -> str:
    """Returns each seat's win share at the start and at the end, with its luck and its losses."""
    end_shares = game_review.turns[-1].after_move if game_review.turns else game_review.start
    rows = []
    for seat, player in enumerate(game_review.players):
        start, end = f"{game_review.start[seat]:.0%}", f"{end_shares[seat]:.0%}"
        rows.append([names[seat], start, f"{player.luck:+.0%}", f"{player.loss:.0%}", end])
    return table_text(["", "start", "luck", "lost by moves", "end"], rows)


def _roll_gains(game_review: nekonoko.Review) -> list[float]:
    """Returns how much each turn's roll raised the mover's win share. It may be negative."""
    gains = []
    before_roll = game_review.start
    for turn in game_review.turns:
        seat = turn.move.player
        gains.append(turn.after_roll[seat] - before_roll[seat])
        before_roll = turn.after_move
    return gains


def _indices_of_largest(changes: list[float], count: int) -> list[int]:
    """Returns the indices of the `count` largest changes, leaving out those too small to report."""
    indices = [index for index, change in enumerate(changes) if change >= _MIN_CHANGE_SHOWN]
    indices.sort(key=lambda index: changes[index], reverse=True)
    return indices[:count]
