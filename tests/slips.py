"""Every single mistake that someone can make when they enter a finished game of Nekonoko."""

from hanakado import ImpossibleState, nekonoko
from tests.playing import changed

KINDS = ("missing kitten", "wrong owner", "flower", "capture")


def single_slips(sheet):
    """Yields the kind of each slip, and the sheet with that slip."""
    seats = range(len(sheet["players"]))
    for row, cells in enumerate(sheet["board"]):
        for column, cell in enumerate(cells):
            for other in {".", *map(str, seats)} - {cell} if cell.isdigit() else ():
                kind = "missing kitten" if other == "." else "wrong owner"
                yield (
                    kind,
                    changed(sheet, f"/board/{row}", cells[:column] + other + cells[column + 1 :]),
                )
    for seat, player in zip(seats, sheet["players"], strict=True):
        counts = {f"flowers/{color}": count for color, count in player["flowers"].items()}
        for place, count in (counts | {"captured": player["captured"]}).items():
            for wrong in (count - 1, count + 1) if count else (1,):
                kind = "capture" if place == "captured" else "flower"
                yield kind, changed(sheet, f"/players/{seat}/{place}", wrong)


def is_noticed(sheet):
    """Returns "refused", "warned", or "" if the sheet passes."""
    try:
        return "warned" if nekonoko.score_sheet(sheet).warnings else ""
    except ImpossibleState:
        return "refused"
