"""Checks that the pieces of a state or a sheet add up. These checks are called the audit.

A position that needs more pieces than the box holds is always refused. So no later move can make a
count too large to be an index into a table of points. A position from which pieces are missing is
refused if it comes from a state. A sheet may be only half entered, so it is scored and gets
warnings.

A seat's "gains" are its flowers plus its captures. One turn brings at most one gain.

`set_aside` has each seat's kittens that were set aside. It is NULL where they were not counted, as
in every state.

Passing the audit does not prove that a position can be reached by play.
"""

from hanakado.nekonoko._facts cimport BARE_CELL_PLACE, MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport (
    colors_used, flowers_each, is_hidden, kittens_each, turns_played
)
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, FIELD, SIDE, Board, all_kittens, count_cells, count_colors, flowers_held,
    neighbors
)

from hanakado._errors import ImpossibleState, Situation
from hanakado._rules.scorecard import Finding
from hanakado.nekonoko._facts import FACTS

cdef tuple COLOR_NAMES = FACTS.words["color"]

# The `cause` of each situation that is one of several with the same cause.
cdef dict CAUSES = {
    "too_many_captures_in_all": "too_many_captures",
    "short_color": "missing_flowers",
    "missing_color": "missing_flowers",
    "too_many_hidden_flowers": "missing_flowers",
    "more_kittens_than_cells": "missing_flowers",
    "more_kittens_than_flowers": "missing_flowers",
    "fewer_kittens_than_flowers": "missing_kittens",
    "adjacent_bare_cells": "missing_kittens",
    "captures_on_an_empty_field": "missing_kittens",
    "kittens_unaccounted_for": "missing_kittens",
    "player_lacks_kittens": "unbalanced_player",
    "player_lacks_gains": "unbalanced_player",
    "players_unbalanced": "unbalanced_player",
}


cdef audit_error(const Position* position, str detail, str pointer, str name, dict values):
    """Returns an ImpossibleState for the situation that has this name and these values."""
    situation = Situation(FACTS, position.players, name, values)
    return ImpossibleState.of(situation, detail, pointer, CAUSES.get(name))


cdef excess_error(
    const Position* position, str detail, str pointer, str name, dict values, int set_aside
):
    """Returns an `audit_error` for a count that is too large.

    If kittens that were set aside went into the count, the error's sentences mention them.
    """
    if not set_aside:
        return audit_error(position, detail, pointer, name, values)
    situation = Situation(FACTS, position.players, f"with_set_aside.{name}", values)
    detail += f", counting {set_aside} set aside"
    return ImpossibleState.of(situation, detail, pointer, CAUSES.get(name, name))


cdef int first_row(Board cells) noexcept:
    """Returns the row of the first of these cells. There must be at least one."""
    return count_cells((cells & -cells) - 1) // SIDE


cdef int flowers_in_box(const Position* position) noexcept:
    return flowers_each(position.players) * colors_used(position.players)


cdef int all_held(const Position* position) noexcept:
    cdef int seat, held = 0
    for seat in range(position.players):
        held += flowers_held(position, seat)
    return held


cdef int all_captured(const Position* position) noexcept:
    cdef int seat, captured = 0
    for seat in range(position.players):
        captured += position.captured[seat]
    return captured


cdef int set_aside_by(const int* set_aside, int seat) noexcept:
    return 0 if set_aside == NULL else set_aside[seat]


cdef int all_set_aside(const Position* position, const int* set_aside) noexcept:
    cdef int seat, kittens = 0
    for seat in range(position.players):
        kittens += set_aside_by(set_aside, seat)
    return kittens


cdef str flowers_pointer(const Position* position):
    """Returns where to report a wrong number of flowers.

    Holdings are miscounted more often than the field, so it is "/players" if any are held.
    """
    return "/players" if all_held(position) else "/board"


cdef audit_hands(const int* hands, Position* position):
    """Checks the kittens in each hand, and sets the ply, which follows from them."""
    cdef int seat, ply = 0, full = kittens_each(position.players)
    for seat in range(position.players):
        ply += max(0, full - hands[seat])
    position.ply = ply
    for seat in range(position.players):
        if hands[seat] != full - turns_played(position, seat):
            detail = (
                f"hands of {[hands[seat] for seat in range(position.players)]} kittens do not fit"
                f" the turn order: each starts with {full}, and seat 0 plays first"
            )
            values = {"full": full, "first_player": 0}
            raise audit_error(position, detail, f"/players/{seat}/kittens", "turn_order", values)


