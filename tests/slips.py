"""Every single mistake that someone can make when they enter a finished game of Nekonoko."""

from hanakado import ImpossibleState, nekonoko
from tests.playing import changed

KINDS = ("missing kitten", "extra kitten", "wrong owner", "flower", "capture")


def single_slips(sheet):
    """Yields the kind of each slip, and the sheet with that slip."""
    seats = range(len(sheet["players"]))
    for row, cells in enumerate(sheet["board"]):
        for column, cell in enumerate(cells):
            slips = dict.fromkeys(map(str, seats), "extra kitten")
            if cell.isdigit():
                slips = {other: "wrong owner" for other in slips if other != cell}
                slips["."] = "missing kitten"
            for other, kind in slips.items():
                wrong = cells[:column] + other + cells[column + 1 :]
                yield kind, changed(sheet, f"/board/{row}", wrong)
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
