"""Refuses states and sheets that do not add up.

What passes here stays within the bounds of every table of points, however it is played on.
"""

from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport (
    colors_used, flowers_each, is_hidden, kittens_each, turns_left, turns_played
)
from hanakado.nekonoko._rules.position cimport (
    COLORS, FIELD, NOT_ROLLED, SIDE, Board, all_kittens, count, count_colors, flowers_held,
    neighbors
)

from hanakado._errors import ImpossibleState
from hanakado.nekonoko._facts import FACTS


cdef str first_row(Board cells):
    return f"/board/{count((cells & -cells) - 1) // SIDE}"


cdef audit_hands(const int* hands, Position* position):
    """Sets the ply, which follows from the hands."""
    cdef int seat, ply = 0, full = kittens_each(position.players)
    for seat in range(position.players):
        ply += max(0, full - hands[seat])
    position.ply = ply
    for seat in range(position.players):
        if hands[seat] != full - turns_played(position, seat):
            raise ImpossibleState(
                f"hands of {[hands[seat] for seat in range(position.players)]} kittens do not fit"
                f" the turn order: each starts with {full}, and seat 0 plays first",
                f"/players/{seat}/kittens",
            )


cdef audit_seats(const Position* position):
    cdef int seat, turns, gains
    for seat in range(position.players, <int>MAX_PLAYERS):
        if position.kittens[seat]:
            raise ImpossibleState(
                f"the field has a kitten of seat {seat}, but only {position.players} are playing",
                first_row(position.kittens[seat]),
            )
    for seat in range(position.players):
        turns = turns_played(position, seat)
        gains = flowers_held(position, seat) + position.captured[seat]
        if count(position.kittens[seat]) > turns:
            raise ImpossibleState(
                f"seat {seat} has more kittens on the field ({count(position.kittens[seat])})"
                f" than turns played ({turns})",
                "/board",
            )._too_many("kittens", count(position.kittens[seat]), turns, player=seat)
        if gains > turns:
            raise ImpossibleState(
                f"seat {seat} has more flowers plus captures ({gains}) than turns played ({turns})",
                f"/players/{seat}",
            )._too_many("gains", gains, turns, player=seat)


cdef int audit_flowers(const Position* position, bint all_in_sight) except -1:
    """Returns how many of the set-up's flowers are out of sight."""
    cdef int each = flowers_each(position.players), colors = colors_used(position.players)
    cdef int by_color[COLORS]
    cdef int color, seat, seen, flowers_seen = 0, colors_seen = 0
    cdef str at = "/board"
    for seat in range(position.players):
        if flowers_held(position, seat):
            at = "/players"  # the likelier place for a miscount
    count_colors(position, by_color)
    for color in range(<int>COLORS):
        seen = by_color[color]
        if seen > each or all_in_sight and 0 < seen < each:
            raise ImpossibleState(
                f"{FACTS.words['color'][color]} flowers on the field and in holdings come to"
                f" {seen}, but a game for {position.players} has {each}",
                at,
            )._too_many("flowers", seen, each, color=FACTS.words["color"][color])
        flowers_seen += seen
        colors_seen += seen > 0
    if colors_seen > colors or all_in_sight and colors_seen < colors:
        raise ImpossibleState(
            f"there are flowers of {colors_seen} colours,"
            f" but a game for {position.players} has {colors}",
            at,
        )._too_many("colors", colors_seen, colors)
    return each * colors - flowers_seen


cdef audit_state(const StateData* data):
    cdef const Position* position = &data.position
    cdef int seat, captured = 0, hidden_turns = 0
    for seat in range(position.players):
        captured += position.captured[seat]
        hidden_turns += turns_played(position, seat) * is_hidden(data, seat)

    audit_seats(position)
    cdef int unseen = audit_flowers(position, hidden_turns == 0)
    if unseen > hidden_turns:
        raise ImpossibleState(
            f"more flowers are out of sight ({unseen}) than the hidden seats have played turns"
            f" ({hidden_turns})",
            "/board",
        )

    cdef int kittens = count(all_kittens(position))
    cdef int flowers = flowers_each(position.players) * colors_used(position.players)
    cdef int taken = flowers - count(position.flowers)
    cdef Board bare = FIELD & ~(position.flowers | all_kittens(position))
    if kittens + captured > position.ply:
        raise ImpossibleState(
            f"more kittens are on the field or captured ({kittens + captured})"
            f" than turns were played ({position.ply})",
            "/players",
        )
    if taken > kittens:
        raise ImpossibleState(
            f"more flowers were taken ({taken}) than there are kittens on the field ({kittens})",
            "/board",
        )
    if bare & neighbors(bare):
        raise ImpossibleState("two bare cells share an edge", first_row(bare & neighbors(bare)))
    if position.roll != NOT_ROLLED and not turns_left(position):
        raise ImpossibleState("the game is over, so there can be no dice", "/dice")


cdef audit_sheet(const Position* position):
    audit_seats(position)
    audit_flowers(position, False)