cdef audit_box(const Position* position, const int* set_aside, Faults faults):
    """Adds a fault for each way in which a position needs more than the game has.

    A piece that is left out never causes one, so it also works on a partly read sheet.
    """
    cdef bint kittens_fit = audit_kittens(position, set_aside, faults)
    audit_flowers(position, faults)
    if kittens_fit:  # Otherwise it is not known how many kittens could have been captured.
        audit_captures(position, set_aside, faults)


cdef bint audit_kittens(const Position* position, const int* set_aside, Faults faults) except -1:
    """Checks each seat's kittens and gains, and tells whether those on the field can be right."""
    cdef int seat, turns, aside, kittens, gains
    cdef bint kittens_fit = True
    for seat in range(position.players, <int>MAX_PLAYERS):
        if position.kittens[seat]:
            kittens_fit = False
            row = first_row(position.kittens[seat])
            detail = f"the field has a kitten of seat {seat}, but only {position.players} are"
            detail += " playing"
            values = {"row": row + 1, "players": position.players}
            faults.add(audit_error(position, detail, f"/board/{row}", "absent_player", values))
    for seat in range(position.players):
        turns, aside = turns_played(position, seat), set_aside_by(set_aside, seat)
        kittens = count_cells(position.kittens[seat]) + aside
        gains = flowers_held(position, seat) + position.captured[seat] + aside
        if kittens > turns:
            kittens_fit = False
            detail = f"seat {seat} has more kittens on the field ({kittens})"
            detail += f" than turns played ({turns})"
            values = {"player": seat, "count": kittens, "most": turns}
            faults.add(excess_error(position, detail, "/board", "too_many_kittens", values, aside))
        if gains > turns:
            detail = f"seat {seat} has more flowers plus captures ({gains})"
            detail += f" than turns played ({turns})"
            values = {"player": seat, "count": gains, "most": turns}
            pointer = f"/players/{seat}"
            faults.add(excess_error(position, detail, pointer, "too_many_gains", values, aside))
    return kittens_fit


cdef audit_flowers(const Position* position, Faults faults):
    cdef int each = flowers_each(position.players), colors = colors_used(position.players)
    cdef int seen[COLORS]
    cdef int color, colors_seen = 0
    count_colors(position, seen)
    for color in range(<int>COLORS):
        colors_seen += seen[color] > 0
        if seen[color] > each:
            detail = flower_count_detail(position, color, seen[color])
            pointer = flowers_pointer(position)
            values = {"color": COLOR_NAMES[color], "count": seen[color], "most": each}
            faults.add(audit_error(position, detail, pointer, "too_many_flowers", values))
    if colors_seen > colors:
        detail, pointer = color_count_detail(position, colors_seen), flowers_pointer(position)
        values = {"count": colors_seen, "most": colors}
        faults.add(audit_error(position, detail, pointer, "too_many_colors", values))


cdef str flower_count_detail(const Position* position, int color, int seen):
    return (
        f"{COLOR_NAMES[color]} flowers on the field and in holdings come to {seen},"
        f" but a game for {position.players} has {flowers_each(position.players)}"
    )


cdef str color_count_detail(const Position* position, int seen):
    return (
        f"there are flowers of {seen} colours,"
        f" but a game for {position.players} has {colors_used(position.players)}"
    )


