"""Detective's own part of the notation, such as `3353.5888.8555.3334.5448-A3458`."""

from typing import Any

from hanakado._input.scanner import Scanner
from hanakado.detective._facts import RADII, SEAT_LETTERS

_DIGITS = "".join(map(str, RADII))
_HIDDEN, _PASS = "h", "p"


def write_state(state: dict[str, Any]) -> str:
    """Takes a state in its JSON form, and returns its stacks and then its answers."""
    stacks = [".".join(card or _HIDDEN for card in player["cards"]) for player in state["players"]]
    answers = write_answers([answer for answers in state["answers"] for answer in answers])
    return "-".join([*stacks, answers] if answers else stacks)


def write_answers(answers: list[dict[str, Any]]) -> str:
    """Writes a state's answers, or the moves of a log, which have the same fields."""
    return "".join(
        SEAT_LETTERS[answer["player"]] + (_PASS if "pass" in answer else answer["guess"] or _HIDDEN)
        for answer in answers
    )


def read_state(scanner: Scanner) -> dict[str, Any]:
    """Returns the game's own fields of a state, as in the JSON form."""
    players = [_read_stack(scanner, 0)]
    while scanner.skip("-"):
        if scanner.sees(*SEAT_LETTERS):
            scanner.start_field("/answers")
            answers, size = read_answers(scanner, may_be_hidden=True), len(players)
            rounds = [answers[first : first + size] for first in range(0, len(answers), size)]
            return {"players": players, "answers": rounds}
        players.append(_read_stack(scanner, len(players)))
    return {"players": players}


def read_answers(scanner: Scanner, may_be_hidden: bool) -> list[dict[str, Any]]:
    """Reads at least one answer, and returns the answers as dicts."""
    answers: list[dict[str, Any]] = []
    while not answers or scanner.sees(*SEAT_LETTERS):
        player = scanner.expect(SEAT_LETTERS, "a seat, from A to E")
        if scanner.skip(_PASS):
            answers.append({"player": player, "pass": True})
        else:
            answers.append({"player": player, "guess": _read_code(scanner, may_be_hidden)})
    return answers


def _read_stack(scanner: Scanner, seat: int) -> dict[str, Any]:
    scanner.start_field(f"/players/{seat}")
    cards = [_read_code(scanner, may_be_hidden=True)]
    while scanner.skip("."):
        cards.append(_read_code(scanner, may_be_hidden=True))
    return {"cards": cards}


def _read_code(scanner: Scanner, may_be_hidden: bool) -> str | None:
    if may_be_hidden and scanner.skip(_HIDDEN):
        return None
    return "".join(_DIGITS[scanner.expect(_DIGITS, "a radius (3, 4, 5 or 8)")] for _ in RADII)
