"""Draws a state for a terminal."""

from typing import Any


def draw_state(state: dict[str, Any]) -> str:
    """Returns the field inside its ring of numbered spaces, and a line for each seat."""

    def spaces(*numbers: int) -> str:
        return " ".join(" @" if space == state["cat"] else f"{space:2}" for space in numbers)

    border = "---+----------------+---"
    lines = [f"{spaces(20)} | {spaces(0, 1, 2, 3, 4)} | {spaces(21)}", border]
    for row, cells in enumerate(state["board"]):
        lines.append(f"{spaces(19 - row)} |  {'  '.join(cells)} | {spaces(5 + row)}")
    lines += [border, f"{spaces(23)} | {spaces(14, 13, 12, 11, 10)} | {spaces(22)}"]
    for seat, player in enumerate(state["players"]):
        lines.append(f"player {seat}: {player['kittens']} in hand, {_holdings(player)}")
    return "\n".join([*lines, _status(state)])


def _holdings(player: dict[str, Any]) -> str:
    if player["flowers"] is None:
        return "holdings hidden"
    flowers = "".join(color[0].upper() * held for color, held in player["flowers"].items())
    return f"flowers {flowers or 'none'}, {player['captured']} captured"


def _status(state: dict[str, Any]) -> str:
    if state["finished"]:
        return "game over"
    dice = state["dice"]
    if dice is None:
        return f"player {state['to_move'][0]} to roll"
    return f"player {state['to_move'][0]} to move with d4 = {dice['d4']} and d6 = {dice['d6']}"