cdef audit_captures(const Position* position, const int* set_aside, Faults faults):
    """Finds more captures than there are kittens to capture.

    Each captured kitten is a rival's that was played, and is neither on the field nor set aside. It
    is enough to check all seats together and each seat alone. Then every captured kitten can be
    given an owner, by Hall's marriage theorem, because any two seats together may capture from
    every seat.
    """
    cdef int seat, own, captured = all_captured(position)
    cdef int aside = all_set_aside(position, set_aside)
    cdef int kittens = count_cells(all_kittens(position)) + aside
    cdef int off_field = position.ply - kittens
    if captured > off_field:
        detail = f"more kittens are on the field or captured ({kittens + captured})"
        detail += f" than turns were played ({position.ply})"
        values = {"count": captured, "most": off_field}
        name = "too_many_captures_in_all"
        faults.add(excess_error(position, detail, "/players", name, values, aside))
        return  # A fault for a seat would only repeat this one.
    for seat in range(position.players):
        own = turns_played(position, seat) - count_cells(position.kittens[seat])
        own -= set_aside_by(set_aside, seat)
        captured = position.captured[seat]
        if captured > off_field - own:
            detail = f"seat {seat} has captured more kittens ({captured}) than its rivals have"
            detail += f" played and not left on the field ({off_field - own})"
            pointer = f"/players/{seat}/captured"
            values = {"player": seat, "count": captured, "most": off_field - own}
            faults.add(excess_error(position, detail, pointer, "too_many_captures", values, aside))


cdef list find_missing_flowers(const Position* position):
    """Returns an error for each colour that has too few flowers, and one for too few colours.

    Flowers in hidden holdings are not counted, so call it only when nothing is hidden.
    """
    cdef int each = flowers_each(position.players), colors = colors_used(position.players)
    cdef int seen[COLORS]
    cdef int color, colors_seen = 0
    errors, pointer = [], flowers_pointer(position)
    count_colors(position, seen)
    for color in range(<int>COLORS):
        colors_seen += seen[color] > 0
        if 0 < seen[color] < each:
            detail = flower_count_detail(position, color, seen[color])
            values = {"color": COLOR_NAMES[color], "count": seen[color], "most": each}
            errors.append(audit_error(position, detail, pointer, "short_color", values))
    if colors_seen < colors:
        detail = color_count_detail(position, colors_seen)
        values = {"count": colors_seen, "most": colors}
        errors.append(audit_error(position, detail, pointer, "missing_color", values))
    return errors


cdef find_missing_kittens(const Position* position, int picked, bint shows_all_flowers):
    """Returns an error if the field lacks a kitten, or else None.

    A cell that has had a kitten always has one. So each picked flower has left a kitten, and a
    cell that is bare now was bare at the set-up.
    """
    cdef int kittens = count_cells(all_kittens(position))
    cdef Board bare = FIELD & ~(position.flowers | all_kittens(position))
    if picked > kittens:
        detail = f"more flowers were taken ({picked}) than there are kittens on the field"
        detail += f" ({kittens})"
        values = {"flowers": picked, "kittens": kittens}
        return audit_error(position, detail, "/board", "fewer_kittens_than_flowers", values)
    if shows_all_flowers and bare & neighbors(bare):
        row = first_row(bare & neighbors(bare))
        detail = "two bare cells share an edge"
        return audit_error(
            position, detail, f"/board/{row}", "adjacent_bare_cells", {"row": row + 1}
        )
    return None


cdef audit_state(const StateData* data):
    """Raises ImpossibleState if a state or a view has too many pieces, or too few."""
    cdef const Position* position = &data.position
    cdef int seat, hidden_turns = 0
    for seat in range(position.players):
        hidden_turns += turns_played(position, seat) * is_hidden(data, seat)
    cdef int picked = flowers_in_box(position) - count_cells(position.flowers)
    cdef int unseen = picked - all_held(position)

    cdef Faults faults = Faults.__new__(Faults)
    audit_box(position, NULL, faults)
    # Too many flowers of one colour can make up for too few of another.
    if hidden_turns == 0 and (unseen > 0 or faults.found is not None):
        for error in find_missing_flowers(position):
            faults.add(error)
    elif unseen > hidden_turns:
        detail = (
            f"more flowers are out of sight ({unseen}) than the hidden seats have played turns"
            f" ({hidden_turns})"
        )
        values = {"count": unseen, "most": hidden_turns}
        faults.add(audit_error(position, detail, "/board", "too_many_hidden_flowers", values))
    if unseen > hidden_turns:  # A flower that is missing has left no kitten and no bare cell.
        error = find_missing_kittens(position, all_held(position), False)
    else:
        error = find_missing_kittens(position, picked, True)
    if error is not None:
        faults.add(error)
    faults.raise_any()


