"""`hanakado review`."""

import codecs
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from hanakado import Error, InvalidRequest, nekonoko
from hanakado_cli._common import blaming, json_option, print_json, seed_option, table_text
from hanakado_service import parse_json

_LIMIT = nekonoko.FACTS.limits["simulations_a_turn"]
_MATTERS, _MOST_SHOWN = 0.03, 5
_LOG_FIELDS = ("state", "moves", "meta", "strict", "include")  # those of a body for `replay`


@click.command()
@click.argument("log", default="-")
@click.option("--game", type=click.IntRange(1), metavar="N", help="Its line, in a file of many.")
@click.option(
    "--simulations",
    type=click.IntRange(_LIMIT.low, _LIMIT.high),
    default=_LIMIT.default,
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
    inline = log.lstrip().startswith(("{", "nekonoko")) and not os.path.exists(log)  # noqa: PTH110
    with blaming("LOG" if inline else "standard input" if log == "-" else log):
        if inline:
            text = log.encode(errors="replace")
        else:
            text = sys.stdin.buffer.read() if log == "-" else Path(log).read_bytes()
        state, moves, meta = _read_log(_pick_game(text, game))
        reviewed = state.review(moves, seed=seed, simulations=simulations)
    names = _names(meta, len(reviewed.players))
    if plot:
        with blaming(plot):
            Path(plot).write_text(reviewed.render(names), "utf-8")
    if as_json:
        print_json(reviewed.to_dict())
    else:
        click.echo(_story(reviewed, names))
        if not state.replay(moves).state.finished:
            click.echo("The log ends before the game does.")


def _pick_game(text: bytes, number: int | None) -> Any:
    """Notation, or parsed JSON."""
    with suppress(Error):
        whole = parse_json(text)
        if number in (None, 1):
            return whole
    encoding = (
        "utf-16" if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    )
    lines = [line.strip() for line in text.decode(encoding, "replace").strip().split("\n")]
    if any(line.startswith("{") and not line.endswith("}") for line in lines[:3]) and not number:
        return parse_json(text)  # one document over several lines, whose fault this names
    if (number is None and len(lines) > 1) or (number or 1) > len(lines):
        raise InvalidRequest(f"choose a game with --game, from 1 to {len(lines)}")
    line = lines[(number or 1) - 1]
    return parse_json(line.encode()) if line.startswith("{") else line


def _read_log(log: Any) -> tuple[nekonoko.State, list[nekonoko.Move], Any]:
    if not isinstance(log, dict):
        read = nekonoko.from_notation(log)
        return read.state, read.moves, None
    for name in log.keys() - _LOG_FIELDS:
        raise InvalidRequest.unknown_field(name, _LOG_FIELDS)
    try:
        state = nekonoko.State.from_dict(log.get("state"))
    except Error as error:
        error.pointer = f"/state{error.pointer}"
        raise
    moves: Any = log.get("moves")
    return state, state.replay(moves, strict=log.get("strict") or False).moves, log.get("meta")


def _names(meta: Any, players: int) -> list[str]:
    given = meta.get("names") if isinstance(meta, dict) else None
    if not isinstance(given, list) or len(given) != players:
        return [f"player {seat}" for seat in range(players)]
    return [f"{''.join(filter(str.isprintable, str(name)))} ({n})" for n, name in enumerate(given)]


def _story(reviewed: nekonoko.Review, names: list[str]) -> str:
    end = reviewed.turns[-1].after_move if reviewed.turns else reviewed.start
    rows = [
        [name, f"{first:.0%}", f"{player.luck:+.0%}", f"{player.loss:.0%}", f"{last:.0%}"]
        for name, first, player, last in zip(
            names, reviewed.start, reviewed.players, end, strict=True
        )
    ]
    lines = [table_text(["", "start", "luck", "lost by moves", "end"], rows), ""]
    costly = [turn for turn in reviewed.turns if turn.loss >= _MATTERS]
    worst = sorted(costly, key=lambda turn: -turn.loss)[:_MOST_SHOWN]
    before = reviewed.start
    swings = []
    for turn in reviewed.turns:
        swings.append((turn.after_roll[turn.move.player] - before[turn.move.player], turn))
        before = turn.after_move
    luckiest = sorted(swings, key=lambda swing: -abs(swing[0]))[:2]
    for swing, turn in swings:
        move, seat = turn.move, turn.move.player
        heading = f"Turn {move.ply + 1}, {names[seat]}, rolled {move.dice.d4} and {move.dice.d6}:"
        if (swing, turn) in luckiest and abs(swing) >= _MATTERS:
            lines.append(f"{heading} the dice {'gave' if swing > 0 else 'took'} {abs(swing):.0%}.")
        if turn in worst:
            lines.append(f"{heading} the move cost {turn.loss:.0%}.")
            lines.append(f"  played  {turn.after_move[seat]:4.0%}  {move}")
            lines.append(f"  best    {turn.after_roll[seat]:4.0%}  {turn.best}")
    return "\n".join(lines if worst else [*lines, f"No move cost {_MATTERS:.0%} or more."])
