"""Draws a state for a terminal."""

from typing import Any

_HIDDEN = "????"


def draw_state(state: dict[str, Any]) -> str:
    """Returns the piles, each seat's cards and the answers so far."""
    lines = [f"piles: {' '.join(map(str, state['rules']['piles']))}"]
    for seat, player in enumerate(state["players"]):
        lines.append(f"player {seat}: {' '.join(card or _HIDDEN for card in player['cards'])}")
    for number, answers in enumerate(state["answers"], start=1):
        written = (f"player {answer['player']} {_written(answer)}" for answer in answers)
        lines.append(f"round {number}: {', '.join(written)}")
    return "\n".join([*lines, _status(state)])


def _written(answer: dict[str, Any]) -> str:
    return "passed" if "pass" in answer else answer["guess"] or _HIDDEN


def _status(state: dict[str, Any]) -> str:
    if state["finished"]:
        return "game over"
    senses = "touch and sight" if state["may_look"] else "touch alone"
    waiting = ", ".join(map(str, state["to_move"]))
    return f"round {state['round']}, by {senses}; still to answer: {waiting}"