cdef list board_warnings(const StateData* data, const int* set_aside):
    """Returns a `Finding` for each sign that a sheet with a board is not the end of a game."""
    cdef const Position* position = &data.position
    cdef int picked = all_held(position), kittens = count_cells(all_kittens(position))
    cdef int usable_bare_cells = 0
    if data.options.bare_cell == BARE_CELL_PLACE:
        usable_bare_cells = CELLS - flowers_in_box(position)

    # A sheet may leave the flowers off its board. If it shows any, it should show them all.
    flower_errors = find_missing_flowers(position) if position.flowers else []
    kitten_error = find_missing_kittens(position, picked, position.flowers and not flower_errors)
    if not flower_errors and kittens > picked + usable_bare_cells:
        detail = f"{kittens} kittens are on the field, but only {picked} flowers were taken"
        name = "more_kittens_than_" + ("cells" if usable_bare_cells else "flowers")
        values = {"kittens": kittens, "flowers": picked, "bare": usable_bare_cells}
        flower_errors = [audit_error(position, detail, "/players", name, values)]
    if kitten_error is None and kittens == 0 and all_captured(position):
        detail = "kittens were captured, but the field has none"
        kitten_error = audit_error(position, detail, "/board", "captures_on_an_empty_field", {})

    errors = [find_too_few_kittens(data, set_aside), kitten_error, *flower_errors]
    errors = [error for error in errors if error is not None]
    # If the totals are already wrong, a warning about each player would only repeat that.
    if 0 <= kittens - picked <= usable_bare_cells:
        errors += find_imbalances(position, kittens - picked)
    return [Finding(error.details["cause"], error.pointer, error._situation) for error in errors]


cdef find_too_few_kittens(const StateData* data, const int* set_aside):
    """Returns an error if a sheet accounts for too few of the game's kittens, or else None."""
    cdef const Position* position = &data.position
    cdef int in_box = kittens_each(position.players) * position.players
    cdef int found = count_cells(all_kittens(position)) + all_captured(position)
    found += all_set_aside(position, set_aside)
    if set_aside != NULL:
        name, is_enough = "kittens_unaccounted_for", found == in_box
    elif data.options.bare_cell != BARE_CELL_PLACE and flowers_in_box(position) < CELLS:
        return None  # The bare cells waste so many kittens that often less than half are left.
    else:
        name, is_enough = "too_few_kittens", 2 * found >= in_box
    if is_enough:
        return None
    detail = f"only {found} of the {in_box} kittens are accounted for"
    return audit_error(position, detail, "/board", name, {"count": found, "most": in_box})


cdef list find_imbalances(const Position* position, int bare_cells_taken):
    """Returns an error for each seat whose kittens cannot be accounted for.

    A seat's kittens that reached the field are its flowers, its captures and the bare cells that
    it took. They are also its kittens on the field plus those that rivals captured. The sheet does
    not say who took the bare cells, so this looks for a way to share them out.
    """
    cdef int seat, gains, kittens, rivals_captured, fewest, most, all_fewest = 0, all_most = 0
    errors = []
    for seat in range(position.players):
        gains = flowers_held(position, seat) + position.captured[seat]
        kittens = count_cells(position.kittens[seat])
        rivals_captured = all_captured(position) - position.captured[seat]
        # These are the fewest and the most bare cells that this seat can have taken.
        fewest = max(0, kittens - gains)
        most = min(kittens + rivals_captured, kittens_each(position.players)) - gains
        all_fewest += fewest
        all_most += most
        if most < 0 or fewest > bare_cells_taken:
            values = {
                "player": seat,
                "gains": gains,
                "kittens": kittens,
                "captured": rivals_captured,
                "bare": bare_cells_taken,
            }
            detail = f"the kittens of seat {seat} do not match its flowers and captures"
            name = "player_lacks_kittens" if most < 0 else "player_lacks_gains"
            errors.append(audit_error(position, detail, f"/players/{seat}", name, values))
    if not errors and not all_fewest <= bare_cells_taken <= all_most:
        detail = "the players' kittens do not match their flowers and captures"
        errors.append(audit_error(position, detail, "/players", "players_unbalanced", {}))
    return errors
