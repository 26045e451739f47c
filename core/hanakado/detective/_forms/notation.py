"""Detective's own part of the notation, such as `3353.5888.8555.3334.5448-A3458`."""

from typing import Any

from hanakado._scanner import Scanner
from hanakado.detective._facts import RADII, SEAT_LETTERS

_DIGITS = "".join(map(str, RADII))


def spell(state: dict[str, Any]) -> str:
    fields = [".".join(card or "h" for card in player["cards"]) for player in state["players"]]
    answers = spell_answers([answer for answers in state["answers"] for answer in answers])
    return "-".join([*fields, answers] if answers else fields)


def spell_answers(answers: list[dict[str, Any]]) -> str:
    return "".join(
        SEAT_LETTERS[answer["player"]] + ("p" if "pass" in answer else answer["guess"] or "h")
        for answer in answers
    )


def scan(scanner: Scanner) -> dict[str, Any]:
    """As in the JSON form."""
    players = [_scan_stack(scanner, 0)]
    while scanner.skip("-"):
        if scanner.sees(*SEAT_LETTERS):
            scanner.mark("/answers")
            answers, size = scan_answers(scanner, "h"), len(players)
            rounds = [answers[first : first + size] for first in range(0, len(answers), size)]
            return {"players": players, "answers": rounds}
        players.append(_scan_stack(scanner, len(players)))
    return {"players": players}


def scan_answers(scanner: Scanner, hidden: str = "") -> list[dict[str, Any]]:
    answers: list[dict[str, Any]] = []
    while not answers or scanner.sees(*SEAT_LETTERS):
        player = scanner.pick(SEAT_LETTERS, "a seat, from A to E")
        said = {"pass": True} if scanner.skip("p") else {"guess": _scan_code(scanner, hidden)}
        answers.append({"player": player, **said})
    return answers


def _scan_stack(scanner: Scanner, seat: int) -> dict[str, Any]:
    scanner.mark(f"/players/{seat}")
    cards = [_scan_code(scanner, "h")]
    while scanner.skip("."):
        cards.append(_scan_code(scanner, "h"))
    return {"cards": cards}


def _scan_code(scanner: Scanner, hidden: str) -> str | None:
    if scanner.take(hidden) == 0:
        return None
    return "".join(_DIGITS[scanner.pick(_DIGITS, "a radius (3, 4, 5 or 8)")] for _ in RADII)
